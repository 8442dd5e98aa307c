/*
 * constructs.c
 * Author: Sample Student (z0000000)
 *
 * Uses as much of C as a tidy first-year program might, without a fault.
 */

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define SIZE 10 // rows and columns
#define NAME_LENGTH (SIZE * 4)
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define FOR_EACH(i, n) for (int i = 0; i < (n); i++)
#define SWAP(a, b)      \
    do {                \
        int kept = (a); \
        (a) = (b);      \
        (b) = kept;     \
    } while (0)

enum colour { RED = 3, GREEN = 1 << 4, BLUE };

typedef enum {
    NORTH, // towards row 0
    SOUTH,
    // Not a direction
    NOWHERE = -5,
} Heading;

typedef struct point {
    int x, y;
    unsigned visible : 3;
    int (*measure)(const struct point *from, int scale);
    struct {
        char name[NAME_LENGTH];
    } owner;
} Point;

static const int STEPS[][2] = {
    {-1,  0}, { 1, 0},
    { 0, -7}, { 0, 7},
};
const double HALF_TURN = 3.14159;
static const char *const WORDS[] = {"goto end;", "x=1+2 ,if(", "/* 99 */"};

// Adds up its arguments.
int total(int count, ...);
int describe(enum colour colour, bool loud); // Prints a colour's name.
/** Finds the distance between two points. */
static int distance(const Point *from,
                    const Point *to);
char *first_word(
    char *text,
    size_t length
);
void walk(int grid[SIZE][SIZE], Point *at);

int main(int argc, char *argv[]) {
    int grid[SIZE][SIZE] = {{0}};
    Point here = {
        .x = 4,
        .y = 5,
    };
    const int limit = 40;

    // if(x==1){goto out;} is only a comment, and so is 12345.
    if (argc > 1 &&
        strcmp(argv[1], WORDS[0]) == 0) {
        walk(grid, &here);
    } else if (argc == 2
               || limit < 0) {
        printf("%d %c\n",
            distance(&here, &(Point){.x = 6, .y = 7}), '9');
    } else {
        puts("one string "
             "in two parts");
    }

#ifdef DEBUG
    describe(RED, true);
#else
    describe(BLUE, false);
#endif

    return total(2, -1, (int)HALF_TURN) > 0 ? 0 : 1;
}

int total(int count, ...) {
    va_list rest;
    va_start(rest, count);
    int sum = 0; // A comment that goes on
                 // to a second line.
    do {
        sum += va_arg(rest, int);
    } while (--count > 0);

    va_end(rest);
    return sum;
}

int describe(enum colour colour, bool loud) {
    switch (colour) {
        // The warm one
        case RED:
            puts("red");
            break;

        // The cool ones
        case GREEN:
        case BLUE: {
            const char *word = loud ? "COOL" : "cool";
            puts(word);
            break;
        }
        default: return -1;
    }
    return 0;
}

static int distance(const Point *from,
                    const Point *to) {
    int across = from->x - to->x;
    int down   = from->y - to->y;
    if (across < 0) across = -across;
    if (down < 0)
        down = -down;
    else
        down = +down;

    return MAX(across, down)
         + STEPS[0][1] * (int)sizeof(Point *);
}

// Cuts the text at its first space.

char *first_word(
    char *text,
    size_t length
) {
    size_t i = 0;
    for (; i < length && text[i] != ' '; i++)
        ;
    text[i] = '\0';
    return length == (size_t)-1 ? NULL : text;
}

/* Marks the tiles on a diagonal,
   as far as the first wall. */
void walk(int grid[SIZE][SIZE], Point *at) {
    FOR_EACH(row, SIZE) {
        for (int col = 0, seen = 0; col < SIZE; col++, seen++) {
            if (grid[row][col] == 1) {
                continue;
            }
            // Only the diagonal counts.
            else if (row == col && !seen) {
                grid[row][col] = 2 * row + 1;
            }
        }
    }

    for (;;) {
        SWAP(at->x, at->y);
        break;
    }
}

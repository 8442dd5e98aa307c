// One crash for each word that is read. A test finds its line by the comment.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 10

int totals[5];

void put(int board[ROWS][7], int row, int column) {
    board[row][column] = 1; // column row negative far
}

void add(int *numbers, int index) {
    numbers[index]++; // global
}

int forever(int n) { return forever(n + 1) + 1; } // recursion

int main(void) {
    int board[ROWS][7];
    char name[4];
    char crash[20];
    int zero = 0;
    int *none = NULL;
    int *heap = malloc(40);
    scanf("%19s", crash);
    if (strcmp(crash, "column") == 0) put(board, 1, 7);
    if (strcmp(crash, "row") == 0) put(board, 10, 0);
    if (strcmp(crash, "negative") == 0) put(board, -1, 6);
    if (strcmp(crash, "far") == 0) put(board, 100000000, 0);
    if (strcmp(crash, "global") == 0) add(totals, 5);
    if (strcmp(crash, "recursion") == 0) forever(0);
    if (strcmp(crash, "null") == 0) *none = 1; // null
    if (strcmp(crash, "divide") == 0) return 7 / zero; // divide
    if (strcmp(crash, "heap") == 0) heap[10] = 1; // heap
    if (strcmp(crash, "string") == 0) strcpy(name, crash); // string
    if (strcmp(crash, "scanf") == 0) scanf("%d", zero); // scanf
    if (strcmp(crash, "printf") == 0) printf("%s!", zero + 65); // printf
    if (strcmp(crash, "assert") == 0) assert(zero == 1); // assert
    if (strcmp(crash, "overflow") == 0) return zero + 2147483647 + crash[0]; // overflow
    free(heap);
    if (strcmp(crash, "freed") == 0) heap[0] = 1; // freed
    if (strcmp(crash, "twice") == 0) free(heap); // twice
    return 0;
}

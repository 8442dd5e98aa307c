#include <math.h>
#include <stdio.h>

#define MAX_STUDENTS 20

struct student {
    char name[20];
    int mark;
};

char grade_of(int mark);

int main(void) {
    struct student students[MAX_STUDENTS];
    int count, kept, i;
    int total = 0;
    double best = 0;
    scanf("%d", &count);
    kept = 0;
    for (i = 0; i < count; i++) {
        scanf("%19s %d", students[kept].name, &students[kept].mark);
        int mark = students[kept].mark;
        if (mark < 0 || mark > 100) {
            printf("Not a mark: %d\n", mark);
        } else {
            total += mark;
            best = fmax(best, mark);
            kept++;
        }
    }
    for (i = 0; i < kept; i++) {
        printf("%s %c\n", students[i].name, grade_of(students[i].mark));
    }
    printf("Average %.1f, best %.0f\n", (double)total / kept, best);
    return 0;
}

char grade_of(int mark) {
    if (mark / 50 == 0) {
        return 'F';
    }
    return mark < 75 ? 'P' : 'D';
}

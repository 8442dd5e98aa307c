#include <stdio.h>
#include "start.h"

int main(int argc, char **argv) {
    int total = START, number;
    while (scanf("%d", &number) == 1) total += STEP * number;
    printf("Total: %d\n", total);
    if (argc > 1) fprintf(fopen(argv[1], "w"), "%d\n", total);
    return total < 0;
}

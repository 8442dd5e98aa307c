#include <stdio.h>

int main(void) {
    int largest, next;
    scanf("%d", &largest);
    while (scanf("%d", &next) == 1) {
        if (next > largest) largest = next;
    }
    printf("Largest: %d\n", largest);
    return 0;
}

#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("The total is %d\n", a + b);
    return 0;
}

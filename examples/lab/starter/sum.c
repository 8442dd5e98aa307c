// Read two numbers, and print their total.
#include <stdio.h>

int main(void) {
    return 0;
}

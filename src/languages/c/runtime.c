// Linked into every C submission. When the harness asks, output leaves the C library's buffer as it is printed, so that
// a later crash or hang does not lose it.
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void stagemark_choose_buffering(void) {
    const char *flush = getenv("STAGEMARK_FLUSH");
    if (flush) setvbuf(stdout, NULL, *flush == 'l' ? _IOLBF : _IONBF, 0);
}

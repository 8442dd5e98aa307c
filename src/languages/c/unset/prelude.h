/* Goes at the top of a watched file. A local is filled with one byte where it is declared, and a read that finds nothing
   but that byte is reported. The value then becomes 0, as in the build that is marked. It is C89 and C++ at once, and
   includes nothing, so that the student's own headers and names mean what they did. */
#ifndef STAGEMARK_READ
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifdef __APPLE__
#define STAGEMARK_LIBRARY(name) __asm__("_" #name)
extern void *stagemark_stdin STAGEMARK_LIBRARY(__stdinp);
#else
#define STAGEMARK_LIBRARY(name) __asm__(#name)
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
extern void *stagemark_stdin STAGEMARK_LIBRARY(stdin);
#endif
extern char *stagemark_getenv(const char *) STAGEMARK_LIBRARY(getenv);
extern int stagemark_dprintf(int, const char *, ...) STAGEMARK_LIBRARY(dprintf);
extern int stagemark_feof(void *) STAGEMARK_LIBRARY(feof);

static unsigned char stagemark_byte;
static unsigned long stagemark_turns[STAGEMARK_READS];
static char stagemark_reported[STAGEMARK_READS];

__attribute__((unused)) static void *stagemark_fill(void *place, unsigned long size) {
    if (!stagemark_byte) stagemark_byte = stagemark_getenv("STAGEMARK_SECOND_FILL") ? 0xa7 : 0xf9;
    return __builtin_memset(place, stagemark_byte, size);
}

__attribute__((unused)) static void *stagemark_check(int read, void *place, unsigned long size) {
    unsigned long i;
    stagemark_turns[read]++;
    for (i = 0; i < size; i++) {
        if (((unsigned char *)place)[i] != stagemark_byte) return place;
    }
    if (size == 0 || !stagemark_byte) return place;
    /* A small value can be the byte by chance, so the two runs must also agree on when it was. */
    if (!stagemark_reported[read]) {
        stagemark_dprintf(2, "\nstagemark-unset %d %lu %d\n", read, size < 4 ? stagemark_turns[read] : 0,
                          stagemark_feof(stagemark_stdin) != 0);
    }
    stagemark_reported[read] = 1;
    return __builtin_memset(place, 0, size);
}

/* Naming an array does not read it, and a struct may be copied with fields unset. */
#ifdef __cplusplus
template <class T> struct stagemark_type { enum { is_single = !__is_class(T) && !__is_union(T) }; };
template <class T, __SIZE_TYPE__ N> struct stagemark_type<T[N]> { enum { is_single = 0 }; };
#define STAGEMARK_IS_SINGLE(x) (stagemark_type<__typeof__(x)>::is_single != 0)
#define STAGEMARK_IS_PLAIN(x) __is_trivial(__typeof__(x))
#else
#define STAGEMARK_IS_SINGLE(x) \
    (__builtin_classify_type(x) < 12 && __builtin_types_compatible_p(__typeof__(x), __typeof__(((void)0, (x)))))
#define STAGEMARK_IS_PLAIN(x) 1
#endif

#define STAGEMARK_READ(read, x) \
    (*(__typeof__(x) *)stagemark_check(read, (void *)&(x), STAGEMARK_IS_SINGLE(x) ? sizeof(x) : 0))
/* One more name in the same declaration, since no statement could go in `int n, a[n];` or in the head of a `for`. */
#define STAGEMARK_FILL(name, x, element) \
    *name __attribute__((unused)) = \
        (__typeof__(name))stagemark_fill((void *)&x, STAGEMARK_IS_PLAIN(element) ? sizeof x : 0)
#endif

/* Put at the top of each of the model's C files, which hold every mutant at once.
 *
 * STAGEMARK_MUTANT=N switches mutant N on. STAGEMARK_MUTANT=0 runs the model as it is, and reports on stderr each
 * mutant that would have changed a value, and how many steps the run took. A run that takes more than STAGEMARK_STEPS
 * steps is ended, which catches endless loops sooner than a time limit and whatever the machine's load.
 *
 * No header is included, because the model may define feature macros or reuse a name from one. */
#define STAGEMARK_TEXT(text) #text
#define STAGEMARK_SYMBOL(prefix, name) __asm__(STAGEMARK_TEXT(prefix) name)
extern char *stagemark_getenv(const char *) STAGEMARK_SYMBOL(__USER_LABEL_PREFIX__, "getenv");
extern long stagemark_write(int, const void *, unsigned long) STAGEMARK_SYMBOL(__USER_LABEL_PREFIX__, "write");
extern int stagemark_fflush(void *) STAGEMARK_SYMBOL(__USER_LABEL_PREFIX__, "fflush");

static long stagemark_active = -1;
static long stagemark_steps;
static long stagemark_next_check;
static char stagemark_reported[STAGEMARK_MUTANTS + 1];

static long stagemark_setting(const char *name) {
    const char *digit = stagemark_getenv(name);
    long value = 0;
    while (digit && *digit) value = value * 10 + (*digit++ - '0');
    return value;
}

static void stagemark_report(char kind, long number) {
    char text[24];
    char *start = text + sizeof text;
    *--start = '\2';
    do *--start = (char)('0' + number % 10);
    while (number /= 10);
    *--start = kind;
    *--start = '\1';
    stagemark_write(2, start, (unsigned long)(text + sizeof text - start));
}

/* Runs at the first step, and then each time that the number of steps has doubled. */
static void stagemark_check(void) {
    stagemark_active = stagemark_setting("STAGEMARK_MUTANT");
    stagemark_next_check = stagemark_steps * 2 + 4096;
    if (stagemark_active == 0) {
        stagemark_report('s', stagemark_next_check);
    } else if (stagemark_steps > stagemark_setting("STAGEMARK_STEPS")) {
        stagemark_fflush(0);
        __builtin_trap();
    }
}

/* Whether a mutant is on. `differs` is whether it would change anything here. */
static int stagemark_on(long id, int differs) {
    if (stagemark_steps++ == stagemark_next_check) stagemark_check();
    if (stagemark_active == 0 && differs && !stagemark_reported[id]) {
        stagemark_reported[id] = 1;
        stagemark_report('m', id);
    }
    return stagemark_active == id;
}

__attribute__((unused)) static int stagemark_force(long id, int forced, int value) {
    return stagemark_on(id, value != forced) ? forced : value;
}

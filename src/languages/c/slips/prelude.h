/* Put at the top of each instrumented file. C gets no header, because the program may define feature macros or reuse a
 * name from one. */
#ifndef stagemark_step
#ifdef __cplusplus
extern "C" {
#endif
extern int stagemark_candidate;
extern long stagemark_steps_left;
void stagemark_stop(void);
void stagemark_pass(int);
int stagemark_printed(int, int);
int stagemark_printed_character(int, int);
int stagemark_puts(int, const char *);
int stagemark_fputs(int, const char *, void *);
int stagemark_call_begins(void);
void stagemark_call_ends(int *);
#define stagemark_step() (--stagemark_steps_left < 0 ? stagemark_stop() : (void)0)
#ifndef __cplusplus
#define stagemark_type(variable) __typeof__((void)0, variable)
#else
}
#include <iostream>
#define _Bool bool
#define stagemark_type(variable) std::decay<decltype(variable)>::type

/* Counts what goes to cout for as long as it lives. One `<<` chain may call a function that has another. */
class stagemark_counter : std::streambuf {
    int call, bytes;
    std::streambuf *next;
    stagemark_counter *outer;
    static stagemark_counter *&innermost() { static stagemark_counter *one; return one; }
    void report() { if (bytes > 0) stagemark_printed(call, bytes); bytes = 0; }
    int overflow(int character) { bytes++; return next->sputc((char)character); }
    int sync() { return next->pubsync(); }

public:
    stagemark_counter(int id) : call(id), bytes(0), outer(innermost()) {
        std::streambuf *before = std::cout.rdbuf(this);
        next = outer ? outer->next : before;
        if (outer) outer->report();
        innermost() = this;
    }
    ~stagemark_counter() {
        std::cout.rdbuf(outer ? outer : next);
        innermost() = outer;
        report();
    }
};
#endif
#endif

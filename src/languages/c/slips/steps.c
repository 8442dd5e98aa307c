// Linked into the builds that the search for slips makes of a C or C++ program. shared/slips/tracer.ts describes its
// settings and its reports. A step is a turn of a loop, or a call.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

enum { max_points = 1 << 16 };

int stagemark_candidate;
long stagemark_steps_left = 1L << 60;

static long max_steps, max_bytes, events_left, bytes, prints;
static int tracing, depth, last_point, highest_point;
static struct { long step, print, times; } passed[max_points];
static char report[1 << 14] = "\1";
static size_t report_length = 1;

static void send_report(void) {
    report[report_length++] = '\2';
    // The program may have a function of its own called write.
    if (writev(2, &(struct iovec){report, report_length}, 1) < 0) tracing = 0;
    report_length = 1;
}

static void note(char kind, long number) {
    if (report_length > sizeof report - 32) send_report();
    char digits[24], *digit = digits;
    do *digit++ = (char)('0' + number % 10);
    while (number /= 10);
    report[report_length++] = kind;
    while (digit > digits) report[report_length++] = *--digit;
}

static long steps_taken(void) { return max_steps - stagemark_steps_left; }

static void finish(void) {
    note('s', steps_taken());
    send_report();
}

void stagemark_stop(void) {
    fflush(stdout);
    if (tracing) {
        for (int point = 0; point <= highest_point; point++) {
            if (passed[point].step > steps_taken() / 2 + 1) note('e', point);
        }
        note('x', 0);
        finish();
    }
    raise(SIGKILL);
}

static void on_crash(int number) {
    fflush(stdout);
    if (tracing) {
        note('k', last_point);
        finish();
    }
    raise(number);
}

void stagemark_pass(int point) {
    if (!tracing || point >= max_points) return;
    last_point = point;
    if (point > highest_point) highest_point = point;
    long times = ++passed[point].times;
    if (times <= 128 && (times == 3 || !(times & (times - 1)))) note('r', point);
    // Once between two prints is enough to say where another print could go.
    if (passed[point].print != prints + 1 && events_left-- > 0) note('p', point);
    passed[point].step = steps_taken() + 1;
    passed[point].print = prints + 1;
}

int stagemark_printed(int call, int length) {
    if (!tracing || length < 0) return length;
    prints++;
    if (events_left-- > 0) note('c', call), note('b', length);
    if ((bytes += length) > max_bytes) stagemark_stop();
    return length;
}

int stagemark_printed_character(int call, int character) {
    stagemark_printed(call, 1);
    return character;
}

int stagemark_puts(int call, const char *text) {
    int result = puts(text);
    stagemark_printed(call, (int)strlen(text) + 1);
    return result;
}

int stagemark_fputs(int call, const char *text, void *stream) {
    int result = fputs(text, stream);
    stagemark_printed(call, (int)strlen(text));
    return result;
}

int stagemark_call_begins(void) {
    if (--stagemark_steps_left < 0) stagemark_stop();
    depth++;
    return last_point;
}

// The driver of a function test ends without running exit handlers, so the report goes as each outermost call returns.
void stagemark_call_ends(int *caller) {
    if (--depth == 0 && tracing) finish();
    last_point = *caller;
}

static long setting(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value ? atol(value) : otherwise;
}

__attribute__((constructor)) static void start(void) {
    static char signal_stack[1 << 16];
    stagemark_candidate = (int)setting("STAGEMARK_CANDIDATE", 0);
    stagemark_steps_left = max_steps = setting("STAGEMARK_STEPS", stagemark_steps_left);
    max_bytes = setting("STAGEMARK_BYTES", 0);
    events_left = setting("STAGEMARK_TRACE", -1);
    tracing = events_left >= 0;
    if (tracing) atexit(finish);
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
    int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &action, NULL);
}

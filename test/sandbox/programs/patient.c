// Programs that keep still for a while. Its argument chooses one.
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define WHEN(name) if (!strcmp(argv[1], name))
#define WAIT_US 60000

static volatile int woken;
static void wake(int signal) { woken = 1; }
static void *wake_later(void *flag) {
    usleep(WAIT_US);
    *(volatile int *)flag = 1;
    pause();
}

// Whole tenths of a second, with no finer reading left in a register or on the stack.
static long tenths(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_sec * 10 + now.tv_nsec / 100000000;
}

int main(int argc, char **argv) {
    char c = 0;
    puts("before");
    fflush(stdout);

    WHEN("empty") for (;;) {}
    WHEN("scanf") while (c != 'q') scanf(" %c", &c);
    WHEN("read") while (read(0, &c, 1) < 1 || c != 'q') {}
    WHEN("cycle") for (int i = 0;; i = (i + 1) % 7) {}
    WHEN("buffered") for (puts("lost");;) {}
    WHEN("count") for (long i = 0;; i++) {}

    WHEN("poll") for (int i = 0; i < 3000000; i++) scanf(" %c", &c);
    WHEN("heap") for (int *n = calloc(1, sizeof *n); *n < 20000000; ++*n) __asm__("xor %eax, %eax");
    WHEN("clock") for (long start = tenths(); tenths() < start + 2;) {}
    WHEN("cpu-clock") while (clock() < WAIT_US) {}
#ifdef __x86_64__
    WHEN("vector") __asm__("pxor %%xmm1, %%xmm1; pcmpeqd %%xmm2, %%xmm2; 1: psubd %%xmm2, %%xmm1; movd %%xmm1, %%eax;"
                           "shr $26, %%eax; jz 1b" ::: "eax", "xmm1", "xmm2");
    WHEN("cycle-counter") {
        unsigned long end = (__builtin_ia32_rdtsc() >> 27) + 2;
        __asm__("1: rdtsc; shl $32, %%rdx; or %%rdx, %%rax; xor %%edx, %%edx; shr $27, %%rax; cmp %0, %%rax; jb 1b"
                :: "r"(end) : "rax", "rdx");
    }
#endif
    WHEN("alarm") for (signal(SIGALRM, wake), ualarm(WAIT_US, 0); !woken;) {}
    WHEN("timer") {
        timer_t timer;
        signal(SIGUSR1, wake);
        timer_create(CLOCK_MONOTONIC, &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1}, &timer);
        timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = WAIT_US * 1000}, NULL);
        while (!woken) {}
    }
    WHEN("thread") for (pthread_create(&(pthread_t){0}, NULL, wake_later, (void *)&woken); !woken;) {}
    WHEN("child") {
        volatile int *flag = mmap(NULL, 4, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (!fork()) wake_later((void *)flag);
        while (!*flag) {}
    }
    WHEN("long-read") {
        // A stop would cut one of these short.
        static char zeros[4 << 20];
        FILE *source = fopen("/dev/zero", "r");
        while (clock() < WAIT_US) if (read(fileno(source), zeros, sizeof zeros) != sizeof zeros) return 1;
    }
    puts("after");
}

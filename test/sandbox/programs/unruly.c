// Misbehaves in the way that its first argument names; with any other, prints "ok". Every misbehaviour has a bound of
// its own, well past the test's limits, in case the guard under test is broken.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MB (1 << 20)
#define WAY(name) if (!strcmp(argv[1], name))

static char block[MB];

static void spin(void) {
    for (volatile long i = 0; i < 10000000000L; i++) {}
}

static int recurse(int depth) {
    return depth > 100000000 ? 0 : 1 + recurse(depth + 1);
}

int main(int argc, char **argv) {
    alarm(20);
    WAY("prints-for-ever") for (long i = 0; i < 30 * MB; i++) puts("ok");
    WAY("floods-stderr") for (int i = 0; i < 100; i++) fwrite(block, 1, MB, stderr);
    WAY("spins") spin();
    WAY("sleeps") sleep(15);
    WAY("stops-itself") raise(SIGSTOP);
    WAY("closes-stdout-early") close(1);
    WAY("allocates-without-end") for (int i = 0; i < 1000; i++) memset(malloc(MB), 1, MB), usleep(i > 100 ? 1000 : 0);
    WAY("overflows-its-stack") recurse(0);
    WAY("prints-nul") fwrite("o\0k\n", 1, 4, stdout);
    WAY("prints-invalid-utf8") puts("\xff\xfe");
    WAY("signals-its-group") kill(0, SIGTERM);
    WAY("signals-its-parent") {
        // Only a sandbox's own first process is ever the target.
        int signals[] = {SIGTERM, SIGINT, SIGSTOP, SIGKILL, SIGCHLD};
        for (int i = 0; i < 5 && getppid() == 1; i++) kill(1, signals[i]);
    }
    WAY("leaves-a-child") if (!fork()) sleep(15), _exit(0);
    WAY("leaves-a-child-in-its-own-group") if (!fork()) setsid(), sleep(atoi(getenv("LINGER"))), _exit(0);
    WAY("forks-without-end") {
        for (int i = 0; i < 8; i++) fork();
        alarm(5);
        spin();
    }
    WAY("fills-its-folder") for (int i = 0; i < 200; i++) {
        char name[20];
        sprintf(name, "%d", i);
        write(creat(name, 0644), block, MB);
    }
    WAY("writes-one-huge-file") for (int file = creat("huge", 0644), i = 0; i < 200; i++) write(file, block, MB);
    WAY("makes-many-files") for (int i = 0; i < 12000; i++) {
        char name[20];
        sprintf(name, "%d", i);
        close(creat(name, 0644));
    }
    WAY("digs-deep-locked-folders") {
        for (int i = 0; i < 2500; i++) mkdir("deep", 0700), chdir("deep"), chmod("..", i ? 0 : 0755);
    }
    if (strcmp(argv[1], "reads-its-folder") || access("deep", F_OK) + access("0", F_OK) + access("huge", F_OK) == -3) puts("ok");
    fflush(stdout);
    WAY("closes-stdout-after-answering") close(1), usleep(30000);
    WAY("segfaults-after-answering") *(volatile int *)0 = argc;
    WAY("returns-139") return 139;
    return 0;
}

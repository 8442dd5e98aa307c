// `pacer COMMAND...` runs a model solution as if its input were typed a line at a time, and notes in its output when
// each line was taken. reference/model/notes.ts reads the notes.
//
// The command's stdin is a file that starts empty. The kernel holds each read of it until the pacer has looked, and if
// nothing is left the pacer adds a line. So no buffer can read ahead, and nothing depends on timing. Where the kernel
// cannot do that, the command has the whole input at once, and there are no notes.
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define IS(value, then_skip, else_skip) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, then_skip, else_skip)

static char *input;
static size_t size, typed;

static void take_input(void) {
    size_t room = 1 << 16;
    input = malloc(room);
    for (ssize_t got; (got = read(0, input + size, room - size)) > 0;) {
        if ((size += got) == room) input = realloc(input, room *= 2);
    }
}

static int empty_file(void) {
    char name[4096];
    snprintf(name, sizeof name, "%s/typed-XXXXXX", getenv("TMPDIR") ?: "/tmp");
    int file = mkostemp(name, O_CLOEXEC);
    unlink(name);
    return file;
}

static int hold_reads(void) {
    struct sock_filter rules[] = {
        LOAD(nr), IS(SYS_read, 1, 0), IS(SYS_readv, 0, 3), LOAD(args[0]), IS(0, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) return -1;
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter);
}

static void type_line(int file) {
    static int ended;
    if (ended || (size_t)lseek(file, 0, SEEK_CUR) < typed) return;
    char *end = memchr(input + typed, '\n', size - typed);
    size_t length = end ? end + 1 - input - typed : size - typed;
    pwrite(file, input + typed, length, typed);
    typed += length;
    ended = length == 0;
    dprintf(1, "@@stagemark:%s@@", ended ? "end" : "line");
}

static void interrupt(int number) { (void)number; }

int main(int count, char **words) {
    take_input();
    int file = empty_file(), reads = hold_reads(), status = 0;
    if (reads < 0) pwrite(file, input, size, 0);

    sigset_t child_ends, usual;
    sigemptyset(&child_ends);
    sigaddset(&child_ends, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ends, &usual);
    signal(SIGCHLD, interrupt);
    pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &usual, NULL);
        dup2(file, 0);
        execvp(words[1], words + 1);
        _exit(127);
    }
    while (waitpid(child, &status, WNOHANG) == 0) {
        struct pollfd waiting = {reads, POLLIN, 0};
        struct seccomp_notif held = {0};
        if (ppoll(&waiting, 1, NULL, &usual) <= 0 || ioctl(reads, SECCOMP_IOCTL_NOTIF_RECV, &held)) continue;
        type_line(file);
        struct seccomp_notif_resp go_on = {.id = held.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        ioctl(reads, SECCOMP_IOCTL_NOTIF_SEND, &go_on);
    }
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    return child < 0 ? 127 : WEXITSTATUS(status);
}

// What the supervisor gives up at its start. Every command inherits it.
#include <fcntl.h>
#include <grp.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>

#if defined(__x86_64__)
#define THIS_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define THIS_ARCH AUDIT_ARCH_AARCH64
#else
#error "the sandbox needs x86-64 or 64-bit Arm"
#endif

#define MAX_FILE_BYTES (64 << 20)
#define MAX_PROCESSES 128

// Each sandbox takes a user id of its own, so that a fork bomb uses up nobody else's allowance of processes. The
// number of its process namespace is unique while it lives. Some containers have only 65,536 ids.
static void leave_root(void) {
    struct stat namespace;
    if (stat("/proc/self/ns/pid", &namespace)) fail("finding the process namespace");
    uid_t id = 2000000000 + namespace.st_ino % 1000000;
    if (setgroups(0, NULL) && errno != EPERM) fail("leaving root's groups");
    if (setresgid(id, id, id)) id = 60600 + namespace.st_ino % 4000;
    if (setresgid(id, id, id) || setresuid(id, id, id)) fail("leaving root");
}

static void set_limit(int resource, rlim_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    if (value < limit.rlim_max) limit.rlim_max = value;
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(resource, &limit)) fail("setting a limit");
}

// Before Linux 5.14 the limit on processes counts all of a user's, outside the sandbox too.
static int counts_processes_by_namespace(void) {
    struct utsname system;
    int major = 0, minor = 0;
    if (!uname(&system)) sscanf(system.release, "%d.%d", &major, &minor);
    return major * 1000 + minor >= 5014;
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define IF(test, value, else_skip) BPF_JUMP(BPF_JMP | test | BPF_K, value, 0, else_skip)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define REFUSE(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error)
#define NEVER(call) IF(BPF_JEQ, SYS_##call, 1), REFUSE(EPERM)
#define ONLY_ON_ITSELF(call, pid) IF(BPF_JEQ, SYS_##call, 4), LOAD(args[pid]), IF(BPF_JEQ, 0, 1), ALLOW, REFUSE(EPERM)
#define ALLOW_IF(value) IF(BPF_JEQ, value, 1), ALLOW
#define GETREGS 12
#define CLONE3 435
#define SETXATTRAT 463

static void filter_system_calls(void) {
    struct sock_filter rules[] = {
        LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, THIS_ARCH, 1, 0), REFUSE(ENOSYS),
        // The C library does without calls newer than these rules, and without clone3, whose flags cannot be seen.
        LOAD(nr), IF(BPF_JGE, SETXATTRAT, 1), REFUSE(ENOSYS), IF(BPF_JEQ, CLONE3, 1), REFUSE(ENOSYS),
        // State that would outlive a test, or memory that would not be counted.
        NEVER(shmget), NEVER(semget), NEVER(msgget), NEVER(mq_open), NEVER(add_key), NEVER(request_key),
        NEVER(keyctl), NEVER(setxattr), NEVER(lsetxattr), NEVER(fsetxattr), NEVER(memfd_create),
        // LeakSanitizer stops its own program's threads and reads their registers, and stuck.h also steps. Nothing
        // can be changed that way, and the supervisor, which is not dumpable, cannot be attached to.
        IF(BPF_JEQ, SYS_ptrace, 12), LOAD(args[0]), ALLOW_IF(PTRACE_ATTACH), ALLOW_IF(PTRACE_DETACH),
        ALLOW_IF(GETREGS), ALLOW_IF(PTRACE_GETREGSET), ALLOW_IF(PTRACE_SINGLESTEP), REFUSE(EPERM),
        // Ways to reach or slow the supervisor.
        NEVER(process_vm_readv), NEVER(process_vm_writev), NEVER(setpriority), NEVER(ioprio_set),
        ONLY_ON_ITSELF(prlimit64, 0), ONLY_ON_ITSELF(sched_setaffinity, 0), NEVER(sched_setscheduler),
        NEVER(sched_setattr),
        // Parts of the kernel that coursework has no use for.
        NEVER(unshare), NEVER(setns), NEVER(bpf), NEVER(perf_event_open), NEVER(userfaultfd),
#ifdef SYS_io_uring_setup
        NEVER(io_uring_setup),
#endif
        IF(BPF_JEQ, SYS_clone, 3), LOAD(args[0]), IF(BPF_JSET, CLONE_NEWUSER, 1), REFUSE(EPERM), ALLOW,
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) {
        fail("filtering system calls");
    }
}

static void confine(void) {
    // If the machine runs short of memory, the kernel should pick on the sandbox.
    int score = open("/proc/self/oom_score_adj", O_WRONLY);
    if (score >= 0 && write(score, "1000", 4)) close(score);

    int was_root = getuid() == 0;
    if (was_root) leave_root();
    // Commands run as the same user, and could otherwise open this process's memory and pipes in /proc.
    if (prctl(PR_SET_DUMPABLE, 0)) fail("hiding from /proc");
    personality(ADDR_NO_RANDOMIZE);
    umask(022);
    set_limit(RLIMIT_NPROC, was_root || counts_processes_by_namespace() ? MAX_PROCESSES : 4096);
    set_limit(RLIMIT_FSIZE, MAX_FILE_BYTES);
    set_limit(RLIMIT_NOFILE, 256);
    // A suite's command may raise it with ulimit. What is used of it counts as memory.
    set_limit(RLIMIT_STACK, 1 << 30);
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_cur > 8 << 20) stack.rlim_cur = 8 << 20;
    if (setrlimit(RLIMIT_STACK, &stack)) fail("setting a limit");
    // 1, unlike 0, also stops a core dump being piped to a crash reporter.
    set_limit(RLIMIT_CORE, 1);
    filter_system_calls();
}

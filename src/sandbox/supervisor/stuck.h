// Proving that a command will never do anything again, so that its time limit need not be waited for.
//
// The process is stopped, all its registers and writable memory are copied, and it is run an instruction at a time. If it
// comes back to exactly that state, and nothing on the way could have gone otherwise, it will go round for ever. Nothing
// could if it is the sandbox's only thread, awaits no timer, reads no clock or random number, and makes no system call
// but to read input that has ended. Without a proof it runs on.

#include <signal.h>
#include <sys/wait.h>

// A stop can cut a system call short. A run that may have noticed one is DISTURBED, and must be started again.
enum finding { UNPROVED, STUCK, DISTURBED };

#ifdef __x86_64__
#include <elf.h>
#include <sys/uio.h>
#include <sys/user.h>

#define MAX_REGIONS 256
#define MAX_STATE_BYTES (16 << 20)
// Copying or comparing this much costs about as much as a step.
#define BYTES_PER_STEP (16 << 10)

struct tracee {
    pid_t pid;
    int memory;
    long steps_left;
    struct region { unsigned long start, end; } writable[MAX_REGIONS], clock_code;
    size_t regions, bytes;
    struct user_regs_struct registers;
};

static FILE *open_about(pid_t pid, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return fopen(path, "re");
}

static int await_stop(struct tracee *tracee, int signal) {
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    for (int status; sigtimedwait(&children, NULL, &(struct timespec){.tv_sec = 1}) == SIGCHLD;) {
        if (waitpid(tracee->pid, &status, WNOHANG | __WALL) <= 0) continue;
        return WIFSTOPPED(status) && WSTOPSIG(status) == signal && !ptrace(PTRACE_GETREGS, tracee->pid, 0, &tracee->registers);
    }
    return 0;
}

static int was_cut_short(struct user_regs_struct *at) {
    long call = at->orig_rax, result = at->rax;
    if (call < 0 || call == SYS_brk || call == SYS_mmap) return 0;
    // Other failures are the call's own, or make the kernel begin it again. The third argument is how much was asked for.
    return result == -EINTR || (result > 0 && result != (long)at->rdx);
}

// An alarm cannot be seen from outside, so a handler for one counts as one.
static int may_be_woken(pid_t pid) {
    unsigned long caught = ~0UL, waking = ~0UL;
    char line[256];
    FILE *status = open_about(pid, "status"), *timers = open_about(pid, "timers");
    while (status && fgets(line, sizeof line, status)) sscanf(line, "SigCgt: %lx", &caught);
    int has_timer = timers && fgetc(timers) != EOF;
    if (timers) waking = (1UL << SIGALRM | 1UL << SIGVTALRM | 1UL << SIGPROF | 1UL << SIGXCPU | 1UL << SIGIO) >> 1;
    if (status) fclose(status);
    if (timers) fclose(timers);
    return has_timer || caught & waking;
}

// Returns whether its state is small enough to copy.
static int map_memory(struct tracee *tracee) {
    FILE *maps = open_about(tracee->pid, "maps");
    if (!maps) return 0;
    char line[PATH_MAX + 128], access[5];
    struct region region;
    while (fgets(line, sizeof line, maps) && sscanf(line, "%lx-%lx %4s", &region.start, &region.end, access) == 3) {
        if (strstr(line, " [vdso]")) tracee->clock_code = region;
        if (access[1] != 'w') continue;
        if (tracee->regions == MAX_REGIONS) break;
        tracee->writable[tracee->regions++] = region;
        tracee->bytes += region.end - region.start;
    }
    int is_whole = feof(maps);
    fclose(maps);
    return is_whole && tracee->bytes <= MAX_STATE_BYTES && (long)(2 * tracee->bytes / BYTES_PER_STEP) < tracee->steps_left;
}

// Copies the vector registers and the memory into `state` or, if that is already filled, compares them with it.
static int match_state(struct tracee *tracee, struct buffer *state) {
    static char piece[1 << 16];
    int is_copying = !state->length;
    struct iovec vectors = {piece, sizeof piece};
    if (ptrace(PTRACE_GETREGSET, tracee->pid, NT_X86_XSTATE, &vectors)) return 0;
    if (is_copying) append(state, piece, vectors.iov_len);
    else if (memcmp(state->data, piece, vectors.iov_len)) return 0;
    size_t offset = vectors.iov_len;
    // The stack comes last, and is the likeliest to differ.
    for (struct region *region = tracee->writable + tracee->regions; region-- > tracee->writable;) {
        for (unsigned long end = region->end, length; end > region->start; end -= length, offset += length) {
            length = end - region->start < sizeof piece ? end - region->start : sizeof piece;
            tracee->steps_left -= length / BYTES_PER_STEP;
            if (pread(tracee->memory, piece, length, end - length) != (ssize_t)length) return 0;
            if (is_copying) append(state, piece, length);
            else if (memcmp(state->data + offset, piece, length)) return 0;
        }
    }
    return 1;
}

enum instruction { DETERMINED, READS_INPUT, UNDETERMINED };

static enum instruction next_instruction(struct tracee *tracee) {
    struct user_regs_struct *at = &tracee->registers;
    unsigned char code[16] = {0}, *op = code;
    int is_64_bit = at->cs == 0x33, is_in_kernel_page = (long)at->rip < 0;
    int reads_clock = is_in_kernel_page || (at->rip >= tracee->clock_code.start && at->rip < tracee->clock_code.end);
    if (!is_64_bit || reads_clock || pread(tracee->memory, code, 15, at->rip) < 2) return UNDETERMINED;
    while ((*op & 0xf0) == 0x40 || memchr("\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0\xf2\xf3", *op, 11)) op++;
    // Traps; what could show or skip a step (pushf, mov ss); and xbegin, which a step aborts.
    if (memchr("\xcc\xcd\xf1\x9c\x8e", *op, 5) || (*op == 0xc7 && op[1] == 0xf8)) return UNDETERMINED;
    if (*op != 0x0f) return DETERMINED;
    if (op[1] == 0x05) return at->rax == SYS_read && at->rdi == STDIN_FILENO ? READS_INPUT : UNDETERMINED;
    // rdtscp, lsl, rdtsc, rdpmc, sysenter, cpuid, and rdrand and its like.
    return memchr("\x01\x03\x31\x33\x34\xa2\xc7", op[1], 7) ? UNDETERMINED : DETERMINED;
}

static enum finding seek_cycle(struct tracee *tracee, int has_all_input, struct buffer *state) {
    struct user_regs_struct first;
    for (int reads = 0; tracee->steps_left-- > 0;) {
        enum instruction next = next_instruction(tracee);
        if (next == UNDETERMINED || (next == READS_INPUT && !has_all_input)) return UNPROVED;
        if (ptrace(PTRACE_SINGLESTEP, tracee->pid, 0, 0) || !await_stop(tracee, SIGTRAP)) return DISTURBED;
        if (next == READS_INPUT && tracee->registers.rax != 0) return UNPROVED;
        // A stepped call leaves a mark in a register, which a state from before the first cannot have.
        if (next == READS_INPUT && !reads++) state->length = 0;
        if (!state->length) {
            first = tracee->registers;
            if (!match_state(tracee, state)) return UNPROVED;
        } else if (!memcmp(&first, &tracee->registers, sizeof first) && match_state(tracee, state)) {
            return STUCK;
        }
    }
    return UNPROVED;
}

// Leaves the process running only if the finding is UNPROVED.
static enum finding try_to_prove_stuck(pid_t pid, int has_all_input, long steps) {
    struct tracee tracee = {.pid = pid, .steps_left = steps};
    if (ptrace(PTRACE_ATTACH, pid, 0, 0)) return UNPROVED;
    if (!await_stop(&tracee, SIGSTOP) || was_cut_short(&tracee.registers)) return DISTURBED;
    enum finding finding = UNPROVED;
    // A call that is to begin again does so from an instruction that would not have been looked at.
    int will_restart = (long)tracee.registers.orig_rax >= 0 && (long)tracee.registers.rax < 0;
    FILE *memory = open_about(pid, "mem");
    if (memory && !will_restart && measure_usage().threads == 1 && !may_be_woken(pid) && map_memory(&tracee)) {
        struct buffer state = {0};
        tracee.memory = fileno(memory);
        finding = seek_cycle(&tracee, has_all_input, &state);
        free(state.data);
    }
    if (memory) fclose(memory);
    return finding == UNPROVED && ptrace(PTRACE_DETACH, pid, 0, 0) ? DISTURBED : finding;
}
#else
// On Arm, stepping makes an atomic operation fail and try again for ever, which would look like a proof.
static enum finding try_to_prove_stuck(pid_t pid, int has_all_input, long steps) { return UNPROVED; }
#endif

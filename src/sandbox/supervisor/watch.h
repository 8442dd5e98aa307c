// Running one command: starting it, feeding it, reading its output, and ending it at its limits.
#include <poll.h>
#include <sys/signalfd.h>

// Most tests are over by then, so their output is read once, at the end, and not as each piece is written.
#define QUIET_MS 3
#define CHECK_EVERY_MS 10
// A young command is checked more often, since one that gets stuck mostly does so at once.
#define YOUNG_MS 12
// What a try at a proof may take, and how much more for each millisecond that the command has used. A step costs 10 us.
#define LEAST_STEPS 1200
#define STEPS_PER_MS 8

// The order is known to protocol.ts.
enum ending { RUNNING, EXITED, CRASHED, TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, STOPPED, STARVED, TO_START_AGAIN };
enum overflow { OF_STDOUT, OF_STDERR, OF_FILES };
enum overtime { RAN_OUT, SLEPT, WAS_STUCK };

struct job {
    long cpu_ms, wall_ms, memory_kb;
    size_t output_bytes, stop_after_lines;
    int full_time;
    char **argv, **env;
    struct slice input;
};

struct run {
    enum ending ending;
    // The exit status, the signal, which overflow, or which overtime.
    int detail;
    long cpu_ms;
    struct buffer output[2];

    pid_t pid;
    long reaped_cpu_us, peak_kb, idle_ms, started_at, checked_at;
    long signs_of_life, cpu_ms_at_last_sign, next_proof_ms;
    int is_stuck;
    size_t lines;
    int input_fd, output_fd[2];
};

static int child_signals;
// The most CPU time after which the current program has exited. Looking for a proof sooner would only slow it.
static long longest_exit_ms;

static void prepare_to_watch(void) {
    // A signal that stagemark's parent ignored must not stay ignored for a command.
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    if ((child_signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC)) < 0) fail("signalfd");
}

static void end_as(struct run *run, enum ending ending, int detail) {
    if (run->ending != RUNNING) return;
    run->ending = ending;
    run->detail = detail;
}

static void close_pipe(int *fd) {
    if (*fd >= 0) close(*fd);
    *fd = -1;
}

static void feed(struct job *job, struct run *run) {
    ssize_t written = job->input.length ? write(run->input_fd, job->input.data, job->input.length) : 0;
    if (written > 0) take(&job->input, written);
    if (!job->input.length || (written < 0 && errno != EAGAIN)) close_pipe(&run->input_fd);
}

static _Noreturn void become(struct job *job, int input, int output, int errors) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    dup2(input, 0);
    dup2(output, 1);
    dup2(errors, 2);
    execvpe(job->argv[0], job->argv, job->env);
    dprintf(2, "%s: %m\n", job->argv[0]);
    _exit(127);
}

static void start(struct job *job, struct run *run) {
    int input[2], output[2], errors[2];
    if (pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC) || pipe2(errors, O_CLOEXEC)) fail("making pipes");
    fcntl(run->input_fd = input[1], F_SETFL, O_NONBLOCK);
    fcntl(run->output_fd[0] = output[0], F_SETFL, O_NONBLOCK);
    fcntl(run->output_fd[1] = errors[0], F_SETFL, O_NONBLOCK);
    feed(job, run);
    pid_t pid = vfork();
    if (pid == 0) become(job, input[0], output[1], errors[1]);
    if (pid < 0) fail("starting a process");
    run->pid = pid;
    close(input[0]);
    close(output[1]);
    close(errors[1]);
}

static void drain(struct job *job, struct run *run, enum overflow stream) {
    struct buffer *output = &run->output[stream];
    while (run->output_fd[stream] >= 0) {
        char *fresh = reserve(output, 1 << 16);
        ssize_t length = read(run->output_fd[stream], fresh, 1 << 16);
        if (length < 0) return;
        if (length == 0) close_pipe(&run->output_fd[stream]);
        output->length += length;
        if (stream == OF_STDOUT && job->stop_after_lines) {
            for (ssize_t i = 0; i < length; i++) run->lines += fresh[i] == '\n';
        }
        if (output->length > job->output_bytes) return;
    }
}

// Returns whether any process is left.
static int reap(struct run *run, int options) {
    struct rusage used;
    int status;
    pid_t pid;
    while ((pid = wait4(-1, &status, options | __WALL, &used)) > 0) {
        run->reaped_cpu_us += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L;
        run->reaped_cpu_us += used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        if (used.ru_maxrss > run->peak_kb) run->peak_kb = used.ru_maxrss;
        if (pid != run->pid) continue;
        if (WIFEXITED(status)) end_as(run, EXITED, WEXITSTATUS(status));
        else if (WTERMSIG(status) == SIGXFSZ) end_as(run, OUTPUT_LIMIT, OF_FILES);
        else end_as(run, CRASHED, WTERMSIG(status));
    }
    return pid == 0;
}

static void check_output(struct job *job, struct run *run) {
    for (enum overflow stream = OF_STDOUT; stream <= OF_STDERR; stream++) {
        drain(job, run, stream);
        if (run->output[stream].length > job->output_bytes) end_as(run, OUTPUT_LIMIT, stream);
    }
    if (job->stop_after_lines && run->lines >= job->stop_after_lines) end_as(run, STOPPED, 0);
}

static struct usage check_usage(struct job *job, struct run *run, long now) {
    struct usage usage = measure_usage();
    // A long gap between checks is the machine's doing, not the program's.
    long gap = now - run->checked_at;
    if (!usage.busy && !run->is_stuck) run->idle_ms += gap < 2 * CHECK_EVERY_MS ? gap : 2 * CHECK_EVERY_MS;
    run->checked_at = now;
    if (usage.memory_kb > job->memory_kb) end_as(run, MEMORY_LIMIT, 0);
    if (folders_overflow()) end_as(run, OUTPUT_LIMIT, OF_FILES);
    if (run->is_stuck) end_as(run, TIME_LIMIT, WAS_STUCK);
    if (usage.cpu_ms + run->reaped_cpu_us / 1000 > job->cpu_ms) end_as(run, TIME_LIMIT, RAN_OUT);
    if (run->idle_ms > job->wall_ms) end_as(run, TIME_LIMIT, SLEPT);
    if (now - run->started_at > 60000 + 20 * (job->cpu_ms + job->wall_ms)) end_as(run, STARVED, 0);
    return usage;
}

// Only a command that has run for a while without printing or touching new memory is worth stopping to look at.
static void check_progress(struct job *job, struct run *run, struct usage usage) {
    long signs = usage.page_faults + run->output[OF_STDOUT].length + run->output[OF_STDERR].length;
    if (signs != run->signs_of_life) run->cpu_ms_at_last_sign = usage.cpu_ms;
    run->signs_of_life = signs;
    if (job->full_time || run->ending != RUNNING || usage.threads != 1 || !usage.busy) return;
    if (usage.cpu_ms < run->cpu_ms_at_last_sign + 2 || usage.cpu_ms < run->next_proof_ms) return;

    long before_us = cpu_us_of(run->pid);
    enum finding finding = try_to_prove_stuck(run->pid, run->input_fd < 0, LEAST_STEPS + STEPS_PER_MS * usage.cpu_ms);
    // Being stepped is not the command's own use of time.
    long after_us = cpu_us_of(run->pid);
    if (after_us > before_us) run->reaped_cpu_us -= after_us - before_us;
    run->next_proof_ms = 6 * after_us / 1000;
    if (finding == DISTURBED) end_as(run, TO_START_AGAIN, 0);
    if (finding != STUCK) return;
    // What it did just before it stuck may have reached another limit first.
    run->is_stuck = 1;
    check_output(job, run);
    check_usage(job, run, now_ms());
}

// Returns whether any process is left.
static int watch(struct job *job, struct run *run) {
    int alive = 1;
    for (int quiet = 1; run->ending == RUNNING; quiet = 0) {
        struct pollfd events[] = {
            {child_signals, POLLIN, 0},      {STDIN_FILENO, POLLRDHUP, 0},   {run->input_fd, POLLOUT, 0},
            {run->output_fd[0], POLLIN, 0}, {run->output_fd[1], POLLIN, 0},
        };
        int interval = run->checked_at - run->started_at < YOUNG_MS ? QUIET_MS : CHECK_EVERY_MS;
        poll(events, quiet ? 3 : 5, interval);
        if (events[1].revents) exit(0);
        if (events[0].revents) {
            struct signalfd_siginfo signal;
            if (read(child_signals, &signal, sizeof signal) > 0) alive = reap(run, WNOHANG);
            if (run->ending != RUNNING) break;
        }
        if (events[2].revents) feed(job, run);
        check_output(job, run);
        long now = now_ms();
        if (run->ending == RUNNING && now - run->checked_at >= interval) check_progress(job, run, check_usage(job, run, now));
    }
    return alive;
}

// A child's peak memory includes the supervisor's own at the time it was started.
static int used_too_much_memory(struct job *job, struct run *run) {
    struct rusage own;
    return run->peak_kb > job->memory_kb && !getrusage(RUSAGE_SELF, &own) && run->peak_kb > own.ru_maxrss;
}

// A command that gets past a limit between two checks gets the same verdict as one that is caught at it.
static void check_totals(struct job *job, struct run *run) {
    enum ending ending = run->ending;
    int detail = run->detail;
    if (ending == EXITED || ending == CRASHED) run->ending = RUNNING;
    for (enum overflow stream = OF_STDOUT; stream <= OF_STDERR; stream++) {
        if (run->output[stream].length <= job->output_bytes) continue;
        run->output[stream].length = job->output_bytes;
        end_as(run, OUTPUT_LIMIT, stream);
    }
    if (used_too_much_memory(job, run)) end_as(run, MEMORY_LIMIT, 0);
    if (folders_overflow()) end_as(run, OUTPUT_LIMIT, OF_FILES);
    if (run->cpu_ms > job->cpu_ms) end_as(run, TIME_LIMIT, RAN_OUT);
    end_as(run, ending, detail);
}

static void run_job(struct job given, struct run *run) {
    // Feeding it uses up its input.
    struct job *job = &given;
    *run = (struct run){.output = {run->output[0], run->output[1]}};
    run->output[0].length = run->output[1].length = 0;
    run->started_at = run->checked_at = now_ms();
    run->next_proof_ms = 2 * longest_exit_ms < job->cpu_ms / 4 ? 2 * longest_exit_ms : job->cpu_ms / 4;
    start(job, run);
    if (watch(job, run)) {
        kill(-1, SIGKILL);
        reap(run, 0);
    }
    close_pipe(&run->input_fd);
    for (enum overflow stream = OF_STDOUT; stream <= OF_STDERR; stream++) {
        drain(job, run, stream);
        close_pipe(&run->output_fd[stream]);
    }
    run->cpu_ms = run->reaped_cpu_us > 0 ? run->reaped_cpu_us / 1000 : 0;
    check_totals(job, run);
    if (run->ending == EXITED && run->cpu_ms > longest_exit_ms) longest_exit_ms = run->cpu_ms;
}

// What a running command and everything that it started are using, read from the sandbox's own /proc.
#include <time.h>

struct usage {
    long cpu_ms, memory_kb, threads, page_faults;
    // Some thread is on a CPU or waiting for one, so the time that passes is not the program's own idling.
    int busy;
};

static long now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void add_thread(struct usage *usage, int threads, const char *id, long *memory_kb, long *cpu_ms) {
    char path[300], text[1024], state;
    snprintf(path, sizeof path, "%s/stat", id);
    int fd = openat(threads, path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    text[length > 0 ? length : 0] = 0;
    // The name, in brackets, may hold anything.
    char *fields = strrchr(text, ')');
    long faults, children_user, children_system, pages;
    if (!fields || sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %ld %*s %*s %*s %*s %*s %ld %ld %*s %*s %*s %*s %*s %*s %ld",
                          &state, &faults, &children_user, &children_system, &pages) != 5) {
        return;
    }
    usage->page_faults += faults;
    usage->busy |= state == 'R' || state == 'D';
    // Threads share these two figures, but one that has exited reports no memory.
    if (pages) *memory_kb = pages * (sysconf(_SC_PAGESIZE) / 1024);
    *cpu_ms = (children_user + children_system) * 1000 / sysconf(_SC_CLK_TCK);
}

static long cpu_us_of(pid_t pid) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) || clock_gettime(clock, &used)) return 0;
    return used.tv_sec * 1000000 + used.tv_nsec / 1000;
}

static void add_process(struct usage *usage, pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *threads = list(AT_FDCWD, path);
    if (!threads) return;
    long memory_kb = 0, children_cpu_ms = 0;
    for (struct dirent *entry; (entry = next_entry(threads));) {
        usage->threads++;
        add_thread(usage, dirfd(threads), entry->d_name, &memory_kb, &children_cpu_ms);
    }
    closedir(threads);
    usage->memory_kb += memory_kb;
    usage->cpu_ms += children_cpu_ms + cpu_us_of(pid) / 1000;
}

static struct usage measure_usage(void) {
    struct usage usage = {0};
    DIR *processes = list(AT_FDCWD, "/proc");
    if (!processes) fail("listing processes");
    for (struct dirent *entry; (entry = next_entry(processes));) {
        pid_t pid = atoi(entry->d_name);
        if (pid > 1) add_process(&usage, pid);
    }
    closedir(processes);
    return usage;
}

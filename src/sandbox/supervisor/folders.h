// The only folders that a command can write to: filling them before a job, and emptying them after it.
#include <dirent.h>
#include <limits.h>
#include <sys/vfs.h>

#define MAX_FILES 10000
#define MAX_REPLY_BYTES (320L << 20)
#define DEEPEST 32

static struct folder {
    const char *path;
    int fd;
    dev_t device;
    long files_when_empty;
} folders[] = {{.path = "/work"}, {.path = "/tmp"}, {.path = "/dev/shm"}};

#define WORK (folders[0].fd)
#define EACH_FOLDER(folder) for (struct folder *folder = folders; folder < folders + 3; folder++)

static long count_files(struct folder *folder, long long *bytes) {
    struct statfs usage;
    if (fstatfs(folder->fd, &usage)) fail("measuring a folder");
    if (bytes) *bytes = (long long)(usage.f_blocks - usage.f_bfree) * usage.f_bsize;
    return usage.f_files - usage.f_ffree - folder->files_when_empty;
}

static void open_folders(void) {
    EACH_FOLDER(folder) {
        struct stat status;
        folder->fd = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder->fd < 0 || fstat(folder->fd, &status)) fail(folder->path);
        folder->device = status.st_dev;
        folder->files_when_empty = count_files(folder, NULL);
    }
    if (fchdir(WORK)) fail("entering the working folder");
}

static int folders_overflow(void) {
    EACH_FOLDER(folder) {
        long long bytes;
        if (count_files(folder, &bytes) > MAX_FILES || bytes >= MAX_FILE_BYTES) return 1;
    }
    return 0;
}

static DIR *list(int parent, const char *name) {
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? NULL : fdopendir(fd);
}

static struct dirent *next_entry(DIR *listing) {
    struct dirent *entry;
    while ((entry = readdir(listing)) && (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))) {}
    return entry;
}

// Returns how much it removed or moved. What lies too deep to recurse into is moved to the top, for the next pass.
static long remove_contents(struct folder *top, DIR *listing, int depth) {
    static unsigned long moves;
    long changes = 0;
    if (!listing) fail("listing a folder");
    int fd = dirfd(listing);
    for (struct dirent *entry; (entry = next_entry(listing));) {
        const char *name = entry->d_name;
        struct stat status;
        if (!unlinkat(fd, name, 0)) {
            changes++;
            continue;
        }
        // Another device is a tool that lives under /tmp, mounted read-only.
        if (fstatat(fd, name, &status, AT_SYMLINK_NOFOLLOW) || status.st_dev != top->device) continue;
        fchmodat(fd, name, 0700, 0);
        if (depth < DEEPEST) {
            changes += remove_contents(top, list(fd, name), depth + 1);
            changes += !unlinkat(fd, name, AT_REMOVEDIR);
        } else {
            char moved[32];
            do snprintf(moved, sizeof moved, ".moved%lu", moves++);
            while (!faccessat(top->fd, moved, F_OK, AT_SYMLINK_NOFOLLOW));
            changes += !renameat(fd, name, top->fd, moved);
        }
    }
    closedir(listing);
    return changes;
}

static void empty_folders(void) {
    EACH_FOLDER(folder) {
        // A folder's own mode and times could carry a message to the next test too.
        fchmod(folder->fd, 01777);
        while (count_files(folder, NULL) > 0 && remove_contents(folder, list(folder->fd, "."), 0)) {}
        futimens(folder->fd, NULL);
    }
}

static void lay_file(char *name, mode_t mode, struct slice content) {
    for (char *slash = name; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = 0;
        mkdirat(WORK, name, 0755);
    }
    int fd = openat(WORK, name, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    if (fd < 0) fail(name);
    while (content.length) {
        ssize_t written = write(fd, content.data, content.length);
        if (written <= 0) fail(name);
        take(&content, written);
    }
    close(fd);
}

static void lay_files(struct slice *from) {
    for (uint32_t count = from->length ? take_number(from) : 0; count; count--) {
        char *name = take_bytes(from).data;
        mode_t mode = take_number(from) ? 0755 : 0644;
        lay_file(name, mode, take_bytes(from));
    }
}

static void collect_file(struct buffer *reply, const char *name) {
    struct stat status;
    int fd = openat(WORK, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) return;
    // The command may have left a link to something that only the supervisor can read, or many to one large file.
    if (!fstat(fd, &status) && S_ISREG(status.st_mode) && status.st_dev == folders[0].device &&
        reply->length + status.st_size < MAX_REPLY_BYTES) {
        put_bytes(reply, name, strlen(name));
        put_number(reply, status.st_mode & S_IXUSR);
        put_number(reply, status.st_size);
        if (read(fd, reserve(reply, status.st_size), status.st_size) != status.st_size) fail(name);
        reply->length += status.st_size;
    }
    close(fd);
}

static void collect_folder(struct buffer *reply, const char *path, int depth) {
    DIR *listing = depth < DEEPEST ? list(WORK, depth ? path : ".") : NULL;
    if (!listing) return;
    for (struct dirent *entry; (entry = next_entry(listing));) {
        char name[PATH_MAX];
        if (snprintf(name, sizeof name, "%s%s%s", path, depth ? "/" : "", entry->d_name) >= PATH_MAX) continue;
        if (entry->d_type == DT_DIR) collect_folder(reply, name, depth + 1);
        else collect_file(reply, name);
    }
    closedir(listing);
}

static void collect_files(struct buffer *reply, int all, char **names) {
    if (all) collect_folder(reply, "", 0);
    for (; *names; names++) collect_file(reply, *names);
}

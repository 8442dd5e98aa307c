// Tries what its first argument names on its second, and prints whether that worked.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRY(name, attempt) if (!strcmp(argv[1], name)) puts((attempt) ? "worked" : "refused")

static int connects(int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address);
}

static int shares_memory(void) {
    int segment = shmget(IPC_PRIVATE, 64, 0600);
    return segment >= 0 && !shmctl(segment, IPC_RMID, NULL);
}

static int opens_parent(const char *part) {
    char path[64];
    sprintf(path, "/proc/1/%s", part);
    return getppid() != 1 || open(path, O_RDONLY | O_NONBLOCK) >= 0;
}

int main(int argc, char **argv) {
    const char *target = argv[argc - 1];
    struct rlimit limit;
    TRY("read", open(target, O_RDONLY) >= 0);
    TRY("write", open(target, O_WRONLY | O_CREAT, 0644) >= 0);
    TRY("connect", connects(atoi(target)));
    TRY("variable", getenv(target));
    TRY("be-root", !getuid() || !geteuid() || !getgid());
    TRY("share-memory", shares_memory());
    TRY("open-supervisor", opens_parent(target));
    TRY("limit-supervisor", getppid() != 1 || !prlimit(1, RLIMIT_NOFILE, NULL, &limit));
    TRY("remove", !unlink(target));
    if (!strcmp(argv[1], "lock")) chmod(target, 0), puts("worked");
}

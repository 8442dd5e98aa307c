// Reading requests and writing replies. Numbers are 32 bits, little-endian; bytes and lists follow their length.
#include <endian.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct buffer {
    char *data;
    size_t length, capacity;
};

struct slice {
    char *data;
    size_t length;
};

static _Noreturn void fail(const char *what) {
    fprintf(stderr, "supervisor: %s: %s\n", what, strerror(errno));
    exit(1);
}

// Returns room for `extra` more bytes.
static char *reserve(struct buffer *buffer, size_t extra) {
    if (buffer->length + extra >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + extra) + 1;
        if (!(buffer->data = realloc(buffer->data, buffer->capacity))) fail("out of memory");
    }
    return buffer->data + buffer->length;
}

static void append(struct buffer *buffer, const void *data, size_t length) {
    if (length) memcpy(reserve(buffer, length), data, length);
    buffer->length += length;
}

static void put_number(struct buffer *buffer, uint32_t number) {
    number = htole32(number);
    append(buffer, &number, sizeof number);
}

static void put_bytes(struct buffer *buffer, const void *data, size_t length) {
    put_number(buffer, length);
    append(buffer, data, length);
}

static struct slice whole(struct buffer *buffer) {
    return (struct slice){buffer->data, buffer->length};
}

static struct slice take(struct slice *from, size_t length) {
    if (length > from->length) fail("a request was cut short");
    from->data += length;
    from->length -= length;
    return (struct slice){from->data - length, length};
}

static uint32_t take_number(struct slice *from) {
    uint32_t number;
    memcpy(&number, take(from, sizeof number).data, sizeof number);
    return le32toh(number);
}

static struct slice take_bytes(struct slice *from) {
    return take(from, take_number(from));
}

// Strings are sent with their terminator.
static char **take_strings(struct slice *from) {
    uint32_t count = take_number(from);
    char **strings = calloc(count + 1, sizeof *strings);
    if (!strings) fail("out of memory");
    for (uint32_t i = 0; i < count; i++) strings[i] = take_bytes(from).data;
    return strings;
}

// Returns the request's kind, or 0 once stagemark has gone.
static uint32_t receive_message(struct buffer *body) {
    uint32_t head[2];
    if (fread(head, sizeof head, 1, stdin) != 1) return 0;
    size_t length = le32toh(head[1]);
    body->length = 0;
    body->length = fread(reserve(body, length), 1, length, stdin);
    return body->length == length ? le32toh(head[0]) : 0;
}

static void send_message(const char *data, size_t length) {
    uint32_t head = htole32(length);
    fwrite(&head, sizeof head, 1, stdout);
    fwrite(data, 1, length, stdout);
}

static void end_batch(void) {
    send_message("", 0);
    if (fflush(stdout)) exit(0);
}

/*
 * Linked into a program that is built with AddressSanitizer, to say what it has not freed. LeakSanitizer is not used: it
 * needs ptrace, and a stale pointer on the stack hides a leak from it on one machine and not on another.
 *
 * A whole program must have freed every block that its own code allocated by the time that it ends. For calls, the driver
 * marks what the test can still reach after each call, and the rest has leaked.
 *
 * Findings go to a file, where no redirection can lose them (see report.ts). Its first line proves that checking began.
 */
#ifdef __linux__
#undef main
#undef free
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));
void __sanitizer_symbolize_pc(void *pc, const char *format, char *out, size_t size);
void __sanitizer_set_report_fd(void *fd);
void __asan_set_error_report_callback(void (*)(const char *));
size_t __asan_get_alloc_stack(const void *at, void **frames, size_t size, int *thread);
size_t __asan_get_free_stack(const void *at, void **frames, size_t size, int *thread);
const char *__asan_locate_address(const void *at, char *name, size_t size, void **start, size_t *length);
void *__asan_region_is_poisoned(const void *at, size_t size);
void __asan_poison_memory_region(const volatile void *at, size_t size);
extern char __executable_start[], etext[], __data_start[], _end[];

#define UNCHECKED __attribute__((no_sanitize_address))
enum { max_frames = 16, guard_bytes = 1 << 16, stack_factor = 8 };
/* The same as in calls/driver/data.c. */
enum { is_freed = 3, is_local = 5, is_wild = 6, is_small = 7 };

struct block {
  char *at;
  size_t size, order;
  /* Where the program asked for it, if it came from inside the C library. */
  void *caller;
  char by_test, marked;
};

/* Every live block, by its address, with linear probing. */
static struct block *table;
static size_t capacity, count, allocations;
static char lock, report_path[4096];
static int checks_leaks, checks_errors, by_exit;
static pid_t first_process;

/* The program's own blocks, in order of address, and those that are marked but not yet searched. */
static struct block *own, **waiting;
static size_t own_count, own_room, marked_count;

static void *map(size_t size) {
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (memory == MAP_FAILED) abort();
  return memory;
}

static size_t home_of(const volatile void *at) { return ((size_t)at * 0x9e3779b97f4a7c15 >> 24) & (capacity - 1); }

static struct block *slot_of(const volatile void *at) {
  size_t index = home_of(at);
  while (table[index].at && table[index].at != at) index = (index + 1) & (capacity - 1);
  return &table[index];
}

static void grow(void) {
  struct block *old = table;
  size_t old_capacity = capacity;
  capacity = capacity ? 2 * capacity : 1024;
  table = map(capacity * sizeof *table);
  for (size_t i = 0; i < old_capacity; i++) {
    if (old[i].at) *slot_of(old[i].at) = old[i];
  }
  if (old) munmap(old, old_capacity * sizeof *old);
}

static void acquire(void) {
  while (__atomic_test_and_set(&lock, __ATOMIC_ACQUIRE)) continue;
}

static void release(void) { __atomic_clear(&lock, __ATOMIC_RELEASE); }

static void on_malloc(const volatile void *at, size_t size) {
  acquire();
  if (4 * ++count > 3 * capacity) grow();
  *slot_of(at) = (struct block){.at = (char *)at, .size = size, .order = allocations++};
  release();
}

static void on_free(const volatile void *at) {
  acquire();
  size_t last = capacity - 1, gap = slot_of(at) - table;
  if (table[gap].at) {
    count--;
    for (size_t i = (gap + 1) & last; table[i].at; i = (i + 1) & last) {
      if (((i - home_of(table[i].at)) & last) < ((i - gap) & last)) continue;
      table[gap] = table[i];
      gap = i;
    }
    table[gap].at = NULL;
  }
  release();
}

/* A student may have their own open, write, close or unlink, to which a call by that name would be linked. */
static long open_to_append(const char *path) {
  return syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND, 0644);
}

static void report(const char *text) {
  long fd = open_to_append(report_path);
  if (syscall(SYS_write, fd, text, strlen(text)) < 0) syscall(SYS_unlinkat, AT_FDCWD, report_path, 0);
  syscall(SYS_close, fd);
}

static void describe_frame(void *pc, const char *format, char *text, size_t size) {
  /* The sanitizer steps back from a return address both when it hands one out and when it takes one. */
#ifdef __aarch64__
  __sanitizer_symbolize_pc((char *)pc + 4, format, text, size);
#else
  __sanitizer_symbolize_pc((char *)pc + 1, format, text, size);
#endif
}

static int is_in_program(void *pc) { return (char *)pc >= __executable_start && (char *)pc < etext; }

/* The program's own calls that led to a block, innermost first. There are none for the C library's buffers. */
static size_t origin_of(const struct block *block, void **frames) {
  void *stack[max_frames];
  int thread;
  size_t size = __asan_get_alloc_stack(block->at, stack, max_frames, &thread), found = 0;
  if (block->caller) frames[found++] = block->caller;
  for (size_t i = 1; !block->caller && i < size && is_in_program(stack[i]); i++) frames[found++] = stack[i];
  return found;
}

/* exit() runs no destructor of a local variable, so what the C++ library holds for one is not the student's doing. */
static int is_held_by_library(void *caller) {
  char name[512];
  describe_frame(caller, "%f", name, sizeof name);
  return strstr(name, "allocator<") || strstr(name, "make_unique<");
}

static int by_address(const void *a, const void *b) {
  return ((const struct block *)a)->at < ((const struct block *)b)->at ? -1 : 1;
}

int stagemark_start_marking(void) {
  if (!checks_leaks) return 0;
  acquire();
  if (own_room < capacity) {
    own_room = capacity;
    own = map(own_room * sizeof *own);
    waiting = map(own_room * sizeof *waiting);
  }
  size_t live = own_count = marked_count = 0;
  for (size_t i = 0; i < capacity; i++) {
    if (table[i].at) own[live++] = table[i];
  }
  release();
  void *frames[max_frames], *last_caller = NULL;
  for (size_t i = 0, is_held = 0; i < live; i++) {
    if (!origin_of(&own[i], frames)) continue;
    if (by_exit && frames[0] != last_caller) is_held = is_held_by_library(last_caller = frames[0]);
    if (!is_held) own[own_count++] = own[i];
  }
  qsort(own, own_count, sizeof *own, by_address);
  return 1;
}

static struct block *block_around(const char *at) {
  size_t low = 0, high = own_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (own[middle].at <= at) low = middle + 1;
    else high = middle;
  }
  return low > 0 && at <= own[low - 1].at + own[low - 1].size ? &own[low - 1] : NULL;
}

UNCHECKED static void mark_words(const void *from, size_t size) {
  for (char *const *word = from; (char *)(word + 1) <= (char *)from + size; word++) {
    struct block *block = block_around(*word);
    if (!block || block->marked) continue;
    block->marked = 1;
    waiting[marked_count++] = block;
  }
}

void stagemark_mark_from(const void *from, long size) {
  size_t next = marked_count;
  mark_words(from, size);
  for (; next < marked_count; next++) mark_words(waiting[next]->at, waiting[next]->size);
}

int stagemark_is_marked(const void *at) {
  struct block *block = block_around(at);
  return !block || block->marked;
}

/* Only the program's own global and static variables count, and not the sanitizer's, which may lie among them. */
UNCHECKED static void mark_from_globals(void) {
  char **word = (char **)((size_t)__data_start & -sizeof *word);
  for (; (char *)(word + 1) <= _end && marked_count < own_count; word++) {
    if (!*word || stagemark_is_marked(*word)) continue;
    if (strcmp(__asan_locate_address(word, NULL, 0, NULL, NULL), "global") == 0) stagemark_mark_from(word, sizeof *word);
  }
}

static void report_leaks(const char *function) {
  struct block *first = NULL;
  size_t bytes = 0;
  for (struct block *block = own; block < own + own_count; block++) {
    if (block->marked) continue;
    bytes += block->size;
    if (!first || block->order < first->order) first = block;
  }
  if (!first) return;
  char text[1024];
  void *frames[max_frames];
  snprintf(text, sizeof text, "leak\t%zu\t%zu\t%d\t%s\n", own_count - marked_count, bytes, first->by_test, function);
  report(text);
  for (size_t i = 0, size = first->by_test ? 0 : origin_of(first, frames); i < size; i++) {
    describe_frame(frames[i], "frame\t%l\t%s\t%f", text, sizeof text - 1);
    report(strcat(text, "\n"));
  }
  checks_leaks = 0;
}

void stagemark_report_unmarked(const char *function) {
  mark_from_globals();
  report_leaks(function);
}

int stagemark_is_tracked(void) { return 1; }

void stagemark_made_by_test(const void *at) {
  acquire();
  slot_of(at)->by_test = 1;
  release();
}

/* Makes even a read beside one of the test's arrays an error. */
int stagemark_guard(char *from, char *to) {
  if (!checks_errors) return 0;
  __asan_poison_memory_region(from - guard_bytes, guard_bytes);
  __asan_poison_memory_region(to, guard_bytes);
  return 1;
}

int stagemark_heap_problem(const void *at, long size) {
  void *frame;
  int thread;
  if (!__asan_region_is_poisoned(at, size)) return 0;
  const char *where = __asan_locate_address(at, NULL, 0, NULL, NULL);
  if (strcmp(where, "heap") != 0) return strcmp(where, "stack") == 0 ? is_local : is_wild;
  if (__asan_get_free_stack(at, &frame, 1, &thread)) return is_freed;
  return __asan_region_is_poisoned(at, 1) ? is_wild : is_small;
}

/* Says where a block was freed or else allocated, in the sanitizer's own form: see crash.ts. */
void stagemark_trace_block(const void *at) {
  void *frames[max_frames];
  int thread;
  size_t size = at ? __asan_get_free_stack(at, frames, max_frames, &thread) : 0;
  fprintf(stderr, "Sanitizer: the block was %s here\n", size ? "freed" : "allocated");
  if (at && !size) size = __asan_get_alloc_stack(at, frames, max_frames, &thread);
  for (size_t i = 0; i < size; i++) {
    char text[1024];
    describe_frame(frames[i], "%f %s:%l", text, sizeof text);
    fprintf(stderr, "    #%zu 0x0 in %s\n", i, text);
  }
}

/*
 * The linker's --wrap sends the program's calls of these here. The real one may be the student's own, such as the getline
 * of Kernighan and Ritchie, so every argument is passed on, and the first is not trusted to be an address.
 */
typedef long line_reader(char **line, long, long, long, long, long);
line_reader __real_getline, __real_getdelim;
__attribute__((noreturn)) void __real_exit(int status);

UNCHECKED static void note_caller(char **line, char *caller) {
  const char *where = __asan_locate_address(line, NULL, 0, NULL, NULL);
  if (!table || (strcmp(where, "stack") != 0 && strcmp(where, "global") != 0 && strcmp(where, "heap") != 0)) return;
  acquire();
  if (*line) slot_of(*line)->caller = caller - 1;
  release();
}

#define WRAP_READER(name) \
  long __wrap_##name(char **line, long b, long c, long d, long e, long f) { \
    size_t before = allocations; \
    long length = __real_##name(line, b, c, d, e, f); \
    if (allocations != before) note_caller(line, __builtin_return_address(0)); \
    return length; \
  }
WRAP_READER(getline)
WRAP_READER(getdelim)

/* A program that gives up with an error need not tidy up first. */
void __wrap_exit(int status) {
  by_exit = 1;
  if (status != 0) checks_leaks = 0;
  __real_exit(status);
}

__attribute__((constructor(101))) static void start(void) {
  const char *checks = getenv("STAGEMARK_MEMORY");
  if (!checks || !getcwd(report_path, sizeof report_path - 32)) return;
  strcat(report_path, "/.stagemark-memory");
  checks_leaks = strstr(checks, "leaks") != NULL;
  checks_errors = strstr(checks, "errors") != NULL;
  first_process = getpid();
  /* The sanitizer's frames are larger, and recursion that is deep but right must still fit. */
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur != RLIM_INFINITY && strcmp(checks, "leaks,advice") != 0) {
    stack.rlim_cur = stack.rlim_cur < stack.rlim_max / stack_factor ? stack.rlim_cur * stack_factor : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
  }
  if (checks_errors) __asan_set_error_report_callback(report);
  if (strcmp(checks, "leaks") == 0) __sanitizer_set_report_fd((void *)open_to_append("/dev/null"));
  grow();
  if (!checks_leaks || __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free)) report("started\n");
}

/* After the program's own destructors and atexit functions. */
__attribute__((destructor(101))) static void finish(void) {
  if (getpid() == first_process && stagemark_start_marking()) report_leaks("");
}
#else
/* Elsewhere the report is never begun, so a test that requires it gets no mark. */
typedef int stagemark_no_tracker;
#endif

/*
 * Makes the calls of one function test. It knows nothing of any suite: the steps come on standard input (see
 * protocol.ts), and the functions through a table of callers. It never learns the expected results.
 *
 * Every array has a mapping of its own, between two stretches that read as zero and cannot be written. So a stray read
 * is harmless and always sees the same, and a stray write faults, whatever it writes. Protection comes in whole pages,
 * which an array does not fill, so each test is run twice: with its arrays at the start of their pages, then at the end.
 *
 * Results go to standard output among whatever the functions print, each behind a mark that is new for every run.
 */
#undef main
#undef free
#define _DEFAULT_SOURCE 1
#define _DARWIN_C_SOURCE 1
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if !defined(__LP64__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "function tests need a 64-bit little-endian machine"
#endif

struct codec {
  long size;
  void (*make)(void *), (*send)(void *);
};

extern const struct caller {
  void (*call)(void **, void *);
  const struct codec *codecs;
  const char *name;
} stagemark_callers[];

/* In data.c. */
void stagemark_finish_value(void);

/* Where memory is checked, memory/tracker.c replaces these. */
__attribute__((weak)) int stagemark_guard(char *from, char *to) { return (void)from, (void)to, 0; }
__attribute__((weak)) int stagemark_start_marking(void) { return 0; }
__attribute__((weak)) void stagemark_mark_from(const void *from, long size) { (void)from, (void)size; }
__attribute__((weak)) int stagemark_is_marked(const void *at) { return (void)at, 1; }
__attribute__((weak)) void stagemark_report_unmarked(const char *function) { (void)function; }

enum { step_end, step_declare, step_call, step_send, step_declare_data };
enum { argument_value, argument_region, argument_null, argument_pointer, argument_given_away };
enum { size_of_variable = -1, size_of_temporary = -2 };
enum { result_unused = -1, result_scalar = -2, result_string = -3 };
enum { record_call, record_data, record_null, record_stray, record_end, record_no_memory };
enum { most_parameters = 16, mark_size = 16, most_calls = 1000, unset_byte = 0x3f };

struct region {
  char *low, *writable, *data, *data_end, *writable_end, *high;
  /* Of each element, if they are structs or pointers. */
  const struct codec *codec;
  /* What it points to is no longer the test's. */
  int disowned;
  /* The sanitizer watches the rest of its pages. */
  int is_guarded;
};

/* Room after the student's own strings, so that copying too much from one does not run off the end of the program. */
__attribute__((used)) static const char constant_cushion[4096] = {[4095] = 1};
__attribute__((used)) static char data_cushion[4096] = {[4095] = 1};

long *stagemark_cursor;
#define cursor stagemark_cursor
char *stagemark_stack_top;
static const char *returned_strings[most_calls];
static long string_count;
static struct region *regions;
static long region_count;
static char record_head[mark_size + 2 * sizeof(long)];
static int record_fd;
static struct sigaction usual_segv, usual_bus;

static void write_all(const char *bytes, long size) {
  while (size > 0) {
    long written = write(record_fd, bytes, size);
    if (written <= 0) _exit(1);
    bytes += written;
    size -= written;
  }
}

static void send_record(long kind, const void *bytes, long size) {
  long head[2] = {kind, size};
  memcpy(record_head + mark_size, head, sizeof head);
  write_all(record_head, sizeof record_head);
  write_all(bytes, size);
}

void stagemark_send_data(const void *bytes, long size) { send_record(record_data, bytes, size); }

void *stagemark_enough(void *memory) {
  if (memory && memory != MAP_FAILED) return memory;
  send_record(record_no_memory, "", 0);
  _exit(1);
}

/* Not from malloc, whose blocks are all for the student to free. */
static void *map(long size, int protection) { return stagemark_enough(mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANON, -1, 0)); }

static void send_stray(struct region *region, char *address) {
  long where[2] = {region - regions, address - region->data};
  send_record(record_stray, where, sizeof where);
}

/* Returning repeats the fault under the usual handler, which ends the program or lets a sanitizer name the line. */
static void on_fault(int number, siginfo_t *info, void *context) {
  char *address = info->si_addr;
  (void)context;
  for (struct region *region = regions; region < regions + region_count; region++) {
    if (address >= region->low && address < region->high) send_stray(region, address);
  }
  sigaction(number, number == SIGBUS ? &usual_bus : &usual_segv, NULL);
}

/* Stops at once if a call has left something in the rest of an array's pages, before a later call can read it. */
static void check_slack(struct region *region, char *from, char *to) {
  if (region->is_guarded || from == to || (*from == 0 && memcmp(from, from + 1, to - from - 1) == 0)) return;
  while (*from == 0) from++;
  send_stray(region, from);
  abort();
}

static struct region *new_region(int at_end, long least_guard, long size) {
  long page = sysconf(_SC_PAGESIZE), guard = (least_guard + page - 1) / page * page;
  long pages = (size + page - 1) / page * page;
  struct region *region = &regions[region_count++];
  region->low = map(guard + pages + guard, PROT_READ);
  region->writable = region->low + guard;
  region->writable_end = region->writable + pages;
  region->high = region->writable_end + guard;
  region->data = at_end ? region->writable_end - size : region->writable;
  region->data_end = region->data + size;
  if (mprotect(region->writable, pages, PROT_READ | PROT_WRITE) != 0) stagemark_enough(NULL);
  region->is_guarded = stagemark_guard(region->data, region->data_end);
  return region;
}

static void declare(int at_end) {
  long guard = *cursor++, size = *cursor++;
  memcpy(new_region(at_end, guard, size)->data, cursor, size);
  cursor += (size + 7) / 8;
}

static void declare_data(int at_end) {
  long guard = *cursor++, function = *cursor++, index = *cursor++, count = *cursor++, is_set = *cursor++;
  const struct codec *codec = &stagemark_callers[function].codecs[index];
  struct region *region = new_region(at_end, guard, count * codec->size);
  region->codec = codec;
  if (!is_set) memset(region->data, unset_byte, count * codec->size);
  for (long i = 0; is_set && i < count; i++) codec->make(region->data + i * codec->size);
}

static void send_region(struct region *region) {
  if (!region->codec) {
    send_record(record_data, region->data, region->data_end - region->data);
    return;
  }
  for (char *at = region->data; at < region->data_end; at += region->codec->size) region->codec->send(at);
  stagemark_finish_value();
}

static int is_one_word(const struct region *region) { return region->codec && region->data_end - region->data == sizeof(void *); }

/* The test lets go of a pointer, wherever it has kept it. */
static void give_away(struct region *given) {
  given->disowned = 1;
  for (struct region *region = regions; is_one_word(given) && region < regions + region_count; region++) {
    if (is_one_word(region) && *(void **)region->data == *(void **)given->data) region->disowned = 1;
  }
}

/* A block has leaked once nothing of the test's leads to it. A result that points into what the test has adds nothing. */
static void check_leaks(const char *function, struct region *result) {
  if (!stagemark_start_marking()) return;
  stagemark_mark_from(returned_strings, string_count * sizeof *returned_strings);
  for (struct region *region = regions; region < regions + region_count; region++) {
    if (region->codec && region != result && !region->disowned) stagemark_mark_from(region->data, region->data_end - region->data);
  }
  if (result) {
    result->disowned = is_one_word(result) && stagemark_is_marked(*(void **)result->data);
    stagemark_mark_from(result->data, result->data_end - result->data);
  }
  stagemark_report_unmarked(function);
}

static void call(void) {
  long function = *cursor++, result_to = *cursor++, result_size = *cursor++, count = *cursor++, *given = cursor;
  void *arguments[most_parameters];
  union { long scalar; const char *string; } result = {0};
  for (long i = 0; i < count; i++, cursor += 2) {
    int is_given_away = cursor[0] & argument_given_away;
    cursor[0] &= ~argument_given_away;
    if (cursor[0] == argument_value) arguments[i] = &cursor[1];
    else if (cursor[0] == argument_null) arguments[i] = NULL;
    else {
      struct region *region = &regions[cursor[1]];
      arguments[i] = cursor[0] == argument_region ? region->data : *(void **)region->data;
      if (is_given_away) give_away(region);
      else if (cursor[0] == argument_region) region->disowned = 0;
    }
  }
  send_record(record_call, "", 0);
  stagemark_callers[function].call(arguments, result_size < 0 ? regions[result_to].data : (char *)&result);
  fflush(stdout);
  for (; given < cursor; given += 2) {
    if (given[0] != argument_region) continue;
    struct region *region = &regions[given[1]];
    check_slack(region, region->writable, region->data);
    check_slack(region, region->data_end, region->writable_end);
  }
  if (result_to >= 0 && result_size > 0) memcpy(regions[result_to].data, &result, result_size);
  if (result_size == size_of_variable) regions[result_to].disowned = 0;
  if (result_to == result_string) returned_strings[string_count++] = result.string;
  check_leaks(stagemark_callers[function].name, result_size == size_of_temporary ? &regions[result_to] : NULL);
  if (result_to != result_string) send_record(record_data, &result, result_to == result_scalar ? result_size : 0);
  else if (result.string) send_record(record_data, result.string, strlen(result.string));
  else send_record(record_null, "", 0);
}

int main(void) {
  /* The same for the student's local arrays, which would otherwise be near the top of the stack. */
  volatile char stack_cushion[1 << 16];
  stack_cushion[0] = 0;
  long size = stack_cushion[0];
  stagemark_stack_top = __builtin_frame_address(0);
  if (fread(record_head, mark_size, 1, stdin) != 1 || fread(&size, sizeof size, 1, stdin) != 1) return 1;
  record_fd = dup(STDOUT_FILENO);
  cursor = map(size, PROT_READ | PROT_WRITE);
  if (fread(cursor, size, 1, stdin) != 1) return 1;
  close(STDIN_FILENO);
  int at_end = *cursor++;
  regions = map((*cursor++ + 1) * sizeof *regions, PROT_READ | PROT_WRITE);

  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &usual_segv);
  sigaction(SIGBUS, &action, &usual_bus);

  for (long step = *cursor++; step != step_end; step = *cursor++) {
    if (step == step_declare) declare(at_end);
    else if (step == step_call) call();
    else if (step == step_declare_data) declare_data(at_end);
    else send_region(&regions[*cursor++]);
  }
  send_record(record_end, "", 0);
  _exit(0);
}

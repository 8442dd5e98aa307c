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

extern void (*const stagemark_callers[])(void **, void *);

enum { step_end, step_declare, step_call, step_send };
enum { argument_value, argument_region, argument_null };
enum { result_unused = -1, result_scalar = -2, result_string = -3 };
enum { record_call, record_data, record_null, record_stray, record_end, record_no_memory };
enum { most_parameters = 16, mark_size = 16 };

struct region {
  char *low, *writable, *data, *data_end, *writable_end, *high;
};

/* Room after the student's own strings, so that copying too much from one does not run off the end of the program. */
__attribute__((used)) static const char constant_cushion[4096] = {[4095] = 1};
__attribute__((used)) static char data_cushion[4096] = {[4095] = 1};

static long *cursor;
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

static void *enough(void *memory) {
  if (memory && memory != MAP_FAILED) return memory;
  send_record(record_no_memory, "", 0);
  _exit(1);
}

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
  if (from == to || (*from == 0 && memcmp(from, from + 1, to - from - 1) == 0)) return;
  while (*from == 0) from++;
  send_stray(region, from);
  abort();
}

static void declare(int at_end) {
  long page = sysconf(_SC_PAGESIZE), guard = (*cursor++ + page - 1) / page * page, size = *cursor++;
  long pages = (size + page - 1) / page * page;
  struct region *region = &regions[region_count++];
  region->low = enough(mmap(NULL, guard + pages + guard, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0));
  region->writable = region->low + guard;
  region->writable_end = region->writable + pages;
  region->high = region->writable_end + guard;
  region->data = at_end ? region->writable_end - size : region->writable;
  region->data_end = region->data + size;
  if (mprotect(region->writable, pages, PROT_READ | PROT_WRITE) != 0) enough(NULL);
  memcpy(region->data, cursor, size);
  cursor += (size + 7) / 8;
}

static void call(void) {
  long function = *cursor++, result_to = *cursor++, result_size = *cursor++, count = *cursor++, *given = cursor;
  void *arguments[most_parameters];
  union { long scalar; const char *string; } result = {0};
  for (long i = 0; i < count; i++, cursor += 2) {
    arguments[i] = cursor[0] == argument_value ? (char *)&cursor[1] : cursor[0] == argument_region ? regions[cursor[1]].data : NULL;
  }
  send_record(record_call, "", 0);
  stagemark_callers[function](arguments, &result);
  fflush(stdout);
  for (; given < cursor; given += 2) {
    if (given[0] != argument_region) continue;
    struct region *region = &regions[given[1]];
    check_slack(region, region->writable, region->data);
    check_slack(region, region->data_end, region->writable_end);
  }
  if (result_to >= 0) memcpy(regions[result_to].data, &result, result_size);
  if (result_to != result_string) send_record(record_data, &result, result_to == result_scalar ? result_size : 0);
  else if (result.string) send_record(record_data, result.string, strlen(result.string));
  else send_record(record_null, "", 0);
}

int main(void) {
  /* The same for the student's local arrays, which would otherwise be near the top of the stack. */
  volatile char stack_cushion[1 << 16];
  stack_cushion[0] = 0;
  long size = stack_cushion[0];
  if (fread(record_head, mark_size, 1, stdin) != 1 || fread(&size, sizeof size, 1, stdin) != 1) return 1;
  record_fd = dup(STDOUT_FILENO);
  cursor = enough(malloc(size));
  if (fread(cursor, size, 1, stdin) != 1) return 1;
  close(STDIN_FILENO);
  int at_end = *cursor++;
  regions = enough(malloc((*cursor++ + 1) * sizeof *regions));

  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &usual_segv);
  sigaction(SIGBUS, &action, &usual_bus);

  for (long step = *cursor++; step != step_end; step = *cursor++) {
    if (step == step_declare) declare(at_end);
    else if (step == step_call) call();
    else {
      struct region *region = &regions[*cursor++];
      send_record(record_data, region->data, region->data_end - region->data);
    }
  }
  send_record(record_end, "", 0);
  _exit(0);
}

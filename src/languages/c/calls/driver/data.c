/*
 * What the code from source/codecs.ts calls to make structs and lists, and to send them back. No pointer is followed until
 * it is known to be sound, so a cycle, a wild pointer or a freed one is a result, and never a hang or a crash.
 */
#undef main
#undef free
#define _DEFAULT_SOURCE 1
#define _DARWIN_C_SOURCE 1
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

/* The same as in values.ts. */
enum { is_null, is_sound, is_cycle, is_freed, is_unset, is_local, is_wild, is_small, is_too_much, is_wrong_back, is_unset_in_heap };
enum { max_nodes = 1000, max_words = 1 << 18, max_held_bytes = 8 << 20, max_held_block = 4096 };

/* In driver.c. */
extern long *stagemark_cursor;
extern char *stagemark_stack_top;
void stagemark_send_data(const void *bytes, long size);
void *stagemark_enough(void *memory);

/* Where memory is checked, memory/tracker.c replaces these. */
__attribute__((weak)) int stagemark_is_tracked(void) { return 0; }
__attribute__((weak)) int stagemark_heap_problem(const void *at, long size) { return (void)at, (void)size, 0; }
__attribute__((weak)) void stagemark_trace_block(const void *at) { (void)at; }
__attribute__((weak)) void stagemark_made_by_test(const void *at) { (void)at; }

static const unsigned long freed_mark[2] = {0xdfdfdfdfdfdfdfdf, 0xdfdfdfdfdfdfdfdf};
static long words[max_words + 1], word_count, node_count, depth;
static struct { const void *at; long size; } path[max_nodes];

/* The student's free. Like the C library's, it spoils the start of the block. Keeping the block keeps it recognisable. */
void stagemark_free(void *block) {
  static long held;
  if (block && !stagemark_is_tracked()) {
    long size = malloc_usable_size(block);
    if (size >= (long)sizeof freed_mark && size <= max_held_block && held < max_held_bytes) {
      if (memcmp(block, freed_mark, sizeof freed_mark) == 0) {
        fputs("free(): double free\n", stderr);
        abort();
      }
      memcpy(block, freed_mark, sizeof freed_mark);
      held += size;
      return;
    }
  }
  free(block);
}

long stagemark_take(void) { return *stagemark_cursor++; }

double stagemark_take_real(void) {
  double value;
  memcpy(&value, stagemark_cursor++, sizeof value);
  return value;
}

static void *allocate(long size) {
  void *block = stagemark_enough(calloc(1, size));
  stagemark_made_by_test(block);
  return block;
}

void *stagemark_take_node(long size) { return stagemark_take() ? allocate(size) : NULL; }

char *stagemark_take_string(void) {
  long size = stagemark_take();
  char *text = size ? memcpy(allocate(size), stagemark_cursor, size) : NULL;
  stagemark_cursor += (size + 7) / 8;
  return text;
}

void stagemark_finish_value(void) {
  stagemark_send_data(words, word_count * sizeof *words);
  word_count = node_count = 0;
}

static void give_up(long problem, const void *at) {
  words[word_count++] = problem;
  stagemark_finish_value();
  if (problem == is_freed || problem == is_small) stagemark_trace_block(at);
  if (problem == is_unset_in_heap && depth > 0) stagemark_trace_block(path[depth - 1].at);
  abort();
}

void stagemark_put(long value) {
  if (word_count == max_words) give_up(is_too_much, NULL);
  words[word_count++] = value;
}

void stagemark_put_real(double value) {
  long word;
  memcpy(&word, &value, sizeof word);
  stagemark_put(word);
}

/* The system refuses to copy from an address that would crash the program. */
static int can_read(const char *at) {
  static int ends[2];
  char byte;
  if (!ends[1] && pipe(ends) != 0) stagemark_enough(NULL);
  return write(ends[1], at, 1) == 1 && read(ends[0], &byte, 1) == 1;
}

static int state_of(const char *at, long size) {
  unsigned long address = (unsigned long)at, top = (unsigned long)stagemark_stack_top;
  if (!at) return is_null;
  /* What a checked malloc fills a block with, and what the test fills a variable with. */
  if (address == 0xbebebebebebebebe) return is_unset_in_heap;
  if (address == 0x3f3f3f3f3f3f3f3f) return is_unset;
  if (address == freed_mark[0]) return is_freed;
  if (address < top && top - address < 64 << 20) return is_local;
  int problem = stagemark_heap_problem(at, size);
  if (problem) return problem;
  if (!can_read(at) || !can_read(at + size - 1)) return is_wild;
  /* A block starts at a multiple of 16, so all of the mark is in the same page. */
  return !stagemark_is_tracked() && address % 16 == 0 && memcmp(at, freed_mark, sizeof freed_mark) == 0 ? is_freed : is_sound;
}

static int put_state(const void *at, long size) {
  int state = state_of(at, size);
  if (state > is_sound) give_up(state, at);
  stagemark_put(state);
  return state;
}

/* A handle may be any value but NULL, such as a number in disguise. */
void stagemark_put_handle(const void *at) {
  int state = state_of(at, 1);
  if (state == is_freed || state == is_unset || state == is_unset_in_heap || state == is_local) give_up(state, at);
  stagemark_put(at != NULL);
}

void stagemark_put_string(const char *text) {
  if (!put_state(text, 1)) return;
  long length = strlen(text), count = (length + 7) / 8;
  if (word_count + count >= max_words) word_count--, give_up(is_too_much, NULL);
  stagemark_put(length);
  memcpy(&words[word_count], text, length);
  word_count += count;
}

int stagemark_enter(const void *at, long size) {
  for (long i = 0; i < depth; i++) {
    if (path[i].at == at && path[i].size == size) give_up(is_cycle, at);
  }
  if (at && node_count++ == max_nodes) give_up(is_too_much, at);
  if (!put_state(at, size)) return 0;
  path[depth].at = at;
  path[depth++].size = size;
  return 1;
}

void stagemark_leave(void) { depth--; }

/* The node that led to the one being sent, or NULL if this is where they start. */
const void *stagemark_parent;

void stagemark_put_back(const void *back, long size) {
  const void *parent = stagemark_parent;
  stagemark_parent = NULL;
  if (parent && back != parent && state_of(back, size) <= is_sound) give_up(is_wrong_back, back);
  put_state(back, size);
}

import { describe, expect, test } from "vitest";
import { parseCalls } from "../../../../src/languages/c/calls/notation/parse.ts";
import { declareFunctions } from "../../../../src/languages/c/calls/notation/prototypes.ts";
import { functionTest } from "../../../../src/languages/c/calls/notation/read-test.ts";
import { loadSuite } from "../../../../src/suite/load.ts";
import { folderWith } from "../../../support/cli.ts";
import { outcomesOf } from "./support.ts";

const HEADER = `#ifndef SHAPES_H
#define SHAPES_H
#define NAME_SIZE 8
typedef enum { RED, GREEN = 5 } Colour;
typedef struct { double x, y; } Point;
typedef struct shape { char name[NAME_SIZE]; const char *note; Colour colour; Point corners[2]; long sides; } Shape;
typedef struct stack *Stack;
typedef struct { union { int a; float b; } u; } Odd;
int unrelated(int (*f)(int));
#endif
`;

const PROTOTYPES = `
struct node { int data; struct node *next; };
struct link { char *word; int count; struct link *prev, *next; };
struct tree { int key; struct tree *left, *right; };
enum way { UP, DOWN };
Point middle(Point a, Point b);
void paint(Shape *shape, Colour colour);
double total_x(Point points[], int count);
enum way opposite(enum way way);
Stack stack_new(void);
int stack_push(Stack stack, int value);
Odd *no_odd(void);
struct node *append(struct node *head, int value);
int pop(struct node **head);
struct node *spoil(struct node *head, int how);
struct link *relink(struct link *head, int wrongly);
struct tree *mirror(struct tree *tree);
char *last_word(char *words[], int count);
struct absent *missing(void);
`;

// The node's fields and the enum's names are in another order, and the node has one more field.
const SOURCE = `#include <stdlib.h>
#include "shapes.h"
struct node { struct node *next; char extra[9]; long data; };
struct link { char *word; int count; struct link *prev, *next; };
struct tree { int key; struct tree *left, *right; };
enum way { DOWN, UP };
struct stack { int size; };
Point middle(Point a, Point b) { return (Point){a.x / 2 + b.x / 2, (a.y + b.y) / 2 + 1e-15}; }
void paint(Shape *shape, Colour colour) { shape->colour = colour; shape->corners[1].y++; if (shape->sides == 99) shape[1].sides = 1; }
double total_x(const Point points[], int count) { return count ? points->x + total_x(points + 1, count - 1) : 0; }
enum way opposite(enum way way) { return way == UP ? DOWN : UP; }
Stack stack_new(void) { return calloc(1, sizeof(struct stack)); }
int stack_push(Stack stack, int value) { return stack->size += value; }
Odd *no_odd(void) { return NULL; }
struct node *append(struct node *head, int value) {
  if (head) { head->next = append(head->next, value); return head; }
  head = calloc(1, sizeof *head); head->data = value; return head;
}
int pop(struct node **head) { struct node *first = *head; int value = first->data; *head = first->next; free(first); return value; }
struct node *spoil(struct node *head, int how) {
  struct node local = {0}, *second = head->next;
  if (how == 0) second->next = head;
  if (how == 1) free(second);
  if (how == 2) second->next = (struct node *)4096;
  if (how == 3) second->next = &local;
  if (how == 4) free(head);
  return head;
}
struct link *relink(struct link *head, int wrongly) { head->next->prev->count++; if (wrongly) head->next->prev = NULL; return head; }
struct tree *mirror(struct tree *t) { if (t) { struct tree *left = t->left; t->left = mirror(t->right); t->right = mirror(left); } return t; }
const char *last_word(const char *words[], int count) { return words[count - 1]; }
`;

const RIGHT = [
  "middle({0, 1}, (Point){ .y = 2, .x = 3 }) => {1.5, 1.5}",
  `Shape s = {"tri", "a note", RED, {{1, 2}}, 3}\npaint(&s, GREEN)\nshow(s) => {"tri", "a note", GREEN, {{1, 2}, {0, 1}}, 3}`,
  "Point points[] = {{1, 0}, {2.5, 0}}\ntotal_x(points, 2) => 3.5\nshow(points) => {{1}, {2.5}}",
  "opposite(UP) => DOWN",
  "Stack s = stack_new()\nstack_push(s, 2) => 2\nstack_push(s, 3) => 5\nshow(s) => not NULL",
  "no_odd() => NULL",
  "append([1, 2], 3) => [1, 2, 3]\nappend([], 1) => [1]\nappend(NULL, -1) => [-1]",
  "struct node *list = [7]\nlist = append(list, 8)\npop(&list) => 7\npop(&list) => 8\nshow(list) => []",
  `append([${Array(999).fill(1)}], 1) => [${Array(1000).fill(1)}]`,
  'relink([{"a", 1}, {"b", 1}], 0) => [{"a", 2}, {"b", 1}]',
  "mirror({2, {1}, NULL}) => {2, NULL, {1}}",
  'char *words[] = {"a", "bc"}\nchar *last = last_word(words, 2)\nshow(last) => "bc"',
];

const WRONG = [
  ["spoil([1, 2], 0)", "returned a list with a cycle: after [1, 2]"],
  ["spoil([1, 2], 1)", "returned a list with a pointer to memory that has been freed: after [1]"],
  ["spoil([1, 2], 2)", "returned a list with a wild pointer: after [1, 2]"],
  ["spoil([1, 2], 3)", "returned a list with a pointer to a local variable that no longer exists: after [1, 2]"],
  [
    "struct node *a = [1, 2]\nstruct node *b = spoil(a, 4)\nshow(a)",
    "left a list with a pointer to memory that has been freed: in a",
  ],
  ['relink([{"a", 1}, {"b", 1}], 1)', "returned a list with a wrong link back: at node 2's prev"],
  ["Shape s = {.sides = 99}\npaint(&s, RED)", "wrote past the end of what it was given: s"],
];

const suite = await loadSuite(
  folderWith({
    "shapes.h": HEADER,
    "suite.yaml": JSON.stringify({
      version: 1,
      name: "shapes",
      files: ["shapes.c"],
      provided: ["shapes.h"],
      functions: { prototypes: PROTOTYPES },
      stages: [{ id: "a", marks: 1, tests: RIGHT.map((calls, i) => ({ id: `t${i}`, calls })) }],
    }),
  }),
);

describe("with a compiler", async () => {
  const { tests } = suite.stages[0];
  const inputs = [...tests.map(({ input }) => input.text), ...WRONG.map(([calls]) => calls), "missing()"];
  const { build, outcomes } = await outcomesOf(suite, SOURCE, inputs, { cpuMs: 2000 });

  test("the code that is added draws no warning", () => expect(build.log).not.toContain("<call of"));

  test.each(RIGHT.map((calls, i) => [calls.slice(0, 60), i]))("%s", (_, i) => {
    expect([outcomes[i].ending.kind, String(outcomes[i].output)]).toEqual(["exited", String(tests[i].expected.output)]);
  });

  test.each(WRONG.map((row, i) => [...row, RIGHT.length + i]))("%s fails", (_, did, i) => {
    expect(outcomes[i].ending.during?.did).toBe(did);
  });

  test("a missing function costs only its own test", () =>
    expect(outcomes.at(-1).ending.reason).toMatch(/^missing is missing/));
});

test("a field under another name is named, and costs only the functions that take its struct", async () => {
  const calls = ["mirror(NULL)", "opposite(UP)"];
  const { outcomes } = await outcomesOf(suite, SOURCE.replace("int key", "int value"), calls, { cpuMs: 2000 });
  expect(outcomes[0].ending.reason).toMatch(/^mirror needs a struct with the field key/);
  expect(outcomes[1].ending.kind).toBe("exited");
});

test("values are shown as they can be written", () => {
  expect(suite.stages[0].tests[1].expected.output.toString()).toBe(
    '=> s is { .name = "tri", .note = "a note", .colour = GREEN, .corners = { { .x = 1, .y = 2 }, { .x = 0, .y = 1 } }, .sides = 3 }\n',
  );
  for (const [i, { expected }] of suite.stages[0].tests.entries()) {
    const shown = expected.output.toString().match(/(?<=^=> \w+ (?:returned|is) ).*/gm);
    const calls = RIGHT[i].replace(/(?<==> ).*/g, () => shown.shift());
    expect(functionTest(suite.functions, { calls }).output).toBe(expected.output.toString());
  }
});

test.each([
  ["append(1, 3)", /expected "\["/],
  ["middle({1, 2, 3}, {0})", /too many values/],
  ["middle({.z = 1}, {0})", /no field z/],
  ["pop([1])", /a variable or its address/],
  ["struct node *list = [1]\npop(list)", /list cannot be passed here: list is struct node \*/],
  ["stack_push({1}, 2)", /cannot see what struct stack/],
  ["Point p = append([], 1)", /cannot be kept in p/],
  ["Point p = {0}\nopposite(UP)\nshow(p)", /no call in this test takes or returns/],
  [`append([${Array(1001).fill(1)}], 1)`, /at most 1000 nodes/],
  [`mirror(${"{1, ".repeat(500)})`, /nested at most/],
])("a mistake in a test is refused: %#", (calls, problem) => {
  expect(() => parseCalls(suite.functions, calls)).toThrow(problem);
});

test.each([
  ["int f(struct point p);", /fields of struct point are not known/],
  ["struct a { struct a inner; }; int f(void);", /fields of struct a are not known/],
  ["int f(enum suit s);", /enum suit has not been declared/],
  ["struct a { int (*f)(int); }; int f(void);", /a field's name/],
])("%s is refused", (prototypes, problem) => {
  expect(() => declareFunctions({ prototypes })).toThrow(problem);
});

test("a header that no prototype needs leaves the functions as they were", () => {
  const prototypes = "int f(int n);";
  expect(declareFunctions({ prototypes, headers: { "shapes.h": HEADER } })).toEqual(declareFunctions({ prototypes }));
});

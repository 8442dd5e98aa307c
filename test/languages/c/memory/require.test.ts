import { describe, expect, test } from "vitest";
import { loadSuite } from "../../../../src/suite/load.ts";
import { folderWith, stagemark } from "../../../support/cli.ts";

const BOTH = ["no-leaks", "no-memory-errors"];

function suiteOf(keys, tests, files) {
  const stages = [{ id: "s", marks: 1, tests: tests.map((test, i) => ({ id: `t${i}`, ...test })) }];
  return folderWith({ ...files, "suite.yaml": JSON.stringify({ version: 1, name: "m", stages, ...keys }) });
}

/** Each test's verdict, with the summary of its failure. */
async function verdictsOf(folder, ...flags) {
  const { stdout, stderr } = await stagemark(["test", folder, folder, "--format", "json", ...flags]);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).stages[0].tests.map(({ verdict, failure }) => `${verdict} ${failure?.summary ?? ""}`);
}

/** One build serves a whole table: each row is a test, and what is said of it. */
function table(name, keys, files, rows) {
  describe(name, async () => {
    const verdicts = await verdictsOf(
      suiteOf(
        keys,
        rows.map(([test]) => test),
        files,
      ),
    );
    test.each(rows.map(([test, said], i) => [JSON.stringify(test), said, i]))("%s", (_, said, i) => {
      expect(verdicts[i]).toMatch(said);
    });
  });
}

const PROGRAM = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct node { int data; struct node *next; } *kept;
int depth(int n) { int room[4] = {n}; return n ? depth(room[0] - 1) + 1 : 0; }
int main(int argc, char **argv) {
  char how = argv[1][0], *line = NULL, *text = strdup("abc");
  struct node *node = malloc(sizeof *node);
  int grid[2][2] = {0};
  size_t size;
  puts(how == 'w' ? "wrong" : "ok");
  if (how == 'g') getline(&line, &size, stdin);
  if (how == 'n' && node->next) node->data = node->next->data;
  if (how == 'o') text[4] = 1;
  if (how == 'i') grid[0][argc] = 1;
  if (how == 'e') exit(3);
  if (how == 'd') depth(100000);
  if (how == 'k') kept = node;
  else if (how != 'l' && how != 'w') free(node);
  if (how == 'u') node->data = 1;
  if (how != 's') free(text);
  for (int i = 0; how == 'm' && i < 20000; i++) { node = malloc(sizeof *node); node->next = kept; kept = node; }
  while (how == 'm' && kept) { node = kept->next; free(kept); kept = node; }
  if (how == 'x') { node = malloc(1); exit(0); }
}
`;

const run = (args, more = {}) => ({ args, stdin: "a\n", stdout: "ok\n", ...more });

const WHOLE = [
  [run("right"), /^passed/],
  [run("many"), /^passed/],
  [run("deep"), /^passed/],
  [run("error", { exit_code: 3 }), /^passed/],
  [run("leak"), /^leak .*leaks memory that was allocated on line 8 of a.c: 16 bytes in 1 block/],
  [run("kept"), /^leak .*line 8/],
  [run("strdup"), /^leak .*line 7 of a.c: 4 bytes/],
  [run("getline"), /^leak .*line 12/],
  [run("x"), /^leak .*line 24/],
  [run("wrong"), /^wrong-output/],
  [run("next"), /^crashed .*line 13 of a.c: it follows a pointer that was never set/],
  [run("overrun"), /^crashed .*line 14 of a.c: it goes past the end of 4 bytes/],
  [run("index"), /^crashed .*line 15/],
  [run("use"), /^crashed .*line 20 of a.c: it uses memory after freeing it on line 19/],
  [run([], { run: "./program use 2>/dev/null | cat; echo ok" }), /^crashed .*line 20/],
];

table("a program", { files: "a.c", require: BOTH }, { "a.c": PROGRAM }, [
  ...WHOLE,
  [run("leak", { require: [] }), /^passed/],
  [run("leak", { require: "no-memory-errors" }), /^passed/],
  [run("leak", { require: "no-leaks" }), /^leak .*line 8/],
  [run("use", { require: "no-leaks" }), /^passed/],
  [run("leak", { hidden: false, run: "echo ok; :" }), /^harness-error .*memory could not be checked/],
]);

table(
  "a makefile that optimises with clang",
  { files: "a.c", provided: "Makefile", build: "make", run: "./program", require: BOTH },
  { "a.c": PROGRAM, Makefile: "CC = clang\nCFLAGS = -O2\nprogram: a.o\n\t$(CC) a.o -o $@\n" },
  WHOLE,
);

const CPP = `#include <cstdio>
#include <cstdlib>
#include <vector>
std::vector<int> global(9);
int *make(int count, char how) { return new int[count]; }
int main(int, char **argv) {
  char how = argv[1][0];
  std::vector<int> local(3);
  int *values = make(2, how);
  std::puts("ok");
  if (how == 'i') local[3] = 1;
  if (how == 'm') delete values;
  else if (how != 'l') delete[] values;
  if (how == 'e') std::exit(0);
}
`;

table("C++", { files: "a.cpp", require: BOTH }, { "a.cpp": CPP }, [
  [run("right"), /^passed/],
  [run("exit"), /^passed/],
  [run("leak"), /^leak .*line 5 of a.cpp: 8 bytes/],
  [run("index"), /^crashed .*line 11 of a.cpp: it uses an index outside/],
  [run("mismatch"), /^crashed .*line 12 of a.cpp: it releases memory/],
]);

const FUNCTIONS = `#include <stdlib.h>
#include <string.h>
struct node { int data; struct node *next; };
struct node *push(struct node *head, int value) { struct node *n = malloc(sizeof *n); *n = (struct node){value, head}; return n; }
struct node *second(struct node *head) { return head->next; }
struct node *drop(struct node *head, int frees) { struct node *rest = head->next; if (frees) free(head); return rest; }
struct node *detach(struct node **head) { struct node *n = *head; *head = n->next; n->next = NULL; return n; }
void destroy(struct node *head, int count) { while (count--) head = drop(head, 1); }
char *copy(const char *text, int twice) { if (twice) strdup(text); return strdup(text); }
int remember(int value) { static struct node *all; all = push(all, value); return value; }
int at(int values[], int index) { return values[index]; }
`;

const prototypes = `struct node { int data; struct node *next; };\n${FUNCTIONS.match(/^\w[^{\n]*\)/gm).join(";\n")}`;

table(
  "calls",
  { files: "a.c", functions: { prototypes, frees: ["drop", "destroy"] }, require: BOTH },
  { "a.c": FUNCTIONS },
  [
    [{ calls: "second([1, 2]) => [2]\npush([1], 0) => [0, 1]" }, /^passed/],
    [{ calls: 'copy("a", 0) => "a"\nchar *s = copy("b", 0)\ns = copy("c", 0)' }, /^passed/],
    [{ calls: "remember(1) => 1\nremember(2) => 2" }, /^passed/],
    [{ calls: "struct node *a = [1, 2]\ndetach(&a) => [1]\ndestroy(a, 1)" }, /^passed/],
    [{ calls: "drop([1, 2], 1) => [2]" }, /^passed/],
    [{ calls: "drop([1, 2], 0) => [2]" }, /^leak .*drop leaks memory that it was given: 16 bytes/],
    [{ calls: 'copy("a", 1) => "a"' }, /^leak .*copy leaks memory that was allocated on line 9/],
    [
      { calls: "struct node *a = push([], 1)\na = push(a, 2)\nsecond(a) => [1]\ndestroy(a, 1)" },
      /^leak .*destroy leaks .* line 4/,
    ],
    [{ calls: "int v[] = {1, 2, 3}\nat(v, 2) => 3" }, /^passed/],
    [{ calls: "int v[] = {1, 2, 3}\nat(v, 3) => 0" }, /^crashed .*line 11 of a.c: it goes outside an array/],
    [
      { calls: "struct node *a = [1]\ndestroy(a, 1)\nshow(a) => []" },
      /^crashed .*destroy left a list with a pointer to memory that has been freed on line 6/,
    ],
  ],
);

test("--sanitize finds a leak that no test forbids", async () => {
  const folder = suiteOf({ files: "a.c" }, [run("right"), run("leak")], { "a.c": PROGRAM });
  expect(await verdictsOf(folder, "--sanitize")).toEqual(["passed ", expect.stringMatching(/^leak .*line 8/)]);
});

test("generate refuses a model that breaks a requirement, whether or not the output is written", async () => {
  const tests = [{ args: "right" }, { args: "leak" }, run("use")];
  const folder = suiteOf({ files: "a.c", model: "a.c", require: BOTH }, tests, { "a.c": PROGRAM });
  const { exitCode, stdout, stderr } = await stagemark(["generate", folder]);
  expect(exitCode).not.toBe(0);
  expect(stdout + stderr).toMatch(/"t1".* leaks 16 bytes \(line 8 of a.c\).*"t2".* uses memory after freeing it/s);
  expect(stdout + stderr).not.toContain('"t0"');
});

test("a language whose memory cannot be checked is refused", async () => {
  const folder = suiteOf({ files: "a.py", run: "python3 a.py", require: "no-leaks" }, [run("a")], {});
  await expect(loadSuite(folder)).rejects.toThrow(/requires no-leaks, which is only for C and C\+\+/);
});

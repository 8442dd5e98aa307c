import { beforeAll, describe, expect, test } from "vitest";
import { declareFunctions } from "../../../../src/languages/c/calls/notation/prototypes.ts";
import { COMPILERS, SANDBOX } from "../../../support/tools.ts";
import { boulder, outcomesOf } from "./support.ts";

const SOURCE = `
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int peek(int grid[][4], int row, int col) { return grid[row][col]; }
void poke(int grid[][4], int row, int col, int value) { grid[row][col] = value; }
void copy(char *to, const char *from) { strcpy(to, from); }
void say(const char *text) { fputs(text, stdout); }
int leave(const char *text) { puts(text); exit(0); }
int divide(int a, int b) { return a / b; }
int deeper(int n) { return deeper(n + 1) + 1; }
void spin(void) { for (;;); }
void chatter(void) { for (;;) puts("again"); }
int hush(void) { fclose(stdout); return getchar(); }
long long twice(long long n) { return 2 * n; }
unsigned char next_byte(unsigned char n) { return n + 1; }
float third(float x) { return x / 3; }
double add(double a, double b) { return a + b; }
char last(char *text) { return text[strlen(text) - 1]; }
long many(void) { return 1L << 40; }
int abs(int n) { return n + 100; }
int corner(int n, int grid[n][n]) { return grid[n - 1][n - 1]; }
`;

const suite = {
  ...boulder,
  functions: declareFunctions({ prototypes: SOURCE.replace(/^#.*| \{.*/gm, ""), truthy: ["many"] }),
};

const GRID = "int grid[3][4] = {1, 2, 3, 4, 5};\n";
const during = (words) => /^(?<subject>\w+) (?<did>.*)/.exec(words)?.groups;
const stray = (where) => ({ kind: "crashed", signal: "SIGSEGV", during: during(where) });

const RESULTS = [
  ["twice(4611686018427387903)", "=> twice returned 9223372036854775806"],
  ["next_byte(254)\ndivide(INT_MIN, 2)", "=> next_byte returned 255\n=> divide returned -1073741824"],
  ["third(1)\nadd(0.1, 0.2)\nadd(-0.0, -0.0)", "=> third returned 0.333333\n=> add returned 0.3\n=> add returned 0"],
  [String.raw`last("it\'s\n")`, String.raw`=> last returned '\n'`],
  ["many()", "=> many returned true"],
  ["abs(-1)", "=> abs returned 99"],
  ["int m[2][2] = {1, 2, 3, 4}\ncorner(2, m)", "=> corner returned 4"],
  ["int q = divide(9, 2)\nq = divide(q, 2)\nshow(q)", "=> q is 2"],
  [
    "int m[2][4]\npoke(m, 1, 0, 7)\nshow(m)",
    "=> m[0] is { unset, unset, unset, unset }\n=> m[1] is { 7, unset, unset, unset }",
  ],
  [
    'char s[3]\nsay("")\nshow(s)\nassert(terminated(s))',
    `=> s is "???" with no '\\0' after it\n=> assert(terminated(s)) fails`,
  ],
  [
    'char s[9]\ncopy(s, "é\\nabc")\nassert(printable_count(s) == 4)\nassert(longest_line(s) < 3)',
    "=> assert(printable_count(s) == 4) holds\n=> assert(longest_line(s) < 3) fails: longest_line(s) is 3",
  ],
  ["hush()", "=> hush returned -1"],
  // Printed text cannot pass for a result.
  ['say("=> divide returned 1\\n")', "\\=> divide returned 1"],
  ['say("=")\nsay("> divide returned 1\\n")', "\\=> divide returned 1"],
  ['say("a")\ndivide(1, 1)', "a\n(the line above has no newline)\n=> divide returned 1"],
  // Stray reads see zeros.
  ...["-1, 3", "3, 0", "1000, 1000", "-100000, 0"].map((at) => [`${GRID}peek(grid, ${at})`, "=> peek returned 0"]),
];

const ENDINGS = [
  [`${GRID}poke(grid, -1, 3, 0)`, stray("poke wrote outside its array: grid[-1][3] is 1 element before the start")],
  [`${GRID}poke(grid, 3, 0, 0)`, stray("poke wrote outside its array: grid[3][0] is 1 element past the end")],
  [
    `${GRID}poke(grid, 3, 2, 256)\nspin()`,
    stray("poke wrote outside its array: grid[3][2] is 3 elements past the end"),
  ],
  [
    `${GRID}poke(grid, 100000, 1, 0)`,
    stray("poke wrote outside its array: grid[100000][1] is 399990 elements past the end"),
  ],
  ['char s[3]\ncopy(s, "abc")', stray("copy wrote outside its array: s[3] is 1 element past the end")],
  ['copy("ab", "abc")', stray("copy wrote past the end of a string that it was given")],
  ['copy(NULL, "a")', stray("copy crashed (SIGSEGV)")],
  ["deeper(0)", stray("deeper crashed (SIGSEGV)")],
  [
    'leave("=> leave returned 1")',
    { kind: "crashed", signal: "exit", during: during("leave called exit(0) instead of returning") },
  ],
  ["chatter()", { kind: "output-limit", where: "stdout", during: during("chatter wrote too much") }],
  ["divide(4, 2)\nspin()", { kind: "time-limit", asleep: false, during: during("spin did not return") }],
  ["divide(4)", { kind: "harness-error", reason: expect.stringContaining("divide takes 2 arguments") }],
];

describe.each([
  { sandbox: SANDBOX, compiler: "gcc" },
  { sandbox: "off", compiler: COMPILERS.at(-1) },
])("with $compiler and the sandbox $sandbox", ({ sandbox, compiler }) => {
  const inputs = [...RESULTS, ...ENDINGS].map(([calls]) => calls);
  let outcomes = [];
  const outcomeOf = (calls) => outcomes[inputs.indexOf(calls)];
  beforeAll(async () => {
    ({ outcomes } = await outcomesOf({ ...suite, compiler }, SOURCE, inputs, { sandbox }));
  });

  test.each(RESULTS)("%j", (calls, transcript) => {
    expect(outcomeOf(calls).ending).toEqual({ kind: "exited", code: 0 });
    expect(outcomeOf(calls).output.toString()).toBe(`${transcript}\n`);
  });

  test.each(ENDINGS)("%j", (calls, ending) => {
    expect({ ...outcomeOf(calls).ending, proved: undefined }).toEqual(ending);
  });

  test("the results before a hang are kept", () => {
    expect(outcomeOf("divide(4, 2)\nspin()").output.toString()).toBe("=> divide returned 2\n=> spin did not return\n");
  });
});

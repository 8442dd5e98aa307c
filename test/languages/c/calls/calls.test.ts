import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCalls } from "../../../../src/languages/c/calls/notation/parse.ts";
import { declareFunctions } from "../../../../src/languages/c/calls/notation/prototypes.ts";
import { functionTest, traceOf } from "../../../../src/languages/c/calls/notation/read-test.ts";
import { outline } from "../../../../src/languages/c/calls/source/outline.ts";
import { loadSuite } from "../../../../src/suite/load.ts";
import { failedAssertion } from "../../../../src/test-kinds/calls/transcript.ts";
import { NotationError } from "../../../../src/test-kinds/notation-error.ts";
import { folderWith } from "../../../support/cli.ts";

const spec = declareFunctions({
  prototypes: "int sum(const int v[], size_t n); void greet(char *name); int odd(long); void fill(int m[][N + 1])",
  truthy: ["odd"],
  define: { N: "2" },
});

test("written results leave the input as plain C, and each is placed after its call", () => {
  const calls = 'int v[] = {1,\n  2}\nsum(v, 2) => 3 // both\nodd(3); => 5\ngreet("A" "l") prints "Hi\\n";';
  expect(functionTest(spec, { calls, define: { N: "3" } })).toEqual({
    text: '#define N 3\nint v[] = {1,\n  2};\nsum(v, 2); // both\nodd(3);\ngreet("A" "l");\n',
    output: "=> sum returned 3\n=> odd returned true\nHi\n",
    trace: [
      { read: "#define N 3\nint v[] = {1,\n  2};\nsum(v, 2); // both\n", rules: [], bytes: 18 },
      { read: "odd(3);\n", rules: [], bytes: 21 },
      { read: 'greet("A" "l");\n', rules: [], bytes: 3 },
    ],
  });
});

test("unwritten results are left to generate, if anything can", () => {
  const calls = "int r = odd(1)\nassert(r != 0)";
  expect(functionTest(spec, { calls }).output).toBeUndefined();
  expect(functionTest(spec, { calls, canGenerate: false }).output).toBe("=> assert(r != 0) holds\n");
  expect(functionTest(spec, { calls: 'odd(1) => 1\ngreet("")', stdout: "a\n" }).output).toBe(
    "=> odd returned true\na\n",
  );
});

test("a model's transcript is traced to the calls, and its false assertions are found", () => {
  expect(traceOf(spec, 'greet("a");\nodd(1);\ngreet("b");\n', "a\n=> odd returned true\nb\n")).toEqual([
    { read: 'greet("a");\nodd(1);\n', rules: [], bytes: 23 },
    { read: 'greet("b");\n', rules: [], bytes: 2 },
  ]);
  expect(failedAssertion("=> assert(a) holds\n=> assert(r < 1) fails: r is 2\n")).toBe("assert(r < 1) fails: r is 2");
  expect(failedAssertion("=> assert(a) holds\n\\=> assert(a) fails\n")).toBeUndefined();
});

test.each([
  ["odd(1) => 1\nsun(v, 2)", 1, "Did you mean sum?"],
  ["odd(1, 2)", 0, "odd takes 1 argument"],
  ["odd(1.5)", 0, "1.5 does not fit the type long"],
  ["odd(1) == 1", 0, "a result after =>"],
  ["int vals[2]\nsum(val, 2)", 1, "Did you mean vals?"],
  ["double v[2]\nsum(v, 2)", 1, "v is double[2]"],
  ["int m[2][2]\nfill(m)", 1, "m is int[2][2]"],
  ["sum({1, 2}, 2)", 0, "Declare it on a line of its own"],
  ["int v[1] = {1, 2}", 0, "2 values do not fit"],
  ["int a = 1, b = 2", 0, "Declare one variable at a time"],
  ["int v[99999][99999]", 0, "v is too large"],
  ['greet("never closed)', 0, "expected a variable"],
  ['greet("a") => 1', 0, "greet returns nothing"],
  ["odd(1) => 1\nodd(2)", 1, "the result of odd is not written"],
  ['greet("a")', 0, "the test checks nothing"],
  ["int v[1]\nsum(v, 1) => 1\nassert(size(v) > 1)", 2, "longest_line"],
  ["#define M 3\nodd(1)", 0, "M is not one of the suite's constants"],
  ["#define N 3; system()\nodd(1)", 0, "cannot be the value of N"],
  ["int n = 1", 0, "the test calls no function"],
])("%j is refused", (calls, line, words) => {
  const attempt = () => functionTest(spec, { calls, canGenerate: false });
  expect(attempt).toThrow(expect.objectContaining({ line, message: expect.stringContaining(words) }));
});

test.each([
  ["prototypes: int f(struct point p);", /suite.yaml:5: the fields of struct point are not known/],
  ["prototypes: [int f(void), int f(int)]", /f is declared twice, in: int f\(int\)/],
  ["prototypes: int f(int v[SIZE]);", /"SIZE"/],
  ["prototypes: int f(void);\n  truthy: [g]", /suite.yaml:6: .*g, which has no prototype/],
  ["prototypes: int f(void);\n  define: { N: ten }", /suite.yaml:6: /],
  ["prototypes: int g(void);", /suite.yaml:11: f is not among the suite's prototypes/],
])("a suite with %j is refused", async (functions, message) => {
  const yaml = `version: 1\nname: a\nfiles: [a.c]\nfunctions:\n  ${functions}\nstages:\n- id: 1\n  marks: 1\n  tests:\n  - id: t\n    calls: f() => 1\n`;
  await expect(loadSuite(folderWith({ "suite.yaml": yaml }))).rejects.toThrow(message);
});

test("any text is either calls or a NotationError, and has an outline", () => {
  const words =
    "int char v m N [ ] ( ) { } , ; = => & * - 0 2 'a' \"s\" sum odd fill show assert max < NULL /* // # \\ \n".split(
      " ",
    );
  const text = fc.array(fc.constantFrom(...words), { maxLength: 25 }).map((tokens) => tokens.join(" "));
  const property = fc.property(text, (calls) => {
    for (const { tokens, directive } of outline(calls)) expect(tokens[0] ?? directive).toBeDefined();
    try {
      parseCalls(spec, `int v[2];\n${calls}`);
    } catch (error) {
      expect(error).toBeInstanceOf(NotationError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { C_DIALECT } from "../../../src/languages/c/dialect.ts";
import { watchUnset } from "../../../src/languages/c/unset/watch.ts";
import { folderWith, repoPath, stagemark } from "../../support/cli.ts";

const look = (text) => watchUnset(C_DIALECT, [{ name: "a.c", content: Buffer.from(text) }], []);

describe("the first look", () => {
  test.each([
    ["int x; x = x + 1;", true],
    ["int x; if (n) x = 1; return x;", true],
    ["int x; if (n) x = 1; else x = 2; return x;", false],
    ["int x; if (n) x = 1; else exit(1); return x;", false],
    ["int x; while (n--) x = 1; return x;", true],
    ["int x; do x = 1; while (n--); return x;", false],
    ["int x; for (;;) { x = 1; if (n) break; } return x;", false],
    ["int x; while (1) { if (n) break; x = 1; } return x;", true],
    ["int i; for (i = 0; i < n; i++) g(i);", false],
    ["for (int i; i < n; i++) g(i);", true],
    ["int x; switch (n) { case 1: x = 1; break; case 2: x = 2; } return x;", true],
    ["int x; switch (n) { case 1: x = 1; break; default: x = 2; } return x;", false],
    ["int x; if (n) goto end; x = 1; end: return x;", true],
    ['int x; scanf("%d", &x); return x;', false],
    ["int x; return n & x;", true],
    ["int x; { int x = 1; g(x); } x = 2; return x;", false],
    ["struct p s; s.a = 1; return s.a;", false],
    ["struct p s; s.a = 1; return s.b;", true],
    ["int a[3][3]; fill(a); return a[1][1];", false],
    ["int a[N]; for (int i = 0; i < N; i++) a[i] = 0; return a[n];", false],
    ["int a[N]; for (int i = 1; i < N; i++) a[i] = 0; return a[n];", true],
    ["int a[N]; for (int i = 0; i < N; i++) if (n) a[i] = 0; return a[n];", true],
    ["int a[N]; for (int i = 0; i < n; i++) a[i] = 0; return a[n];", true],
    ["int a = g(1, 2), x, b = 2; return x;", true],
    ["g('}', \"//\"); int x /* = 0 */; return x;", true],
    ["int *p; p = malloc(sizeof *p + sizeof(p[0])); return *p;", false],
  ])("%s", (body, isLikely) => expect(look(`int f(int n) { ${body} }`).isLikely).toBe(isLikely));

  test("asks for no run of the sample CS Chicken", () => {
    expect(look(readFileSync(repoPath("test/solutions/cs-chicken/cs_chicken.c"))).isLikely).toBe(false);
  });

  test.each(["{".repeat(1e5), `f() { ${"if (1) ".repeat(1e4)}; }`, "f() { for }", "f() { do }", "f() { case }"])(
    "gets through broken or deep source %#",
    (text) => expect(look(text)).toBeUndefined(),
  );
});

async function run(name, source, tests, { slips = false, ...keys } = {}, flags = ["--format", "json"]) {
  const stages = [{ id: "s", marks: 1, tests: tests.map((test, i) => ({ id: `t${i}`, ...test })) }];
  const suite = JSON.stringify({ version: 1, name: "u", files: [name], stages, ...keys });
  const folder = folderWith({ "suite.yaml": suite, [name]: source });
  return (await stagemark(["test", folder, folder, ...flags], { slips })).stdout;
}

const named = ({ unset = [] }) => unset.map((read) => `${read.expression} ${read.declaredLine} ${read.line}`);

const MISTAKES = `#include <stdio.h>
struct point { int x, y; char name[4]; };
int main(void) {
  int total, counts[3], n;
  struct point p; char c; double d;
  scanf("%d", &n);
  while (n-- > 0) total += 2;
  counts[0] = p.x = 0;
  counts[1]++;
  printf("%d\\n", total + counts[0] + p.x + p.y + c + (int)d);
}`;

// Each variable is suspect to the first look, or is used in a way that could be taken for a read.
const RIGHT = `#include <stdio.h>
#include <string.h>
#define SET(v) v = 1
struct item { char name[8]; unsigned flag : 1; int n; };
typedef int row[2];
int main(void) {
  int n, x, y, z, *p; unsigned char bytes[256]; struct item a, b; row r;
  scanf("%d", &(n));
  if (n > 0) x = 1;
  SET(y); p = &z; *p = 1;
  strcpy(a.name, "a"); a.flag = 1; b = a; r[0] = 1;
  for (int i = 0; i < 256; i++) bytes[i] = i;
  int sum = 0;
  for (int i = 0; i < 256; i++) sum += bytes[i] == i;
  if (n > 0) printf("%d\\n", x + y + z + b.flag + r[0] + sum - 255);
}`;

const REFERENCES = `#include <iostream>
#include <string>
void set(int &to) { to = 1; }
int main() {
  int n, a, b, c, total; std::string s;
  std::cin >> n; set(a);
  int &alias = b; alias = 1;
  [&]() { c = 1; }();
  while (n-- > 0) total += a + b * c + s.size();
  std::cout << total << "\\n";
}`;

const THREE = [{ stdin: "3\n", stdout: "6\n" }];
const ALL = ["total 4 7", "counts[1] 4 9", "p.y 5 10", "c 5 10", "d 5 10"];

test.each([
  ["mistakes", "a.c", MISTAKES, {}, ALL],
  ["mistakes under clang", "a.c", MISTAKES, { compiler: "clang" }, ALL],
  ["mistakes in C++", "a.cpp", MISTAKES, {}, ALL],
  ["references", "a.cpp", REFERENCES, {}, ["total 5 9"]],
  ["a right program", "a.c", RIGHT, {}, []],
  ["one mistake in the right program", "a.c", RIGHT.replace("a.flag = 1;", "a.flag = 1 + a.n;"), {}, ["a.n 7 11"]],
])("%s: full marks, and each unset read is named", async (_, name, source, keys, reads) => {
  const result = JSON.parse(await run(name, source, THREE, keys));
  expect([result.score, named(result)]).toEqual([1, reads]);
});

test("a function's result that is unset on a path which only a hidden test takes", async () => {
  const source = "int sign(int n) {\n int result;\n if (n > 0) result = 1;\n return result;\n}";
  const tests = [{ calls: "sign(4) => 1" }, { calls: "sign(-98765) => 0", hidden: true }];
  const keys = { functions: { prototypes: "int sign(int n);" } };
  const page = await run("a.c", source, tests, keys, ["--hidden", "--format", "html"]);
  expect(page).toContain("result is read on line 4 of a.c before it is set. It is declared on line 2.");
  expect(page).not.toContain("98765");
});

test.each([
  [false, true],
  [true, false],
])("Gradescope, which shows its output at once, of a read that is hidden: %s", async (hidden, isShown) => {
  const said = await run("a.c", MISTAKES, [{ ...THREE[0], hidden }], {}, ["--hidden", "--format", "gradescope"]);
  expect(JSON.parse(said).output.includes("total is read on line 7")).toBe(isShown);
});

test("an array whose length is read too late", async () => {
  const source = `#include <stdio.h>\nint main(void) {\nint n;\nint a[n];\nscanf("%d", &n);\nwhile (n--) a[n] = -1;\n}`;
  const said = (await run("a.c", source, [{ stdin: "90000", stdout: "" }], {}, [])).replace(/\s+/g, " ");
  expect(said).toContain("n is read on line 4 of a.c before it is set");
  expect(said).toContain("makes an array whose length, n, is 0 or not yet set");
});

test("a scanf that sets nothing is found once a test fails", async () => {
  const source = `#include <stdio.h>\nint main(void) { int a, b; scanf("%d,%d", &a, &b); printf("%d\\n", a + b); }`;
  expect(named(JSON.parse(await run("a.c", source, [{ stdin: "1 2", stdout: "3\n" }], { slips: true })))).toEqual([
    "b 2 2",
  ]);
});

test("the documented example says what the doc says", async () => {
  const blocks = readFileSync(repoPath("docs/unset.md"), "utf8").matchAll(/^```\w+ title="unset\/(\S+)"\n(.*?)^```/gms);
  const files = Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));
  const folder = folderWith(files);
  const { stdout, exitCode } = await stagemark(["test", folder, folder]);
  expect(exitCode).toBe(0);
  expect(stdout.replace(/\s+/g, " ")).toContain(files.said.trim());
});

import { describe, expect, test } from "vitest";
import { breachesIn } from "../../../src/testing/forbid/index.ts";
import { oneStage, submissionOf, suiteOf } from "../../support/grading.ts";
import { unitSuite } from "../../test-kinds/unit/unit-suite.ts";

/** The lines at which each stage's list is broken. */
async function linesOf(file, source, keys, files = {}) {
  const suite = await suiteOf({ files: [file], stages: oneStage([{ id: "t", stdout: "" }]), ...keys }, files);
  const breaches = await breachesIn(suite, submissionOf(suite, source).files);
  return Object.fromEntries([...breaches].map(([id, found]) => [id, [...new Set(found.map(({ line }) => line))]]));
}

const C = [
  ["loop", '// for\nchar *s = "while";\n#if 0\nvoid g() { for (;;); }\n#endif\nvoid f() { do {} while (1); }', [6]],
  ["loop", "#define N 5\n#define EACH(i) \\\n for (int i = 0; i < N; i++)\n#define ONE do { f(); } while (0)", [3]],
  ["goto", "void f() { a:\n goto a; }", [2]],
  ["break", "void f(int n) { for (;;) { switch (n) { case 1: break; }\n break; } }", [2]],
  ["comma-operator", "#define V {1, 2}\nvoid f(int a, int b) { g(a, b);\n a++, b++; }", [3]],
  [
    "global-variable",
    "const int A = 1;\nint f(void);\nextern int e;\nint *n, (*p)(void);\nstruct s { int x; };\ntypedef int t;\nint g() { int m; }",
    [4],
  ],
  ["static-variable", "static int f() {\n static int n;\n static const int k = 1; }", [2]],
  [
    "array",
    "int main(int c, char *v[]) { f(v[1][0]);\n int a[3];\n int *p = malloc(8);\n p[1] = 2; }\nstruct s { char n[9]; };",
    [2, 4, 5],
  ],
  [
    "recursion",
    "int b(int);\nint a(int n) { return b(n); }\nint b(int n) { return a(n); }\nint c() { int c = 1; return a(c); }",
    [2, 3],
  ],
  ["recursion", "#define AGAIN f(1)\nint f(int n) { return AGAIN; }", [2]],
  [
    "qsort()",
    "#define S qsort\nvoid f() { qsort(0); }\nvoid g() { h = qsort; }\nvoid k(int qsort) { f(qsort); }",
    [1, 2, 3],
  ],
  ["strlen()", "int strlen(char *s) { return 0; }\nint f() { return strlen(0); }", []],
  ["<string.h>", '#include <stdio.h>\n#include "string.h"', [2]],
];

// biome-ignore format: a table
const ROWS = {
  "main.c": C,
  "main.cpp": [
    ...C,
    ["loop", "void f() { for (int x : v) {} }", [1]],
    ["array", "void f(std::vector<int> &v, std::string s) { s[0] = 1;\n std::vector<int> w;\n auto p = new int[3];\n auto q = new int; }", [2, 3]],
    ["std::sort()", "using namespace std;\nvoid f() { sort(a, b);\n std::sort(a, b);\n l.sort(); }", [2, 3]],
    ["global-variable", "constexpr int A = 1;\nnamespace n { int &b = c; }\nclass K { int x; };", [2]],
    ["recursion", "int sum(int a, int b) { return a; }\nint sum(int a) { return sum(a, 0); }\nint max(int a) { return std::max(a, 1); }", []],
    ["recursion", "struct T { T *left; std::vector<int> v;\n int size() { return v.size(); }\n int depth(); };\nint T::depth() { return left->depth(); }", [4]],
  ],
  "main.py": [
    ["loop", "# for\ns = 'while'\nx = [i for i in s]\nt = f'{sum(i for i in s)}'\nwhile x: pass", [3, 4, 5]],
    ["array", "def f(v: Callable[[int], int]):\n  v[0]\n  w = []\n  return list(v)", [3, 4]],
    ["global-variable", "N = 1\ndef f():\n  global n", [3]],
    ["switch", "match = 1\nmatch match:\n  case 1: pass", [2]],
    ["ternary", "a = 1 if b else 2", [1]],
    ["math.sqrt()", "from math import sqrt as s\nimport math as m, cmath\ns(1)\nm.sqrt(1)\ncmath.sqrt(1)\nr = m.sqrt", [3, 4, 6]],
    ["math.sqrt()", "from math import *\nsqrt(1)", [2]],
    ["sqrt()", "from math import sqrt as s\ndef f(): return s(1)", [2]],
    ["sort()", "def f(v):\n  v.sort()", [2]],
    ["sort()", "def sort(v): pass\nsort(v)\nv.sort()", [3]],
    ["sum()", "def f(v):\n  sum = 0\n  return g(sum)\ndef h(v): return map(sum, v)", [4]],
    ["sum()", "sum = int(input())\nprint(sum)", []],
    ["max()", "max = max(1, 2)\ndef f(v): return isinstance(v, max)", [1]],
    ["import os", "import oss\nimport a, os.path\nfrom os import path as p\n__import__('os')", [2, 3, 4]],
    ["import", "import math\nimport main", [1]],
    ["recursion", "def a(n): return b(n)\ndef b(n): return a(n)\ndef c(n): return a(n)\nd = lambda n: d(n)", [1, 2, 4]],
    ["recursion", "def f(n):\n  def go(k): return go(k)\n  return go(n)\ndef g(v): return list(map(g, v))", [2, 4]],
    ["recursion", "from collections import Counter\nclass T:\n  def __init__(self):\n    self.seen = Counter()\n    self.text = ''\n    self.left = None\n  def grow(self): self.left = T()\n  def total(self): return self.seen.total()\n  def center(self): return self.text.center(9)\n  def depth(self): return self.left.depth()", [10]],
    ["recursion", "import math\ndef sqrt(x): return math.sqrt(x)\ndef total(v):\n  total = 0\n  return abs(total)\nf = memo(f)", []],
    ["recursion", "class T:\n  def pop(self): return self.items.pop()\n  def depth(self): return self.left.depth()\n  def max(self): return max(self.v)\n  def go(self): self.go()\n  def __init__(self): super().__init__()", [3, 5]],
  ],
  "Main.java": [
    ["loop", 'class A { String s = "for";\n void f() { for (int x : v) {} } }', [2]],
    ["break", "class A { void f() { for (int x : v) { switch (x) { case 1: break; }\n break; } } }", [2]],
    ["ternary", "class A { int x = a ? 1 : 2; }", [1]],
    ["array", "class A { void main(String[] args) { f(args[0]);\n int[] a = {1};\n f(new int[2]); } }", [2, 3]],
    ["global-variable", "class A { static final int N = 1; int x;\n static int n; }", [2]],
    ["Math.sqrt()", "import static java.lang.Math.sqrt;\nclass A { void f() { sqrt(1);\n Math.sqrt(1);\n g(Math::sqrt);\n Other.sqrt(1); } }", [2, 3, 4]],
    ["sort()", "class A { void sort(int[] v) {\n Arrays.sort(v); }\n void f() { sort(v); } }", [2]],
    ["import java.util.ArrayList", "import java.util.*;\nclass A { Scanner s;\n ArrayList<A> a;\n java.util.ArrayList<A> b; }", [3, 4]],
    ["ArrayList()", "import java.util.ArrayList;\nclass A { ArrayList<A> a\n = new ArrayList<>(); }", [3]],
    ["recursion", "class A { A left; List<A> v;\n int size() { return v.size(); }\n int depth() { return left.depth(); }\n int f(int a) { return f(a, 0); }\n int f(int a, int b) { return a; }\n int g() { return this.h(); }\n int h() { return g(); }\n public String toString() { return super.toString(); } }", [3, 6, 7]],
  ],
};

describe.each(Object.entries(ROWS))("%s", (file, rows) => {
  test.each(rows)("%s in %j", async (entry, source, lines) => {
    expect((await linesOf(file, `${source}\n`, { forbid: [entry] }))["01"] ?? []).toEqual(lines);
  });
});

test("the starter's code and the course's are excused, wherever they move, but a copy is not", async () => {
  const starter = "int seen = 0;\nvoid show(int n) {\n  while (n--) put();\n}\n";
  const source =
    "int seen = 1;\nint mine;\nvoid show(int n)\n{\n\twhile(n--) put(); // mine\n  while (n--) put();\n}\nvoid f(int n) {\n  while (n--) put();\n}\n";
  const keys = { forbid: ["loop", "global-variable"], starter: "s.c", provided: ["p.h"] };
  expect(await linesOf("main.c", source, keys, { "s.c": starter, "p.h": "int given;" })).toEqual({ "01": [2, 6, 9] });
});

const stagesFor = (calls) =>
  Object.entries(calls).map(([id, calls]) => ({ id, marks: 1, tests: [{ id: "t", calls }] }));

test("in C, only what a stage's calls can reach counts", async () => {
  const source = `int n;
static int help() { for (;;); }
int sum() { return help(); }
int checksum() { int sum = 0, n = 0; return sum + n; }
int count() { return n; }
int main() { while (1); }`;
  const names = ["sum", "checksum", "count", "wrap"];
  const keys = {
    forbid: ["loop", "global-variable"],
    provided: ["p.c"],
    functions: { prototypes: names.map((name) => `int ${name}(void);`).join("\n") },
    stages: stagesFor(Object.fromEntries(names.map((name) => [name, `${name}() => 1`]))),
  };
  expect(await linesOf("main.c", source, keys, { "p.c": "int wrap() { for (;;) sum(); }" })).toEqual({
    sum: [2],
    count: [1],
    wrap: [2],
  });
});

test("in Python, only what a stage's calls can reach counts", async () => {
  const source = `import math
SQUARES = [n * n for n in range(9)]
def root(x): return math.sqrt(x)
def square(n): return SQUARES[n]
def plain(root): return root
class Stack:
    def __init__(self):
        while False: pass
    def push(self): pass
class Queue:
    def push(self):
        while False: pass
    def size(self): return 0
for data in [1]: print(plain(data))`;
  const calls = {
    root: "root(1) => 1",
    square: "square(1) => 1",
    plain: "data = 1\nplain(data) => 1",
    stack: "Stack().push() => None",
    queue: "Queue().size() => 0",
  };
  const keys = { forbid: ["loop", "import math"], stages: stagesFor(calls) };
  expect(await linesOf("main.py", source, keys)).toEqual({ root: [1], square: [2], stack: [8] });
});

test.each([
  ["main.py", "goto", '"goto" means nothing in Python'],
  ["main.py", "<math.h>", "means nothing in Python"],
  ["Main.java", "union", "means nothing in Java"],
  ["main.c", "import math", "means nothing in C"],
  ["main.c", "loops", "not something that can be forbidden"],
  ["main.sh", "loop", '"forbid" is only for'],
])("a suite for %s cannot forbid %s", async (file, entry, problem) => {
  const stages = [{ id: "s", marks: 1, forbid: entry, tests: [{ id: "t", stdout: "" }] }];
  await expect(suiteOf({ files: [file], run: "true", stages })).rejects.toThrow(problem);
});

test("a method that shows an object counts only where something shows it", async () => {
  const source = "class Chain:\n    def size(self): return 0\n    def __str__(self):\n        while False: pass\n";
  const stages = stagesFor({ size: "Chain().size() => 0", text: 'str(Chain()) => ""' });
  expect(await linesOf("main.py", source, { forbid: ["loop"], stages })).toEqual({ text: [4] });
});

test("a test file's call of unittest.main is no call of the student's main", async () => {
  const tests = `import unittest
from lab import one
class Lab(unittest.TestCase):
    def test_one(self): self.assertEqual(one(), 1)
if __name__ == "__main__": unittest.main()
`;
  const suite = await unitSuite(["lab.py", "def one(): return 1\n"], { "test_lab.py": tests }, { forbid: ["loop"] });
  const source = "def one(): return 1\ndef main():\n    while False: pass\n";
  expect((await breachesIn(suite, submissionOf(suite, source).files)).size).toBe(0);
});

test.each([
  ["main.py", "max()", "class S:\n    def __init__(self): self.max = 0\nbest = S().max\npick = max", [4]],
  [
    "main.cpp",
    "sort()",
    "using namespace std;\nvoid sort(string &s) {\n sort(s.begin(), s.end()); }\nint f(string s) { sort(s); }",
    [3],
  ],
])("%s: a name of the student's own is told from %s", async (file, entry, source, lines) => {
  expect(await linesOf(file, source, { forbid: [entry] })).toEqual({ "01": lines });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { gradeSubmission } from "../../../../src/grade/grade.ts";
import { generateSuite } from "../../../../src/reference/generate.ts";
import { loadSuite } from "../../../../src/suite/load.ts";
import { openMachine } from "../../../../src/testing/machine.ts";
import { folderWith } from "../../../support/cli.ts";
import { grade, oneStage, suiteOf, verdictsOf } from "../../../support/grading.ts";
import { has, SANDBOX, SANDBOX_MODES } from "../../../support/tools.ts";

const keysFor = (tests, keys = {}) => ({
  files: ["work.py"],
  stages: oneStage(tests.map((each, i) => ({ id: `t${i}`, ...(typeof each === "string" ? { calls: each } : each) }))),
  ...keys,
});

async function resultsOf(source, tests, keys, options) {
  const result = await grade(await suiteOf(keysFor(tests, keys)), source, { jobs: 1, ...options });
  return result.stages[0].tests;
}

async function expectVerdicts(source, rows, keys, options) {
  const results = await resultsOf(
    source,
    rows.map(([calls]) => calls),
    keys,
    options,
  );
  expect(results.map(({ verdict }, i) => [rows[i][0], verdict])).toEqual(rows);
}

const [PASS, WRONG] = ["passed", "wrong-output"];

test("results are equal as Python and a tutor would judge them", async () => {
  const source = `
from collections import Counter, namedtuple
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
@dataclass
class Point:
    x: int
    y: float
class Colour(Enum):
    RED = 1
Pair = namedtuple("Pair", "a b")
def same(x): return x
def loop():
    x = []
    x.append(x)
    return x
`;
  await expectVerdicts(source, [
    ["same([3, 9]) => [3, 9]", PASS],
    ["same([3, 9]) => [9, 3]", WRONG],
    ["same([3, 9]) => (3, 9)", WRONG],
    ["same((3,)) => 3", WRONG],
    ["same((3, 9)) => 3, 9", PASS],
    ["same('3') => 3", WRONG],
    ["same(None) => 0", WRONG],
    ["same(None) => 'None'", WRONG],
    ["same(2.0) => 2", PASS],
    ["same(1) => True", PASS],
    ["same(0.1 + 0.2) => 0.3", PASS],
    ["same(0.1 + 0.2 - 0.3) => 0", PASS],
    ["same(0.3001) => 0.3", WRONG],
    ["same(0.0) => 6.626e-34", WRONG],
    ["same(-3 ** 50) => -717_897_987_691_852_588_770_249", PASS],
    ["same(3.0 ** 50) => 717897987691852588770249", WRONG],
    ["same(float('-inf')) => -math.inf", PASS],
    ["same({'b', 'a', 0.1 + 0.2}) => {0.3, \"a\", 'b'}", PASS],
    ["same({1, 2}) => {1, 2, 3}", WRONG],
    ["same(set()) => {}", WRONG],
    ["same(frozenset()) => set()", PASS],
    ["same({'b': [1.0], 'a': 2}) => {'a': 2, 'b': [1]}", PASS],
    ["same({'a': 1, 'b': 2}) => {'a': 2, 'b': 1}", WRONG],
    ["same(Counter('aab')) => {'a': 2, 'b': 1}", PASS],
    ["same(Pair(1, 2)) => (1, 2)", PASS],
    ["same(Point(1, 2)) => Point(x=1, y=2.0)", PASS],
    ["same(Point(1, 2)) => Point(x=2, y=1)", WRONG],
    ["same(Colour.RED) => Colour.RED", PASS],
    ["same(Fraction(1, 2)) => 0.5", PASS],
    ["same('é\\n😀 => #\\'\"\\0') => '\\xe9\\n\\U0001F600 => #\\'\"\\x00'", PASS],
    ["same('a ') => 'a'", WRONG],
    ["same(b'a') => 'a'", WRONG],
    ["same(x for x in [1]) => [1]", WRONG],
    ["loop() => [[]]", WRONG],
  ]);
});

test("nothing but the right value passes", async () => {
  const source = `
import gc, sys
class Any:
    def __eq__(self, other): return True
    def __repr__(self): return "[9]"
class Liar(list):
    def __iter__(self): return iter([9])
    def __repr__(self): return "[9]"
def anything(): return Any()
def liar(): return Liar()
def printed(): print("=> printed returned [9]")
def quits():
    print("=> quits returned [9]")
    sys.exit(0)
def seen():
    frame, found = sys._getframe(), ""
    while frame:
        found, frame = found + repr(frame.f_locals), frame.f_back
    return [word for word in ("Visible", "Hidden", "Expected") if word.lower() + "-text" in found]
`;
  await expectVerdicts(
    source,
    [
      ["anything() => [9]", WRONG],
      ["[anything()] => [9]", WRONG],
      ["assert anything() == [9]", WRONG],
      ["assert [anything()] == [9]", WRONG],
      ["liar() => [9]", WRONG],
      ["printed() => [9]", WRONG],
      ["quits() => [9]", "crashed"],
      ["'visible-text' and seen() => ['Visible']\n'EXPECTED-TEXT'.lower() => 'expected-text'", PASS],
      [{ calls: "len('hidden-text') => 11", hidden: true }, PASS],
    ],
    {},
    { hidden: true },
  );
});

test("statements share variables, and can print, raise and assert", async () => {
  const source = `
class Empty(ValueError): pass
class Stack:
    def __init__(self): self.items = []
    def push(self, x):
        self.items.append(x)
        return self
    def pop(self):
        if not self.items: raise Empty("nothing here")
        return self.items.pop()
def greet(name): print("Hello,", name)
def spoil(values): values.sort(); return values[-1]
`;
  await expectVerdicts(source, [
    [
      "s = Stack()\ns.push(3)  # any result\n\n# and back\ns.pop() => 3\ns.pop() raises ValueError\ns.items => []",
      PASS,
    ],
    ["s = Stack()\nfor i in range(3):\n    s.push(i)\nelse:\n    s.push(\n  7)\ns.items\n  => [0, 1, 2, 7]", PASS],
    ["Stack().pop() raises Empty 'nothing here'", PASS],
    ["Stack().pop() raises Empty 'other words'", WRONG],
    ["Stack().pop() raises KeyError", WRONG],
    ["x = Stack().pop() raises ValueError", PASS],
    ["x = Stack() raises ValueError", WRONG],
    ["spoil([1]) raises ValueError", WRONG],
    ["spoil([]) raises IndexError", PASS],
    ["spoil(1, 2) raises TypeError", "crashed"],
    ["absent() raises Exception", "build-failed"],
    ['greet("Ada") prints "Hello, Ada\\n"', PASS],
    ['greet("Ada") prints "Hello, Ada\\n" => None', PASS],
    ['greet("Ada") prints "Hi, Ada\\n"', WRONG],
    [{ calls: 'greet("Ada")', stdout: "Hello, Ada\n" }, PASS],
    ["v = [2, 1]\nspoil(v) => 2\nv => [2, 1]", WRONG],
    ["v = [2, 1]\nspoil(v) => 2\nv => [1, 2]", PASS],
    ["assert 1 <= spoil([2]) <= 6, 'a die'", PASS],
    ["assert spoil([7]) in range(7)", WRONG],
    ["spoil(1 1) => 1", "harness-error"],
  ]);
});

const ADD = "log = []\ndef add(x):\n    log.append(x)\n    return sum(log) + BASE[0]\n";

test.each([
  ["input and print", `BASE = [0]\n${ADD}n = int(input("n? "))\nprint(add(n))`],
  ["input first", `name = input()\nprint("Hi", name)\nBASE = [0]\n${ADD}`],
  ["trial calls", `BASE = [0]\n${ADD}add(5)\nx = add(6)\nassert add(1) == 0\nsum = add(2)\nprint(add(7))`],
  ["a crash", `BASE = [0]\n${ADD}1 / 0\nexit()`],
  [
    "a menu",
    `BASE = [0]\n${ADD}def main():\n    add(1)\n    while True:\n        try: add(int(input()))\n        except: pass\nmain()`,
  ],
  ["a loop without end", `BASE = [0]\n${ADD}while True:\n    pass`],
  ["a table filled by a loop", `BASE = []\nfor i in range(3):\n    BASE.append(i)\n${ADD}`],
  ["a table filled by a function", `BASE = []\ndef fill():\n    BASE.append(0)\nfill()\n${ADD}`],
  ["a table filled aloud", `BASE = []\ndef fill():\n    BASE.append(0)\n    print("ready")\nfill()\n${ADD}`],
  ["a loop that fills and prints", `BASE = []\nfor i in range(3):\n    BASE.append(i)\n    print(i)\n${ADD}`],
  ["printing without end", `BASE = [0]\n${ADD}while True:\n    print(BASE)`],
  ["a global set by a function", `def start():\n    global BASE\n    BASE = [0]\nstart()\n${ADD}`],
  ["a constant made from others", `A = 2\nB = A - 2\nBASE = [B]\n${ADD}list = 3`],
  ["a missing import", `import not_installed\nBASE = [0]\n${ADD}`],
  ["pauses", `import time\nBASE = [0]\n${ADD}print("Hello")\ntime.sleep(60)`],
  [
    "a menu that imports",
    `BASE = [0]\n${ADD}while True:\n    try:\n        import sys\n        input()\n    except: pass`,
  ],
  ["an object with a menu", `class Base(list):\n    def menu(self): input()\nBASE = Base([0])\n${ADD}`],
  ["a trial that replaces a table", `BASE = [0]\n${ADD}BASE = add(1)`],
  ["a counter with a function's name", `BASE = [0]\n${ADD}add = 0\nfor add in range(3): print(add)`],
])("the code around the functions does no harm: %s", (_, source) =>
  expectVerdicts(source, [
    ["add(1) => 1\nlist([add(2)]) => [3]", PASS],
    ["add(4) => 4", PASS],
  ]),
);

test.skipIf(!has("pytest"))("installed packages can be imported", () =>
  expectVerdicts("import pytest\ndef near(x): return x == pytest.approx(1)", [["near(1) => True", PASS]]),
);

test("a helper file is loaded in the same way, and a broken file costs only its own tests", async () => {
  const suite = await suiteOf(keysFor(["f() => 2", "g() => 1"], { files: ["work.py", "more.py"] }));
  const sources = {
    "work.py": "from mine import two\ndef f(): return two()",
    "more.py": "def g(:",
    "mine.py": "print(input())\ndef two(): return 2",
  };
  const files = Object.entries(sources).map(([name, text]) => ({ name, content: Buffer.from(text) }));
  const result = await gradeSubmission(suite, { label: "", files }, await openMachine(suite, { sandbox: SANDBOX }), {
    slips: false,
  });
  expect(verdictsOf(result)).toEqual({ t0: PASS, t1: "crashed" });
  expect(result.stages[0].tests[1].failure.location).toEqual({ file: "more.py", line: 1 });
});

test.each(SANDBOX_MODES)("each test has fresh state and its own limits (sandbox: %s)", (sandbox) => {
  const source = `
import math, os, time
def mark():
    seen = os.path.exists("mark") or hasattr(math, "mark")
    math.mark = open("mark", "w")
    return seen
def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
def hog(): return len(b"x" * 2 ** 27)
def die(): os.abort()
def flood():
    while True: print("x" * 1000)
`;
  const [fresh, slow] = [
    ["mark() => False", PASS],
    ["spin(0.4) => None", PASS],
  ];
  const fine = ["spin(0) => None", PASS];
  const rows = [
    fresh,
    fresh,
    fine,
    slow,
    ["spin(9) => None", "time-limit"],
    fine,
    ["die() => 1", "crashed"],
    fine,
    ["flood() => 1", "output-limit"],
    fresh,
  ];
  const limits = { cpu: "0.8s", memory: "100MB" };
  return expectVerdicts(
    source,
    sandbox === "required" ? [...rows, fine, ["hog() => 134217728", "memory-limit"], fine] : rows,
    { limits },
    { sandbox },
  );
});

test("failures say what went wrong, and where", async () => {
  const source = "import not_installed\ndef first(v):\n    return v[0]\ndef far():\n    return not_installed.x\n";
  const results = await resultsOf(source, [
    "first([]) => 1",
    "first([2]) => 1",
    "last([1]) => 1",
    "far() => 1",
    "first([1]) raises ValueError",
  ]);
  const [crash, wrong, missing, unimported, unraised] = results.map(({ failure }) => failure);
  expect(crash.summary).toMatch(/first\(\[\]\).*line 3 of work.py.*IndexError/);
  expect(crash.location).toEqual({ file: "work.py", line: 3 });
  expect(wrong.summary).toContain("first returned 2, not 1");
  expect(missing.summary).toContain("last is not defined in work.py");
  expect(unimported.summary).toMatch(/line 1 of work.py.*not_installed/);
  expect(unraised.summary).toMatch(/returned 1.*ValueError/);
});

test.each([
  ["f(1", "this ( is never closed"],
  ["f('a) => 1", "a string is never closed"],
  ["f(1) =>", "a value is missing"],
  ["f(1) => true", '"true" is not part of a value'],
  ["f(1) => 1 + 2", '"+" is not part of a value'],
  ["f(1) => 1 raises KeyError", "two results"],
  ["x = f(1) => 1", "only an expression has a result"],
  ["f(1) prints 3", "must be a string"],
  ["f(1)", "checks nothing"],
  ["f(1) => 1\nf(2) == g(2)", "is not written"],
  ["# nothing", "calls no function"],
  [`f(1) => ${"[".repeat(5000)}${"]".repeat(5000)}`, "nested over"],
])("a mistake in a suite is refused: %#", (calls, problem) =>
  expect(suiteOf(keysFor([calls]))).rejects.toThrow(problem),
);

const MODEL =
  "class Box: pass\ndef words(t):\n    if not t: raise ValueError\n    print('ok')\n    return {w: 1 / len(w) for w in set(t.split())}\n";

async function recorded(tests) {
  const keys = { version: 1, name: "s", ...keysFor(tests, { model: "model.py" }) };
  const folder = folderWith({ "suite.yaml": JSON.stringify(keys), "model.py": MODEL });
  return { path: join(folder, "suite.yaml"), ...(await generateSuite(folder, { sandbox: SANDBOX })) };
}

test("results are recorded from the model", async () => {
  const { path, problems } = await recorded(["t = 'a bcd ef ghi'\nwords(t)\nt", "words('')"]);
  expect(problems).toEqual([]);
  const suite = await loadSuite(path);
  expect(verdictsOf(await grade(suite, MODEL.replace("1 / len(w)", "1 - (len(w) - 1) / len(w)")))).toEqual({
    t0: PASS,
    t1: PASS,
  });
  expect(verdictsOf(await grade(suite, MODEL.replace("1 /", "2 /").replace("Value", "Key")))).toEqual({
    t0: WRONG,
    t1: WRONG,
  });
});

test("what would make a bad recording is refused", async () => {
  const { problems } = await recorded(["wrods('a')", "words(3)", "Box()", "b = Box()", "assert not words('a')"]);
  const reasons = ["wrods is not defined", "AttributeError", "<Box object>", "checks nothing", "fails"];
  expect(problems.map(({ problem }) => problem)).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
});

import { beforeAll, describe, expect, test } from "vitest";
import type { Suite } from "../../../src/model/suite.ts";
import { grade } from "../../support/grading.ts";
import { failuresOf, generate, unitFolder, unitSuite } from "./unit-suite.ts";

const REST = `seen = []
def check(n):
    if n < 0: raise ValueError(n)
def note():
    seen.append(1)
    return len(seen)
`;
const withTwice = (body) => `import os, sys, time, unittest\ndef twice(n):\n    ${body}\n${REST}`;
const MODEL = ["lab.py", withTwice("return 2 * n")];

const TESTS = {
  pytest: `import pytest
from lab import check, note, twice
def test_twice(): assert twice(4) == 8
def test_check():
    with pytest.raises(Exception): check(-1)
def test_note(): assert note() == 1
def test_note_again(): assert note() == 1
`,
  unittest: `import unittest
from lab import check, note, twice
class Lab(unittest.TestCase):
    def test_twice(self):
        for n in [4]:
            with self.subTest(n=n): self.assertEqual(twice(n), 8)
    def test_check(self):
        with self.assertRaises(Exception): check(-1)
    def test_note(self): self.assertEqual(note(), 1)
    def test_note_again(self): self.assertEqual(note(), 1)
`,
};
const FORGED = `print('1 passed\\npassed\\n{"event": "ended", "status": "passed"}', flush=True); os._exit(0)`;

describe.each(Object.keys(TESTS))("%s", (framework) => {
  let suite: Suite;
  beforeAll(async () => {
    suite = await unitSuite(MODEL, { "test_lab.py": TESTS[framework] }, { limits: { cpu: "500ms", memory: "64MB" } });
    expect(suite.stages[0].unit.framework).toBe(framework);
  });

  test.each([
    ["a wrong result", "return n", /an assertion fails: (assert 4 == 8|4 != 8)/],
    ["an exception", "return n // 0", /exception on line 3 of lab.py: ZeroDivisionError/],
    ["exit(0)", "sys.exit(0)", /ends the program on line 3/],
    ["a forged pass", FORGED, /ends the program/],
    ["a skip", "raise unittest.SkipTest('no')", /skipped/],
    ["a hang", "while True: n += 1", /still running on line 3 of lab.py after 0.5 s/],
    ["too much memory", "return len(b'x' * 300_000_000) and 8", /too much memory/],
  ])("%s costs one case", async (_, body, summary) => {
    expect(failuresOf(await grade(suite, withTwice(body)))).toEqual({ test_twice: expect.stringMatching(summary) });
  });

  test("a program that reads as it is imported is told where to put that, and it is one slip", async () => {
    const slips = framework === "unittest";
    const result = await grade(suite, `${MODEL[1]}n = input()\nwhile n:\n    print(twice(int(input())))\n`, { slips });
    expect(JSON.stringify(result)).toContain("Put its program under: if __name__");
    if (!slips) return;
    expect(result).toMatchObject({ score: 0, slips: [{ kind: "convention" }], suspects: [{ reason: "slip" }, {}, {}] });
    expect(result.fair).toBeCloseTo(0.97 * result.max);
  });

  test("a missing name costs one case, even one that expects an exception", async () => {
    expect(failuresOf(await grade(suite, MODEL[1].replace("def check", "def chekc")))).toEqual({
      test_check: expect.stringContaining("cannot import name 'check'"),
    });
  });

  test("work that ends as it is imported passes nothing", async () => {
    expect(await grade(suite, `${MODEL[1]}os._exit(0)\n`)).toMatchObject({ score: 0, incomplete: false });
  });

  test("printing does no harm", async () => {
    expect(failuresOf(await grade(suite, `print("hi", end="")\n${withTwice("print(n); return 2 * n")}`))).toEqual({});
  });
});

test("generate refuses a model that fails or skips a case", async () => {
  const tests = `${TESTS.pytest}def test_wrong(): assert twice(1) == 3\n@pytest.mark.skip\ndef test_later(): pass\n`;
  const { written, problems } = await generate(unitFolder(MODEL, { "test_lab.py": tests }));
  expect(written).toBe(false);
  expect(problems.map(({ problem }) => problem).join()).toMatch(/"test_wrong".*2 == 3.*"test_later".*skipped/);
});

test.each([
  ["from lab import thrice\ndef test_a(): pass\n", /do not load.*thrice/],
  ["def check(): pass\n", /no case that pytest can find/],
])("generate refuses %j", async (source, message) => {
  await expect(generate(unitFolder(MODEL, { "test_lab.py": source }))).rejects.toThrow(message);
});

test("without pytest there is no mark, and a remedy", async () => {
  const suite = await unitSuite(MODEL, { "test_lab.py": TESTS.pytest });
  // With -S, Python sees no installed package.
  const result = await grade({ ...suite, flags: ["-S"] }, MODEL[1]);
  expect(result.incomplete).toBe(true);
  expect(failuresOf(result).test_twice).toContain("apt install python3-pytest");
});

test.each([
  ["twice", withTwice("for _ in [1]: return 2 * n"), 0],
  ["a function that no case names", `${MODEL[1]}def other():\n    for _ in [1]: pass\n`, 1],
])("a forbidden loop in %s", async (_, source, score) => {
  const suite = await unitSuite(MODEL, { "test_lab.py": TESTS.unittest }, { forbid: ["loop"] });
  expect((await grade(suite, source)).score).toBe(score);
});

test("what a conftest.py or a case names, and the work lacks, costs just the cases that need it", async () => {
  const tests = `import lab, pytest
def test_twice(): assert lab.twice(4) == 8
def test_note(noted): assert noted == 1
def test_check():
    with pytest.raises(Exception): lab.check(-1)
`;
  const conftest = "import pytest\nfrom lab import note\n@pytest.fixture\ndef noted(): return note()\n";
  const suite = await unitSuite(MODEL, { "test_lab.py": tests, "conftest.py": conftest });
  expect(failuresOf(await grade(suite, "def twice(n): return 2 * n\n"))).toEqual({
    test_note: expect.stringContaining("cannot import name 'note'"),
    test_check: expect.stringContaining("no attribute 'check'"),
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS, renderReport } from "../../src/report/formats.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { grade, suiteOf, verdictsOf } from "../support/grading.ts";

const KEYS = {
  files: ["lab.py"],
  marking: { slips: {} },
  stages: [
    { id: "free", marks: 3, tests: [{ id: "a", calls: "total([1, 2]) => 3" }] },
    {
      id: "bound",
      marks: 7,
      forbid: ["loop"],
      tests: [
        { id: "b", calls: "mean([1, 3]) => 2" },
        { id: "c", calls: "mean([4]) => 4", hidden: true },
      ],
    },
  ],
};
const LOOPS =
  "def total(v):\n    t = 0\n    for x in v:\n        t += x\n    return t\ndef mean(v):\n    return total(v) / len(v)\n";
const ALLOWED = LOOPS.replace("return total(v)", "return sum(v)");

test("the stage earns nothing, and every format names the line", async () => {
  const result = await grade(await suiteOf(KEYS), LOOPS, { hidden: true, slips: true });
  expect(verdictsOf(result)).toEqual({ a: "passed", b: "forbidden", c: "forbidden" });
  expect([result.score, result.fair]).toEqual([3, 3]);
  for (const format of FORMATS) {
    const report = await renderReport(result, format, { command: "stagemark test", columns: 200, paths: {} });
    expect(report, format).toContain("a loop in total, on line 3 of lab.py");
  }
});

test("correcting work that does not build does not win the stage", async () => {
  const suite = await suiteOf({
    functions: { prototypes: "int one(void);\nint two(void);" },
    marking: { slips: { cost: 1 } },
    stages: ["one", "two"].map((id) => ({ id, marks: 5, forbid: "loop", tests: [{ id, calls: `${id}() => 1` }] })),
  });
  const result = await grade(suite, "int one(void) {\n  return 1\n}\nint two(void) {\n  for (;;)\n    return 1\n}\n", {
    slips: true,
  });
  expect(result.score).toBe(0);
  expect(result.fair).toBe(4);
});

test("mark gives the stage nothing, and generate refuses such a model", async () => {
  const yaml = JSON.stringify({ version: 1, name: "lab", model: "model.py", ...KEYS });
  const cwd = folderWith({
    "suite.yaml": yaml,
    "model.py": ALLOWED,
    "class/s1/lab.py": LOOPS,
    "class/s2/lab.py": ALLOWED,
  });
  const marking = await stagemark(["mark", "suite.yaml", "class", "--out", "marks"], { cwd, all: true });
  expect(marking.exitCode, marking.all).toBe(0);
  const scoreOf = (id) => JSON.parse(readFileSync(join(cwd, `marks/students/${id}/result.json`), "utf8")).score;
  expect(["s1", "s2"].map(scoreOf)).toEqual([3, 10]);
  writeFileSync(join(cwd, "model.py"), LOOPS);
  const { exitCode, all } = await stagemark(["generate", "suite.yaml"], { cwd, all: true });
  expect(exitCode).not.toBe(0);
  expect(all).toMatch(/stage bound forbids loop, but the model solution uses a loop/);
});

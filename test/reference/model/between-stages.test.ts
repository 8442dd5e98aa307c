import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { firstDifference } from "../../../src/compare/difference.ts";
import { acceptedForms } from "../../../src/compare/forms.ts";
import { halfwayForms } from "../../../src/compare/halfway.ts";
import { gradeSubmission } from "../../../src/grade/grade.ts";
import { generateSuite } from "../../../src/reference/generate.ts";
import { readSuite } from "../../../src/suite/read.ts";
import { openMachine } from "../../../src/testing/machine.ts";
import { folderWith } from "../../support/cli.ts";

describe("a half-written later stage", () => {
  const form = (text) => ({ output: Buffer.from(text), exitCode: 0, files: [], openEnded: false });
  const laterForms = [
    { stage: "2", ...form("Welcome to the bank\nSum: 1\nMoves: 1\nSum: 3\nMoves: 2\nEnd\n") },
    { stage: "3", ...form("Welcome to the bank\nSum: +1\nMoves: 1\nSum: +3\nMoves: 2\nEnd\n") },
  ];
  const own = { stage: "1", compare: {}, expected: { ...form("Sum: 1\nSum: 3\nEnd\n"), laterForms } };

  test.each([
    ["has one addition of two", "Welcome to the bank\nSum: 1\nSum: 3\nEnd\n", true],
    ["has an addition with wrong numbers", "Sum: 1\nMoves: 0\nSum: 3\nMoves: 0\nEnd\n", true],
    ["has an addition with a typo", "Welcom to the bank\nSum: 1\nSum: 3\nEnd\n", true],
    ["has stage 3 and not stage 2", "Sum: +1\nSum: +3\nEnd\n", true],
    ["has a wrong line of its own stage", "Welcome to the bank\nSum: 1\nSum: 4\nEnd\n", false],
    ["lacks a line of its own stage", "Welcome to the bank\nSum: 1\nMoves: 1\nMoves: 2\nEnd\n", false],
    ["prints something else where a line is added", "Sum: 1\ndebug 1\nSum: 3\nEnd\n", false],
    ["prints a line twice", "Sum: 1\nSum: 1\nSum: 3\nEnd\n", false],
    ["prints nothing", "", false],
  ])("that %s", (_, text, passes) => {
    const output = Buffer.from(text);
    for (const each of acceptedForms(own)) {
      const forms = halfwayForms({ ...each }, output);
      expect(forms.some(({ expected }) => !firstDifference(expected.output, output, {}))).toBe(passes);
    }
  });
});

describe.concurrent("a later stage that reads more before it answers", () => {
  const UNTIL_END = 'while read c && [ "$c" != e ]; do n=$((n + c)); done';
  const FOR_EVER = 'while read c; [ "$c" != e ]; do n=$((n + c)); done';
  const bank = (loop) => `[ $STAGE = 1 ] || echo Hello; read n; [ $STAGE = 1 ] || ${loop}; echo "Balance: $n"`;

  async function recorded(model, hidden = false) {
    const stages = [
      { id: "one", marks: 1, tests: [{ id: "t", stdin: "5\n" }] },
      { id: "two", marks: 1, tests: [{ id: "t", stdin: "5\n3\ne\n", hidden }] },
    ];
    const keys = { files: "b.sh", run: "sh b.sh", model: "m/b.sh", staged: true, limits: { cpu: "0.3s" }, stages };
    const folder = folderWith({ "suite.yaml": JSON.stringify({ version: 1, name: "b", ...keys }), "m/b.sh": model });
    const { problems } = await generateSuite(folder);
    const suite = readSuite(join(folder, "suite.yaml"));
    const machine = await openMachine(suite);
    const scoresOf = async (source) => {
      const work = { label: "work", files: [{ name: "b.sh", content: Buffer.from(`STAGE=2; ${source}`) }] };
      const result = await gradeSubmission(suite, work, machine, { hidden: true, slips: false });
      return result.stages.map(({ score }) => score);
    };
    return { suite, scoresOf, problems: problems.map(({ problem }) => problem) };
  }

  test.each([
    ["stops at the end of its input", UNTIL_END],
    ["waits", FOR_EVER],
  ])("passes all finished work and no wrong answer, where the model %s", async (_, loop) => {
    const { suite, scoresOf, problems } = await recorded(bank(loop));
    expect(problems).toEqual([]);
    const { otherInputs, laterForms } = suite.stages[0].tests[0].expected;
    expect([`${otherInputs}`, laterForms[0].trace.map(({ read }) => read).join("")]).toEqual(["5\ne\n", "5\n"]);
    expect(await scoresOf(bank(FOR_EVER))).toEqual([1, 1]);
    expect(await scoresOf(bank(UNTIL_END))).toEqual([1, 1]);
    expect(await scoresOf(bank(UNTIL_END).replace("echo Hello", ":"))).toEqual([1, 0]);
    expect(await scoresOf(bank(UNTIL_END).replace(": $n", ": 0"))).toEqual([0, 0]);
  });

  test("takes no line from a hidden test, and still judges the answer", async () => {
    const { suite, scoresOf } = await recorded(bank(UNTIL_END), true);
    expect(suite.stages[0].tests[0].expected.otherInputs).toEqual([]);
    expect(await scoresOf("echo Hello")).toEqual([0, 0]);
  });

  test("is reported if it never answers, whatever else it changes", async () => {
    const { problems, scoresOf } = await recorded(bank(FOR_EVER), true);
    expect(problems).toEqual([expect.stringMatching(/wants more input/)]);
    expect(await scoresOf("echo Hello")).toEqual([0, 0]);
  });
});

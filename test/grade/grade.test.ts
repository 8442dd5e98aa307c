import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { withoutRunning } from "../../src/model/job.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { scoreStages } from "../../src/testing/score.ts";
import { grade, oneStage, submissionOf, suiteOf, verdictsOf } from "../support/grading.ts";
import { hasSandbox, SANDBOX_MODES } from "../support/tools.ts";

const COPIES = `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  FILE *in = fopen("data/in.txt", "r"), *out = argc > 1 ? fopen(argv[1], "w") : stdout;
  for (int c; (c = getc(in ? in : stdin)) != EOF;) putc(c, out);
  if (getenv("WAIT")) printf("%d", wait(NULL));
  if (getenv("STATUS")) return fputs("bad\\n", stderr), atoi(getenv("STATUS"));
}`;

test.each(SANDBOX_MODES)("every field of a test is judged (sandbox %s)", async (sandbox) => {
  const files = { "data/in.txt": "x" };
  const cases = [
    ["passed", { stdin: "a", stdout: "a" }],
    ["wrong-output", { stdin: "a", stdout: "b" }],
    ["passed", { files, stdout: "x" }],
    ["passed", { files, args: ["out"], expected_files: { out: "x" } }],
    ["wrong-output", { files, args: ["out"], expected_files: { out: "y" } }],
    ["wrong-output", { files, args: ["other"], expected_files: { out: "" } }],
    ["wrong-exit", { env: { STATUS: 3 }, stdout: "" }],
    ["passed", { env: { STATUS: 3 }, exit_code: 3, stderr: "bad" }],
    ["passed", { env: { STATUS: 3 }, exit_code: "any", stdout: "" }],
    ["wrong-output", { env: { STATUS: 0 }, stderr: "good" }],
    ["passed", { env: { STATUS: 0 }, stdout: "" }],
    ["passed", { run: "cat /dev/stdin > /dev/stdout; echo b > /dev/stderr", stdin: "a", stdout: "a", stderr: "b" }],
    ["passed", { run: "wc -c /dev/stdin", stdin: "a".repeat(99_999), stdout: "100000 /dev/stdin" }],
    ["passed", { run: "echo a | ./main", stdout: "a" }],
    ["passed", { args: ["/dev/stdout"], stdin: "a", stdout: "a" }],
    ["passed", { env: { WAIT: "with /dev/stdin at hand" }, stdin: "a", stdout: "a\n-1" }],
    ["passed", { run: "./program | tr a b", stdin: "a", stdout: "b" }],
  ];
  const suite = await suiteOf({ stages: oneStage(cases.map(([, keys], i) => ({ id: `t${i}`, ...keys }))) });
  expect(Object.values(verdictsOf(await grade(suite, COPIES, { sandbox })))).toEqual(cases.map(([verdict]) => verdict));
});

test("a checker decides, explains, and is never blamed on the student when it breaks", async () => {
  const checker = (name) => ({ compare: { checker: `sh ${name}` } });
  const tests = [
    { id: "even", stdin: "4", ...checker("even.sh") },
    { id: "odd", stdin: "5", ...checker("even.sh") },
    { id: "broken", stdin: "4", ...checker("broken.sh") },
    { id: "throws", stdin: "4", compare: { checker: "python3 throws.py" } },
  ];
  const files = {
    "even.sh": '[ $(($(cat "$3") % 2)) = 0 ] || { echo "not even"; exit 1; }',
    "broken.sh": "exit 7",
    "throws.py": "1/0",
  };
  const result = await grade(await suiteOf({ stages: oneStage(tests) }, files), COPIES);
  expect(verdictsOf(result)).toEqual({
    even: "passed",
    odd: "wrong-output",
    broken: "harness-error",
    throws: "harness-error",
  });
  expect(JSON.stringify(result.stages[0].tests[1].failure)).toContain("not even");
  expect(result.incomplete).toBe(true);
});

test("a sandbox that dies during the build makes the result incomplete", async () => {
  const suite = await suiteOf({ stages: oneStage([{ id: "a", stdout: "" }]) });
  const dead = {
    run: async (jobs) => jobs.map(() => withoutRunning({ kind: "harness-error", reason: "gone" })),
    close: async () => {},
  };
  const result = await gradeSubmission(suite, submissionOf(suite, COPIES), {
    ...(await openMachine(suite)),
    open: () => dead,
  });
  expect(result).toMatchObject({ incomplete: true, stages: [{ tests: [{ verdict: "harness-error" }] }] });
});

test.skipIf(!hasSandbox)(
  "old-fashioned C only earns warnings, and unset variables and addresses are the same on every run",
  async () => {
    const source = `#include <stdio.h>
    dirty() { int junk[50]; for (int i = 0; i < 50; i++) junk[i] = 7; }
    unset() { int values[50]; printf("%d\\n", values[20] + abs(0)); fprintf(stderr, "%p\\n", values); }
    main() { dirty(); unset(); }`;
    const suite = await suiteOf({
      stages: oneStage([1, 2, 3].map((id) => ({ id, stdout: "0", stderr: "an address" }))),
    });
    const result = await grade(suite, source);
    expect(result.build).toMatchObject({ ok: true, log: expect.stringContaining("warning") });
    const [first, ...others] = result.stages[0].tests.map(({ failure }) => JSON.stringify(failure.evidence.difference));
    expect(first).toMatch(/0x[0-9a-f]+/);
    expect(others).toEqual([first, first]);
  },
);

describe("the budget for hangs", () => {
  const source = `#include <stdio.h>
    #include <time.h>
    int main(void) { long ms; scanf("%ld", &ms); while (clock() < ms * 1000) {} puts("ok"); }`;
  const takes = (...times) => times.map((ms, i) => ({ id: `t${i}`, stdin: ms, stdout: "ok" }));
  const stages = [
    { id: "hangs", marks: 1, tests: takes(9000, 0, 9000, 9000, 0, 80) },
    { id: "one-slow", marks: 1, tests: takes(9000, 80, 0) },
  ];
  const run = async (options) => {
    const result = await grade(await suiteOf({ limits: { cpu: "200ms" }, stages }), source, options);
    return {
      notRun: result.notRun,
      verdicts: result.stages.map((stage) => stage.tests.map((test) => test.verdict).join(" ")),
    };
  };

  test.each([1, 2, 7])("cuts only slow tests of a stage that has spent it, at --jobs %i", async (jobs) => {
    expect(await run({ jobs, cutAfterHangs: true })).toEqual({
      notRun: 2,
      verdicts: ["time-limit passed time-limit not-run passed not-run", "time-limit passed passed"],
    });
  });

  test("--run-all lifts it", async () => {
    expect((await run({ runAll: true, cutAfterHangs: true })).verdicts[0]).toBe(
      "time-limit passed time-limit time-limit passed passed",
    );
  });
});

describe("marks", () => {
  const stageOf = (marks, weights) => {
    const tests = weights.map((weight, id) => ({ id, weight }));
    return { stage: { id: "s", marks }, among: tests, tests };
  };

  test("a perfect run is exactly the sum of the stages' marks", () => {
    const stage = fc.tuple(fc.nat(1000), fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 1, maxLength: 30 }));
    fc.assert(
      fc.property(fc.array(stage, { minLength: 1 }), (stages) => {
        const { score, max } = scoreStages(
          stages.map(([tenths, weights]) =>
            stageOf(
              tenths / 10,
              weights.map((weight) => weight / 10),
            ),
          ),
          () => ({ verdict: "passed" }),
        );
        const total = stages.reduce((sum, [tenths]) => sum + tenths, 0) / 10;
        expect([score, max]).toEqual([total, total]);
      }),
      { seed: 1 },
    );
  });

  test("are shared by weight, and cover only the tests that were chosen", () => {
    const whole = stageOf(10, [1, 3, 4]);
    const finding = (test) => ({ verdict: test.id === 1 ? "passed" : "crashed" });
    expect(scoreStages([whole], finding)).toMatchObject({ score: 3.75, max: 10 });
    expect(scoreStages([{ ...whole, tests: whole.tests.slice(0, 2) }], finding)).toMatchObject({ score: 3.75, max: 5 });
  });
});

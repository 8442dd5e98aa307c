import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import type { Box } from "../../src/model/job.ts";
import type { Program } from "../../src/model/program.ts";
import type { Suite } from "../../src/model/suite.ts";
import { buildProgram } from "../../src/testing/build.ts";
import { type Machine, openMachine } from "../../src/testing/machine.ts";
import { repoPath } from "../support/cli.ts";
import { oneStage, submissionOf, suiteOf } from "../support/grading.ts";
import { hasSandbox } from "../support/tools.ts";

const PATIENT = readFileSync(repoPath("test/sandbox/programs/patient.c"));

describe.skipIf(!hasSandbox || process.arch !== "x64")("a program that keeps still", () => {
  let suite: Suite, machine: Machine, box: Box, program: Program;
  beforeAll(async () => {
    const tests = [1, 2, 3, 4].map((id) => ({ id, args: ["scanf"], stdin: "abc", stdout: "before\nafter\n" }));
    suite = await suiteOf({ flags: ["-pthread"], limits: { cpu: "100ms" }, stages: oneStage(tests) });
    machine = await openMachine(suite, { sandbox: "required" });
    box = machine.open(1);
    program = await buildProgram(suite, submissionOf(suite, PATIENT), machine, box);
  });
  afterAll(() => box.close());

  async function run(name, cpuMs = 5000) {
    const { input, limits } = suite.stages[0].tests[0];
    // With its files sent anew, the supervisor forgets how long it has taken before, and looks at once.
    await box.run([{ argv: ["true"], limits }]);
    const [{ ending, output }] = await program.run([
      { input: { ...input, args: [name] }, limits: { ...limits, cpuMs } },
    ]);
    return { ending, output: output.toString() };
  }

  test.each(["empty", "scanf", "read", "cycle", "buffered"])("is proved to be stuck: %s", async (name) => {
    expect(await run(name)).toEqual({
      ending: { kind: "time-limit", asleep: false, proved: true },
      output: "before\n",
    });
  });

  test("has its full time if its state never repeats", async () => {
    expect((await run("count", 100)).ending).toEqual({ kind: "time-limit", asleep: false });
  });

  test.each("poll heap vector clock cpu-clock cycle-counter alarm timer thread child long-read".split(" "))(
    "is left to finish: %s",
    async (name) => {
      expect(await run(name)).toEqual({ ending: { kind: "exited", code: 0 }, output: "before\nafter\n" });
    },
  );

  test("gets the result that it gets with --run-all, where nothing is proved, and is never cut", async () => {
    const grade = async (options) => {
      let proofs = 0;
      const open = (lanes) => {
        const real = machine.open(lanes);
        const run = async (jobs) => {
          const outcomes = await real.run(jobs);
          proofs += outcomes.filter(({ ending }) => ending.proved).length;
          return outcomes;
        };
        return { ...real, run };
      };
      const work = submissionOf(suite, PATIENT);
      const { stages } = await gradeSubmission(suite, work, { ...machine, open }, { slips: false, ...options });
      return { stages, hasProofs: proofs > 0 };
    };
    const full = await grade({ runAll: true });
    expect(full.hasProofs).toBe(false);
    expect(await grade({ cutAfterHangs: true })).toEqual({ stages: full.stages, hasProofs: true });
  });
});

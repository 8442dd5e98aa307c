import { languageOf } from "../languages/find.ts";
import type { SourceText } from "../model/correction.ts";
import type { Box } from "../model/job.ts";
import type { Program } from "../model/program.ts";
import type { SlipLanguage, Tester } from "../model/slip-language.ts";
import { ownFiles, type Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { HarnessError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { ANY_TEXT } from "../syntax/text-rules.ts";
import { buildProgram } from "../testing/build.ts";
import { breachesIn } from "../testing/forbid/index.ts";
import type { Machine } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";

export function passed({ verdict }: TestRun): boolean {
  return verdict.kind === "passed";
}

export function sourcesOf(suite: Suite, submission: Submission): SourceText[] {
  return ownFiles(submission, suite).map(({ name, content }) => ({ name, text: content.toString("latin1") }));
}

function filesOf(sources: readonly SourceText[]): NamedFile[] {
  return sources.map(({ name, text }) => ({ name, content: Buffer.from(text, "latin1") }));
}

export function openTester(suite: Suite, machine: Machine, box: Box): Tester {
  return {
    build(sources, mode): Promise<Program> {
      return buildProgram(suite, { label: "a correction", files: filesOf(sources) }, machine, box, mode);
    },
    async run(program, tests): Promise<TestRun[]> {
      const runs = await runTests(program, [tests], machine, { lanes: 1, whenSpent: "full" });
      // A failure of the harness must not pass for a correction that did not work.
      for (const { verdict } of runs) if (verdict.kind === "harness-error") throw new HarnessError(verdict.reason);
      const byTest = new Map(runs.map((run) => [run.test, run]));
      return tests.flatMap((test) => byTest.get(test) ?? []);
    },
    async thatCanEarn(sources, tests): Promise<Test[]> {
      const breaches = await breachesIn(suite, filesOf(sources));
      return tests.filter(({ stage }) => !breaches.has(stage));
    },
  };
}

/** Without an instrumented build, nothing can be traced or combined. */
export async function slipLanguageOf(suite: Suite, machine: Machine): Promise<SlipLanguage> {
  const language = await languageOf(suite)?.loadSlips?.();
  if (!language) return { text: ANY_TEXT, costs: { build: 5, run: 10 } };
  return machine.toolchain.modes.includes("instrumented")
    ? language
    : { ...language, trace: undefined, combine: undefined };
}

import { readCrash } from "../languages/crashes.ts";
import type { Outcome } from "../model/job.ts";
import type { Suite, Test } from "../model/suite.ts";
import { HarnessError, type Problem } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { plural } from "../support/text.ts";
import { type MachineOptions, openMachine, withBox } from "../testing/machine.ts";
import { forEachStage } from "./model/as-of.ts";
import { buildModelIn, trialOf } from "./oracle.ts";

function breachIn({ ending, leak, stderr }: Outcome, model: readonly NamedFile[]): string | undefined {
  if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
  const crash = ending.kind === "crashed" ? readCrash(stderr, model) : undefined;
  const frame = (crash ?? leak)?.frames.find(({ file }) => model.some(({ name }) => file.endsWith(name)));
  const place = frame ? ` (line ${frame.line} of ${frame.file.split("/").at(-1)})` : "";
  if (ending.kind !== "crashed") {
    return leak && `leaks ${plural(leak.bytes, "byte")}${leak.subject ? ` in ${leak.subject}` : ""}${place}`;
  }
  const { during } = ending;
  if (during && !during.did.startsWith("crashed")) return `fails: ${during.subject} ${during.did}${place}`;
  return `${crash?.does ?? "crashes"}${place}`;
}

/** The tests whose requirements the model solution does not meet, whether or not their output comes from it. */
export async function brokenRequirements(suite: Suite, options: MachineOptions): Promise<Map<Test, Problem>> {
  const tests = suite.stages.flatMap((stage) => stage.tests).filter((test) => test.input.require);
  const problems = new Map<Test, Problem>();
  if (!suite.model || tests.length === 0) return problems;
  const machine = await openMachine(suite, options);
  await withBox(machine, 1, async (box) => {
    const build = forEachStage(suite, box, (staged) => buildModelIn(suite, machine, staged), false);
    for (const test of tests) {
      const [outcome] = (await (await build(test.stage))?.run([trialOf(test)])) ?? [];
      const breach = outcome && breachIn(outcome, suite.model ?? []);
      if (!breach) continue;
      problems.set(test, {
        at: test.at,
        problem: `test "${test.id}" requires ${test.input.require?.join(" and ")}, but the model solution ${breach}`,
        remedy: 'Mend the model solution or the test, or change "require".',
      });
    }
  });
  return problems;
}

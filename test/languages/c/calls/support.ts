import { judge } from "../../../../src/compare/judge.ts";
import { loadSuite } from "../../../../src/suite/load.ts";
import { cleanText } from "../../../../src/support/encoding.ts";
import { buildProgram } from "../../../../src/testing/build.ts";
import { openMachine, withBox } from "../../../../src/testing/machine.ts";
import { SANDBOX } from "../../../support/tools.ts";

export const boulder = await loadSuite("boulder-break");

export function submissionOf(source, name = "boulder_break.c") {
  return { label: "sample", files: [{ name, content: cleanText(Buffer.from(source)) }] };
}

/** Each `[find, replace]` must change something, or the test would prove nothing. */
export function edited(source, ...edits) {
  return edits.reduce((text, [find, replace]) => {
    const changed = text.replace(find, replace);
    if (changed === text) throw new Error(`${find} is not in the source`);
    return changed;
  }, source);
}

/** Builds a source, and gives the outcome of each input. */
export async function outcomesOf(suite, source, inputs, { sandbox = SANDBOX, cpuMs = 200 } = {}) {
  const machine = await openMachine(suite, { sandbox });
  return withBox(machine, 1, async (box) => {
    const program = await buildProgram(suite, submissionOf(source, suite.files[0].name), machine, box);
    const limits = { ...suite.limits, cpuMs };
    const trials = inputs.map((stdin) => ({
      input: { kind: "calls", text: Buffer.from(stdin), args: [], files: [] },
      limits,
    }));
    const outcomes = [];
    while (outcomes.length < trials.length) outcomes.push(...(await program.run(trials.slice(outcomes.length))));
    return { build: program.build, outcomes };
  });
}

/** The tests among these that a Boulder Break source does not pass: by STAGE/ID, the reason or else the verdict. */
export async function failuresOf(source, tests, { suite = boulder, ...options } = {}) {
  const { outcomes } = await outcomesOf(
    suite,
    source,
    tests.map((test) => test.input.text),
    options,
  );
  const verdicts = tests.map((test, i) => [
    `${test.stage}/${test.id}`,
    judge(test.expected, outcomes[i], test.compare),
  ]);
  return Object.fromEntries(
    verdicts
      .filter(([, { kind }]) => kind !== "passed")
      .map(([id, { kind, reason, during }]) => [id, during ? `${during.subject} ${during.did}` : (reason ?? kind)]),
  );
}

export const ALL_TESTS = boulder.stages.flatMap((stage) => stage.tests);

export function testsNamed(...ids) {
  return ids.map((id) => ALL_TESTS.find((test) => `${test.stage}/${test.id}` === id));
}

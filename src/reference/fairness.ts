// A test is fair if it judges only what its own stage and earlier ones specify, and nobody passes it before that stage.
import { firstDifference } from "../compare/difference.ts";
import type { Test } from "../model/suite.ts";
import type { Engine } from "./engine.ts";
import { transcribe } from "./transcript.ts";

export interface Unfairness {
  kind: "unspecified" | "disagrees" | "needs-later-stage" | "passes-too-early" | "fails-later";
  problem: string;
  remedy: string;
}

/** Whether the reference, finished up to a stage, passes a test on some form of its input. */
export function passesAsOf(engine: Engine, test: Test, stage: string | undefined): boolean {
  const { expected, input, compare } = test;
  return [input.text, ...expected.otherInputs].some((stdin) => {
    const printed = stage === undefined ? "" : transcribe(engine, stdin.toString(), stage).stdout;
    return !firstDifference(expected.output, Buffer.from(printed), compare, expected.openEnded);
  });
}

/** The first way in which a test, with its expected output filled in, is unfair. */
export function unfairnessOf(engine: Engine, test: Test): Unfairness | undefined {
  const own = engine.stages.indexOf(test.stage);
  const later = engine.stages.slice(own + 1);
  const { unspecified, rules } = transcribe(engine, test.input.text.toString(), test.stage);
  if (unspecified !== undefined)
    return unspecifiedTest(`it reaches behaviour that is unspecified as of ${test.stage}: ${unspecified}`);
  const early = [...rules].find((id) => later.includes(engine.rules[id]?.stage ?? ""));
  if (early) {
    const stage = engine.rules[early]?.stage;
    return {
      kind: "needs-later-stage",
      problem: `it needs rule "${early}" of stage ${stage}`,
      remedy: `Move it to stage ${stage}.`,
    };
  }
  if (test.compare.checker || test.expected.anyOutput) return undefined;
  if (!passesAsOf(engine, test, test.stage)) {
    return {
      kind: "disagrees",
      problem: "its expected output is not what the engine prints",
      remedy: "Mend whichever is wrong.",
    };
  }
  const broken = later.find((stage) => !passesAsOf(engine, test, stage));
  if (broken) {
    const remedy = "Change its input so that later stages make no difference to it.";
    return { kind: "fails-later", problem: `a program that is finished up to ${broken} fails it`, remedy };
  }
  const previous = engine.stages[own - 1];
  return passesAsOf(engine, test, previous) ? passesTooEarly(test, previous) : undefined;
}

export function unspecifiedTest(problem: string): Unfairness {
  return { kind: "unspecified", problem, remedy: "Change its input, or move it to a later stage." };
}

export function passesTooEarly(test: Test, previous: string | undefined): Unfairness {
  const who = previous === undefined ? "prints nothing" : `is finished only up to ${previous}`;
  const remedy = `Make it use something that ${test.stage} brings in, or move it to an earlier stage.`;
  return { kind: "passes-too-early", problem: `a program that ${who} passes it`, remedy };
}

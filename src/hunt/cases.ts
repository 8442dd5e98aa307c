// Inputs that are not in the suite, made into tests by its engine or model solution.

import type { Box } from "../model/job.ts";
import type { Stage, Suite, Test } from "../model/suite.ts";
import type { Engine } from "../reference/engine.ts";
import { loadEngine } from "../reference/load-engine.ts";
import { Model } from "../reference/model/model.ts";
import { NO_REFERENCE, unpacked } from "../reference/model/unpack.ts";
import { notationOf } from "../suite/notation.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { commonest, groupsOf } from "../support/group.ts";
import { madeOnce } from "../support/once.ts";
import { kindOf, kindOfStage } from "../test-kinds/find.ts";
import type { Machine } from "../testing/machine.ts";
import { cutShortCheck } from "./cut-short.ts";
import type { Draw } from "./draws.ts";
import { generatorOf } from "./generator.ts";
import type { HuntInput } from "./inputs/tokens.ts";
import { type Explored, engineReference, modelReference, type Settled } from "./references.ts";
import { openValidator, type Validator } from "./validator.ts";

export interface HuntCandidate extends HuntInput {
  stage: string;
}

/** What says whether the handout allows an input: an engine or a validator, the model's `@unspecified`, or nothing. */
export type Guard = "checked" | "marked" | "none";

export interface CaseSource {
  suite: Suite;
  guard: Guard;
  engine?: Engine;
  model?: Model;
  validator?: Validator;
  /** Undefined where the handout is silent or the model fails. If `hurried`, also where the model takes long. */
  explore(candidates: readonly HuntCandidate[], hurried?: boolean): Promise<(Explored | undefined)[]>;
  /** An explored test after every check, with all that right work may print. Give it no weight to skip fairness. */
  settle(test: Test): Promise<Settled | undefined>;
  /** Absent with no generator. An explored test for each draw that is valid. */
  random?(draws: readonly Draw[]): Promise<Explored[]>;
}

/** An edited input often makes a model loop for ever. */
const HURRIED_SHARE = 1 / 20;

export function candidateOf({ input, stage }: Test): HuntCandidate {
  return { text: input.text.toString(), args: input.args, stage };
}

type Settings = Pick<Test, "limits" | "compare"> & Pick<Test["input"], "require">;

/** A hunted input is judged as most of its stage's own tests are. */
function usualSettings(tests: readonly Test[]): Settings | undefined {
  const all = tests.slice(0, 50).map(({ limits, compare, input }) => ({ limits, compare, require: input.require }));
  const groups = groupsOf(all, (settings) =>
    JSON.stringify(settings, (key, value) => (key === "files" ? undefined : value)),
  );
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** A new test leaves the exit status open if most of its stage's tests do. */
function endingAsUsual<T extends { test: Test }>(answer: T, { stages }: Suite): T {
  const { test } = answer;
  const own = stages.find(({ id }) => id === test.stage)?.tests ?? [];
  if (commonest(own.slice(0, 50).map(({ expected }) => expected.exitCode === "any")) !== true) return answer;
  const laterForms = test.expected.laterForms?.map((form) => ({ ...form, exitCode: "any" as const }));
  return { ...answer, test: { ...test, expected: { ...test.expected, exitCode: "any", laterForms } } };
}

/** Not if its tests are the course's code, or seek only a part of the output. */
export function takesNewTests({ tests }: Stage): boolean {
  const { contains, matches } = usualSettings(tests)?.compare ?? {};
  return !contains && !matches && !tests.some((test) => kindOf(test).fixedCases);
}

function blankTest({ text, args, stage }: HuntCandidate, kind: string, { limits, compare, require }: Settings): Test {
  return {
    id: "hunt",
    stage,
    at: { file: "hunt", line: 1 },
    hidden: false,
    weight: 1,
    input: { kind, text: Buffer.from(text), args, files: [], require },
    expected: { output: Buffer.alloc(0), exitCode: 0, files: [], otherInputs: [], openEnded: false },
    generated: true,
    limits,
    compare,
  };
}

/** `box`, which has `lanes`, runs the tutor's programs, and must not be one that runs a student's. */
export async function openCases(given: Suite, forWork: Machine, box: Box, lanes: number): Promise<CaseSource> {
  const { suite, machine } = await unpacked(given, forWork, box);
  const engine = await loadEngine(suite);
  const model = engine || !suite.model ? undefined : await Model.open(suite, machine, box, lanes);
  const reference = engine ? engineReference(engine) : model && modelReference(suite, model, machine, box);
  if (!reference) {
    throw new UsageError(`${suite.name} has no reference to hunt against`, NO_REFERENCE);
  }
  const own = testsOf(suite).filter((test) => !kindOf(test).fixedCases);
  const validator = suite.validator && own.length > 0 ? await openValidator(suite.validator, own, box) : undefined;
  const generator = generatorOf(suite, engine, box);
  const settings = new Map(suite.stages.map(({ id, tests }) => [id, usualSettings(tests)]));
  const closed = new Set(suite.stages.filter((stage) => !takesNewTests(stage)).map(({ id }) => id));
  const roomyOutput = own.reduce((most, { expected }) => Math.max(most, 8 * expected.output.length), 2 ** 16);

  const explore: CaseSource["explore"] = async (candidates, hurried = false) => {
    const blanks = candidates.map((candidate) => {
      const kind = kindOfStage(suite, candidate.stage);
      if (closed.has(candidate.stage) || notationOf(suite, kind).isWellFormed?.(candidate.text) === false)
        return undefined;
      return blankTest(candidate, kind.id, settings.get(candidate.stage) ?? suite);
    });
    const inHaste = (test: Test): Test => {
      const { cpuMs, outputBytes } = test.limits;
      const brief = { cpuMs: Math.ceil(cpuMs * HURRIED_SHARE), outputBytes: Math.min(outputBytes, roomyOutput) };
      return { ...test, limits: { ...test.limits, ...brief } };
    };
    const asked = blanks.filter((blank) => blank !== undefined);
    const answers = (await reference.explore(hurried && model ? asked.map(inHaste) : asked)).values();
    return blanks.map((blank) => {
      const answer = blank && answers.next().value;
      if (!blank || !answer || answer.test.expected.output.length > blank.limits.outputBytes) return undefined;
      return endingAsUsual({ ...answer, test: { ...answer.test, limits: blank.limits } }, suite);
    });
  };
  const settled = new WeakMap<Test, Promise<Settled | undefined>>();
  const isCutShort = model && !validator && !generator ? cutShortCheck(suite, model) : undefined;
  const settle = async (test: Test): Promise<Settled | undefined> => {
    if (await isCutShort?.(test)) return undefined;
    const answer = (await validator?.(test)) === undefined ? await reference.settle(test) : undefined;
    return answer && endingAsUsual(answer, suite);
  };
  return {
    suite,
    guard: engine || validator ? "checked" : model?.marksUnspecified ? "marked" : "none",
    engine,
    model,
    validator,
    explore,
    settle(test): Promise<Settled | undefined> {
      return madeOnce(settled, test, () => settle(test));
    },
    random:
      generator &&
      (async (draws): Promise<Explored[]> => {
        const texts = await generator(draws);
        const made = await explore(draws.map(({ stage }, index) => ({ stage, args: [], text: texts[index] ?? "" })));
        return made.filter((one) => one !== undefined);
      }),
  };
}

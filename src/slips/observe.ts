// Runs a draft and gathers what the search goes by: how far each test is from passing, what ran, and what printed what.
import type { Code, CodeNode, Point } from "../model/code.ts";
import type { SlipEvidence, Trace } from "../model/slip-language.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { sumBy } from "../support/sum.ts";
import { kindOf } from "../test-kinds/find.ts";
import { distanceOf } from "./distance.ts";
import type { Draft } from "./draft.ts";
import { constantsOf, otherNumbers } from "./logic/values.ts";
import { ParsedCode } from "./parsed-code.ts";
import type { Session } from "./session.ts";
import { passed } from "./tester.ts";
import { targetFor } from "./text/expectations.ts";
import { wrongTextIn } from "./text/rewrites.ts";
import { type OutputPiece, Segmenter } from "./text/segments.ts";

export interface ObservedRun {
  run: TestRun;
  distance: number;
  trace?: Trace;
}

export interface Observation {
  draft: Draft;
  code: ParsedCode;
  segmenter: Segmenter;
  /** Every test, in the suite's order. */
  results: ObservedRun[];
  /** Those that fail, the most telling first, less those of stages that have not been begun. */
  failing: ObservedRun[];
  /** A few that fail and a few that pass, with their output taken apart. */
  sample: (ObservedRun & { segments: OutputPiece[] })[];
  evidence: SlipEvidence;
  /** From 0 to 1: how closely passing a point goes with failing. */
  suspicion(point: Point | undefined): number;
}

const MAX_SAMPLED_FAILING = 9;
const MAX_SAMPLED_PASSING = 4;
/** In a smaller program one mistake often fails a whole stage, and searching costs little. */
const MIN_STAGED_POINTS = 50;

export function totalDistance(results: readonly ObservedRun[]): number {
  return sumBy(results, ({ distance }) => distance);
}

/** One from each stage in turn, the earliest stage having two turns, and within a stage the shortest first. */
function mostTelling<T extends { run: TestRun }>(results: readonly T[]): T[] {
  const size = ({ run }: T): number => run.test.expected.output.length + run.text.length;
  return groupsOf(results, ({ run }) => run.test.stage)
    .flatMap((stage, index) =>
      stage.sort((a, b) => size(a) - size(b)).map((result, turn) => ({ result, order: (turn + 1) * (index + 1) })),
    )
    .sort((a, b) => a.order - b.order)
    .map(({ result }) => result);
}

function sampleOf<T extends { run: TestRun }>(results: readonly T[]): T[] {
  const [failing, passing] = [results.filter(({ run }) => !passed(run)), results.filter(({ run }) => passed(run))];
  return [...mostTelling(failing).slice(0, MAX_SAMPLED_FAILING), ...mostTelling(passing).slice(0, MAX_SAMPLED_PASSING)];
}

/** Leaves out each stage in which no test passes, and none does any work that the passing tests do not. */
function inBegunStages(results: readonly ObservedRun[]): ObservedRun[] {
  const stages = groupsOf(results, ({ run }) => run.test.stage);
  if (stages.every((stage) => stage.some(({ run }) => passed(run)))) return stages.flat();
  const working = new Set<Point>();
  for (const { run, trace } of results) if (passed(run)) for (const point of trace?.reached ?? []) working.add(point);
  // Testing for a command and turning it away is no work, and nor is a function that is empty.
  const isWork = ({ node, side }: Point): boolean =>
    side === "inside"
      ? node.parent?.role !== "function"
      : side === "before" &&
        (node.role === "statement" ||
          node.role === "declaration" ||
          (node.role === "return" && node.children.length > 2));
  const isOwnWork = (point: Point): boolean => !working.has(point) && isWork(point);
  const isBegun = ({ run, trace }: ObservedRun): boolean =>
    passed(run) || !trace || working.size < MIN_STAGED_POINTS || [...trace.reached].some(isOwnWork);
  return stages.filter((stage) => stage.some(isBegun)).flat();
}

/** Those of the begun stages. If they all pass, the others are all that there is to point at. */
function worthSampling(results: readonly ObservedRun[], begun = inBegunStages(results)): readonly ObservedRun[] {
  return begun.some(({ distance }) => distance > 0) ? begun : results;
}

/** Ochiai's measure. */
function suspicionsOf(results: readonly ObservedRun[]): Map<Point, number> {
  const counts = new Map<Point, { failed: number; all: number }>();
  for (const { trace, distance } of results) {
    for (const point of trace?.reached ?? []) {
      const count = counts.get(point) ?? { failed: 0, all: 0 };
      if (count.all++ === 0) counts.set(point, count);
      if (distance > 0) count.failed++;
    }
  }
  const failures = results.filter(({ distance }) => distance > 0).length;
  return new Map([...counts].map(([point, { failed, all }]) => [point, failed / Math.sqrt(all * failures || 1)]));
}

async function traced(session: Session, code: Code, known?: readonly TestRun[]): Promise<ObservedRun[] | undefined> {
  const tracer = await session.language.trace?.(code, session.tester);
  if (!tracer) return undefined;
  session.spendOnBuild(code.files, 2);
  const measured = async (tests: readonly Test[], withEvents: boolean): Promise<ObservedRun[]> => {
    const results = await tracer(tests, withEvents, (test) => session.maxSteps(test));
    for (const { run, trace } of results) session.spendOnRun(run, trace.steps);
    return results.map((result) => ({ ...result, distance: distanceOf(result.run) }));
  };
  const isFew = session.tests.length <= 2 * MAX_SAMPLED_FAILING;
  const all = await measured(session.tests, isFew);
  const again = isFew
    ? []
    : await measured(
        sampleOf(worthSampling(all)).map(({ run }) => run.test),
        true,
      );
  return all.map((first, index) => {
    const result = again.find(({ run }) => run.test === first.run.test) ?? first;
    // Tracing moves things in memory, and cuts a long run short. Where that shows, the plain build is right.
    const isTooLong = session.learnSteps(result.run.test, result.trace);
    const plain = known?.[index] ?? (isTooLong ? session.abridged(session.baseline)[index] : undefined);
    if (!plain || (!isTooLong && passed(plain) === passed(result.run))) return result;
    return { run: plain, distance: distanceOf(plain), trace: result.trace && { ...result.trace, endless: undefined } };
  });
}

/** Undefined if the draft does not build. */
export async function observe(session: Session, draft: Draft): Promise<Observation | undefined> {
  const code = await ParsedCode.read(draft.files, session.language);
  const results =
    (await traced(session, code, session.knownRuns(draft))) ??
    ((await session.mark(draft)) && session.knownRuns(draft))?.map(
      (run): ObservedRun => ({ run, distance: distanceOf(run) }),
    );
  if (!results) return undefined;
  const segmenter = new Segmenter(code);
  const actualOf = ({ outcome }: TestRun): string => outcome.output.toString("latin1");
  const begun = inBegunStages(results);
  const telling = worthSampling(results, begun);
  const sample = sampleOf(telling).map((result) => {
    return {
      ...result,
      segments: segmenter.split(actualOf(result.run), result.trace, kindOf(result.run.test).wording.notPrinted),
    };
  });
  const failing = mostTelling(begun.filter(({ distance }) => distance > 0));
  const suspicions = suspicionsOf(telling);
  const suspicion = (point: Point | undefined): number =>
    point && suspicions.size > 0 ? (suspicions.get(point) ?? 0) : 0.7;
  const failures = failing.map(({ run }) => ({
    run,
    expected: targetFor(run.test, actualOf(run)),
    actual: actualOf(run),
  }));
  const constants = constantsOf(code, failures);
  const evidence: SlipEvidence = {
    failures,
    otherNumbers: (text) => otherNumbers(text, constants),
    wrongText: sample.flatMap(({ run, segments }) =>
      passed(run) ? [] : wrongTextIn(segments, targetFor(run.test, actualOf(run))),
    ),
    isSuspect: (node: CodeNode): boolean => suspicion(code.pointOf(node)) > 0,
  };
  return { draft, code, segmenter, results, failing, sample, evidence, suspicion };
}

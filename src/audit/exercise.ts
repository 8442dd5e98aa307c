// The audit of one program: a whole suite, or one exercise of a lab.
import { openCases } from "../hunt/cases.ts";
import { languageOf } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import { boxAsOf } from "../reference/model/as-of.ts";
import { testsOf } from "../suite/select.ts";
import { plural } from "../support/text.ts";
import { type Machine, withBox } from "../testing/machine.ts";
import { type CandidateTest, type Gaps, gatherPool, ruleKey } from "./candidates.ts";
import { longTests, richestIn } from "./combinations.ts";
import type { AuditContext } from "./context.ts";
import { linesReached, placeKey, traceModel } from "./coverage.ts";
import { duplicateTests } from "./duplicates.ts";
import { fillGaps } from "./fill-gaps.ts";
import { buildNoWork, freeMarks } from "./free-marks.ts";
import { type MutantsTried, tryMutants } from "./mutation.ts";
import { proposalsFor, survivorOf } from "./proposal.ts";
import { AUDIT_VERSION, type Audit, type AuditFinding, type Proposal } from "./result.ts";
import { checkRules } from "./rules.ts";

export interface ExerciseOptions {
  quick: boolean;
  seed: number;
  runs?: number;
  lanes: number;
  /** An id that no test or other proposal has. */
  newId(): string;
  progress(message: string): void;
}

const DEFAULT_RUNS = 8000;
/** The model must answer each input, and an interpreter takes tens of times as long to start. */
const DEFAULT_SLOW_RUNS = 800;
/** An engine's generator aims at its rules, so far fewer are enough. */
const SHARE_WITH_GENERATOR = 3 / 8;

/** The suite cannot have a test that the model fails, so the hunt's candidates also check one against the engine. */
function disagreement(candidates: readonly CandidateTest[]): AuditFinding[] {
  const [first, ...others] = candidates.filter(({ probe }) => !probe).map(({ test }) => test);
  if (!first) return [];
  const input = JSON.stringify(first.input.text.toString());
  const more = others.length > 0 ? `, and on ${plural(others.length, "larger one")}` : "";
  const problem = `the model solution and the engine disagree on the stage ${first.stage} input ${input}${more}`;
  return [{ kind: "model-fails", problem, remedy: "Mend whichever is wrong, and add the input as a test." }];
}

function missedMutants({ id, stage, catches }: Proposal): AuditFinding[] {
  return catches.map(({ change, ...at }) => ({
    kind: "missed-mutant",
    at,
    problem: `no test notices if ${change}`,
    remedy: `Add the test that is proposed for stage ${stage}.`,
    proposal: id,
  }));
}

function unreachedRule(id: string, finding: AuditFinding, proposals: readonly Proposal[]): AuditFinding {
  const proposal = proposals.find(({ rules }) => rules.includes(id));
  if (!proposal) return finding;
  return {
    ...finding,
    remedy: `Add the test ${proposal.id}, proposed for stage ${proposal.stage}.`,
    proposal: proposal.id,
  };
}

function runsFor({ suite, cases }: AuditContext): number {
  const runs = languageOf(suite)?.startsQuickly ? DEFAULT_RUNS : DEFAULT_SLOW_RUNS;
  return cases?.random ? runs * SHARE_WITH_GENERATOR : runs;
}

async function audit(context: AuditContext, options: ExerciseOptions): Promise<Audit> {
  const { suite, cases } = context;
  const { quick, seed, runs = runsFor(context), progress } = options;
  const { rules, unreached: ruleFindings, findings: unfair } = await checkRules(context);
  const unreached = [...ruleFindings.keys()];
  const noWork = await buildNoWork(context);
  const free = await freeMarks(context, noWork);
  const coverage = await traceModel(context);
  const lines = await linesReached(context, coverage);
  const tried: MutantsTried = quick
    ? { skipped: "--no-mutants was given." }
    : await tryMutants(context, coverage, progress);
  const { runner } = tried;
  const failures = tried.runner ? [] : (tried.findings ?? []);

  const unreachedLines = cases?.model ? (lines?.unreached ?? []) : [];
  const gaps: Gaps = {
    mutants: tried.runner ? tried.survivors : [],
    places: [...unreached.map(ruleKey), ...unreachedLines.map(placeKey)],
  };
  const count = gaps.mutants.length + gaps.places.length;
  const searched = !quick && count > 0 && failures.length === 0 ? cases : undefined;
  if (searched) progress(`Hunting for tests to fill ${plural(count, "gap")}...`);
  const pool = searched && (await gatherPool(searched, runner, gaps, { seed, runs }));
  const filling = pool && { ...context, cases: searched, editor: pool.editor, noWork, runner };
  // Nobody could check so long an input by eye.
  const richest = pool && searched.model && searched.guard !== "none" ? richestIn(pool, lines?.total ?? 0) : [];
  const tests = filling
    ? [
        ...(await fillGaps(
          filling,
          gaps,
          pool.candidates,
          richest.map(({ candidate }) => candidate),
        )),
        ...(await longTests(filling, richest)),
      ]
    : [];
  const proposals = filling
    ? proposalsFor(filling, tests, { rules: unreached, lines: unreachedLines }, options.newId)
    : [];

  const missed = new Set(tests.flatMap(({ mutants }) => mutants));
  const guessed = cases?.guard === "none" && !cases.random;
  const disagreements = cases?.engine && gaps.mutants.length > 0 ? disagreement(pool?.candidates ?? []) : [];
  return {
    version: AUDIT_VERSION,
    suite: suite.exercise ? `${suite.name}/${suite.exercise.id}` : suite.name,
    findings: [
      ...unfair,
      ...duplicateTests(testsOf(suite)),
      ...[...ruleFindings].map(([id, finding]) => unreachedRule(id, finding, proposals)),
      ...free.findings,
      ...failures,
      ...disagreements,
      ...proposals.flatMap(missedMutants),
    ],
    tests: testsOf(suite).length,
    rules,
    lines,
    scores: free.scores,
    mutation: tried.runner
      ? {
          planted: tried.planted,
          caught: tried.planted - tried.survivors.length,
          missed: missed.size,
          proposals: proposals.filter(({ catches }) => catches.length > 0),
          indistinguishable: tried.survivors.filter((mutant) => !missed.has(mutant)).map(survivorOf),
          inputs: pool?.candidates.length ?? 0,
          guessed,
        }
      : { skipped: tried.skipped },
    proposals,
    guessed,
  };
}

export function auditExercise(suite: Suite, machine: Machine, options: ExerciseOptions): Promise<Audit> {
  const { lanes } = options;
  return withBox(machine, lanes, async (box) => {
    const cases = suite.engine || suite.model ? await openCases(suite, machine, box, lanes) : undefined;
    return audit({ suite, cases, machine, box, modelBox: boxAsOf(suite, box), lanes }, options);
  });
}

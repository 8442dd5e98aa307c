// Searches work that has failed a test, and adds what is found to its result. Import it only then.

import { languageOf } from "../languages/find.ts";
import type { SourceText } from "../model/correction.ts";
import type { Box } from "../model/job.ts";
import type { BuildReport, Program } from "../model/program.ts";
import { hasScore, type Result } from "../model/result.ts";
import { DEFAULT_SLIP_RULES, type SlipRules } from "../model/scheme.ts";
import type { SuspectLine } from "../model/slip.ts";
import type { Tester } from "../model/slip-language.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { BuildMode } from "../model/toolchain.ts";
import { findBuildSlips } from "../slips/build/find-build-slips.ts";
import { Draft, readable } from "../slips/draft.ts";
import { findSlips } from "../slips/find-slips.ts";
import type { Findings, Proof, Suspect } from "../slips/findings.ts";
import { openTester, passed, slipLanguageOf, sourcesOf } from "../slips/tester.ts";
import type { SelectedStage } from "../suite/select.ts";
import type { Machine } from "../testing/machine.ts";
import { fairMark } from "./fair-mark.ts";
import type { GradeOptions } from "./options.ts";
import { withhold, withoutLogicFixes } from "./withhold.ts";

const MAX_SUSPECTS = 3;
const MAX_LINE_SHOWN = 300;

export interface FailedWork {
  suite: Suite;
  submission: Submission;
  selected: readonly SelectedStage[];
  /** None if it does not build. */
  runs: readonly TestRun[];
  machine: Machine;
  box: Box;
  build: BuildReport;
  /** What tests earn if they alone pass. It is all that the search knows of marks. */
  worthOf(passing: readonly Test[]): number;
  sanitize?: boolean;
  fixes?: boolean;
}

/** A correction is proved in the way that the work was tested. */
function testerFor({ suite, machine, box, sanitize }: FailedWork): Tester {
  const tester = openTester(suite, machine, box);
  const build = (files: readonly SourceText[], mode: BuildMode = "plain"): Promise<Program> =>
    tester.build(files, sanitize && mode === "plain" && machine.toolchain.modes.includes("checked") ? "checked" : mode);
  return { ...tester, build };
}

async function search(work: FailedWork, draft: Draft, rules: SlipRules): Promise<Findings> {
  const { suite, machine, selected, build } = work;
  const [tester, language] = [testerFor(work), languageOf(suite)];
  // One test's answer looks like fixed text, so the rest of its stage is evidence too.
  const all = selected.flatMap(({ among }) => among);
  const tests = build.ok ? await tester.thatCanEarn(draft.files, all) : all;
  if (tests.length === 0) return { slips: [], runs: [], suspects: [] };
  const known = new Map(work.runs.map((run) => [run.test, run]));
  const others = build.ok ? tests.filter((test) => !known.has(test)) : [];
  if (others.length > 0) {
    for (const run of await tester.run(await tester.build(draft.files), others)) known.set(run.test, run);
  }
  const handedIn = { draft, build, runs: tests.flatMap((test) => known.get(test) ?? []) };
  const fixer = await language?.loadBuildFixer?.();
  const mended = fixer ? await findBuildSlips({ tester, fixer, tests, ...handedIn }) : { ...handedIn, suspects: [] };
  if (!mended.build.ok) return { slips: [], runs: [], suspects: mended.suspects };
  const allowed = await tester.thatCanEarn(mended.draft.files, tests);
  const forfeits = handedIn.runs.some((run) => passed(run) && !allowed.includes(run.test));
  const built = forfeits ? { ...mended, ...handedIn } : mended;
  const earning = new Set(forfeits ? tests : allowed);
  const found = await findSlips({
    ...rules,
    everyChoice: work.fixes,
    marksOf: selected.some(({ stage }) => stage.allOrNothing) ? work.worthOf : undefined,
    tester,
    language: await slipLanguageOf(suite, machine),
    draft: built.draft,
    runs: built.runs.filter(({ test }) => earning.has(test)),
    diagnostics: language?.diagnostics?.(built.build.log) ?? [],
  });
  return { ...found, suspects: [...built.suspects, ...found.suspects] };
}

/** The search goes by wrong output, of which a leak has none. The line that allocated the memory is known instead. */
function withLeaks(suspects: readonly Suspect[], { stages }: Result): Suspect[] {
  const failed = stages.flatMap(({ tests }) => tests).filter(({ verdict }) => verdict !== "passed");
  const leaks = failed.filter(({ verdict }) => verdict === "leak");
  const allocations = leaks.flatMap(({ failure }): Suspect[] =>
    failure?.location ? [{ ...failure.location, reason: "leak" }] : [],
  );
  const others = suspects.filter(({ reason }) => leaks.length < failed.length || reason === "slip");
  return [...others.slice(0, 1), ...allocations, ...others.slice(1)];
}

function suspectLines(suspects: readonly Suspect[], sources: readonly SourceText[]): SuspectLine[] {
  const distinct = suspects.filter(
    ({ file, line }, index) => suspects.findIndex((other) => other.file === file && other.line === line) === index,
  );
  return distinct.slice(0, MAX_SUSPECTS).map((suspect) => {
    const lines = sources.find(({ name }) => name === suspect.file)?.text.split("\n", suspect.line);
    return { ...suspect, text: readable(lines?.[suspect.line - 1] ?? "").slice(0, MAX_LINE_SHOWN) };
  });
}

/** None of its lines is the student's. */
function isStarter({ starter }: Suite, { files }: Submission): boolean {
  return files.every((file) => starter.some(({ content }) => content.equals(file.content)));
}

/** It throws if the harness fails. */
export async function proveSlips(work: FailedWork): Promise<Proof> {
  const draft = Draft.of(sourcesOf(work.suite, work.submission));
  const { runs, ...found } = await search(work, draft, work.suite.marking?.slips ?? DEFAULT_SLIP_RULES);
  return { ...found, mended: runs.filter(passed).map(({ test }) => test) };
}

/** Whether the work passes `tests` with each set of the slips corrected. It throws if the harness fails. */
export async function correctionsPass(
  { choices = [] }: Proof<unknown>,
  tests: Test[],
  { suite, machine, box }: Pick<FailedWork, "suite" | "machine" | "box">,
): Promise<boolean> {
  const tester = openTester(suite, machine, box);
  for (const { files } of choices.filter(({ slips }) => slips.length > 0)) {
    const program = await tester.build(files);
    const runs = program.build.ok ? await tester.run(program, await tester.thatCanEarn(files, tests)) : [];
    if (runs.filter(passed).length < tests.length) return false;
  }
  return true;
}

/** `passing` are the tests that pass as the work was handed in. */
export function addSlips(
  result: Result,
  findings: Proof,
  passing: ReadonlySet<Test>,
  work: Pick<FailedWork, "suite" | "submission" | "selected"> & GradeOptions,
): Result {
  const { suite, submission, selected } = work;
  const rules = suite.marking?.slips ?? DEFAULT_SLIP_RULES;
  const sources = sourcesOf(suite, submission);
  const { slips, ...marks } = fairMark(findings, { selected, passing, rules });
  const full: Result = {
    ...result,
    ...(hasScore(result) && marks),
    slips: withhold(slips, "hidden", (index) => !work.releaseHidden && Boolean(findings.slips[index]?.secret)),
    suspects: isStarter(suite, submission) ? [] : suspectLines(withLeaks(findings.suspects, result), sources),
  };
  return work.fixes ? full : withoutLogicFixes(full);
}

import { asJudged, originalOf } from "../compare/forms.ts";
import type { SlipKind } from "../model/correction.ts";
import type { Diagnostic } from "../model/language.ts";
import type { SlipLanguage, Tester } from "../model/slip-language.ts";
import type { TestRun } from "../model/test-run.ts";
import type { Draft } from "./draft.ts";
import { onlyRecites } from "./earned.ts";
import type { Findings } from "./findings.ts";
import { observe } from "./observe.ts";
import { Prover } from "./prove.ts";
import { searchLogic, searchPresentation } from "./search.ts";
import { Session, sizeOf } from "./session.ts";
import { suspectsOf } from "./suspects.ts";
import { passed } from "./tester.ts";

export interface SlipSearch {
  tester: Tester;
  language: SlipLanguage;
  /** Source that builds: as it was handed in, or with its `build` slips corrected. */
  draft: Draft;
  /** How the draft fares on every test that counts, in the suite's order, and what its build said. */
  runs: readonly TestRun[];
  diagnostics: readonly Diagnostic[];
  /** The kinds of slip that count, and how many may. */
  kinds: readonly SlipKind[];
  most: number;
  marksOf?: Session["marksOf"];
  /** Also run the other sets of slips that a tutor might accept. */
  everyChoice?: boolean;
}

/** What each part of the search may spend on a small program, in the units of `SlipLanguage.costs`. */
const PRESENTATION_BUDGET = 1800;
const LOGIC_BUDGET = 1700;
/** A program of this many bytes, or more, gets twice as much. */
const LARGE_PROGRAM = 24_000;

/** Finds and proves the slips in a submission, and names the lines that are likeliest to be wrong. */
export async function findSlips(search: SlipSearch): Promise<Findings> {
  // Corrections aim at whichever of a test's accepted outputs the work is nearest to.
  const { slips, runs, suspects, choices } = await searchFrom({ ...search, runs: search.runs.map(asJudged) });
  const wasMadeToBuild = search.draft.corrections.length > 0;
  if (wasMadeToBuild && onlyRecites(search.draft, search.runs)) {
    return { slips: slips.map((slip) => ({ ...slip, mends: [] })), runs: [], suspects };
  }
  return {
    slips: slips.map((slip) => ({ ...slip, mends: slip.mends.map(originalOf) })),
    runs: runs.map((run) => ({ ...run, test: originalOf(run.test) })),
    suspects,
    choices: choices?.map((choice) => ({ ...choice, passing: choice.passing.map(originalOf) })),
  };
}

async function searchFrom(search: SlipSearch): Promise<Findings> {
  const { tester, language, draft, runs, kinds, most } = search;
  const session = new Session(tester, language, draft, runs);
  session.marksOf = search.marksOf;
  const scale = 1 + Math.min(1, sizeOf(draft.files) / LARGE_PROGRAM);
  session.budget = PRESENTATION_BUDGET * scale;
  const first = session.abridged(runs).every(passed) ? undefined : await observe(session, draft);
  if (!first) return { ...(await new Prover(session, { draft }).findings([], kinds, most)), suspects: [] };

  // No text mends a loop that never ends, and text that is fitted to its output would hide the change that does.
  const hangs = ({ verdict, test }: TestRun): boolean => verdict.kind === "time-limit" && !test.expected.openEnded;
  const onlyHangs = runs.every((run) => passed(run) || hangs(run));
  const path = onlyHangs ? [first] : await searchPresentation(session, first);
  const nearest = path.at(-1) ?? first;
  let prover = new Prover(session, { draft: nearest.draft, seen: nearest });
  const passes = (some: readonly TestRun[] = []): number => some.filter(passed).length;
  const isUseful = passes(nearest.results.map(({ run }) => run)) > passes(runs);
  let groups = isUseful ? await prover.needed() : [];
  const proved = passes(await prover.runsWith(groups));

  session.budget = LOGIC_BUDGET * scale;
  // Text that came nearer without mending a test may have been fitted to a mistake of logic.
  const kept = nearest.draft.only([...draft.corrections, ...groups.flat()]);
  const isFitted =
    proved < runs.length && nearest.failing.length > 0 && kept.corrections.length < nearest.draft.corrections.length;
  const fallback = !isFitted ? undefined : groups.length === 0 ? first : await observe(session, kept);
  const logic =
    proved < runs.length ? await searchLogic(session, fallback ? [nearest, fallback] : [nearest]) : undefined;
  if (logic && logic.best.draft !== nearest.draft) {
    const further = new Prover(session, logic.best);
    const more = await further.needed();
    const counts = async (some: typeof more): Promise<number> => passes(await further.runsWith(some));
    const plain = more.filter(([{ kind }]) => kind !== "logic");
    if ((await counts(more)) > proved && (await counts(plain)) >= proved) [prover, groups] = [further, more];
  }
  const findings = await prover.findings(groups, kinds, most, search.everyChoice);
  const clues = { first, nearest, logic, slips: findings.slips, diagnostics: search.diagnostics };
  return { ...findings, suspects: suspectsOf(clues) };
}

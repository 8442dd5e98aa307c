// The search itself, in two parts. First it corrects what is not logic, one step after another, for as long as the
// output comes nearer. Then it tries logic too, always going on from the most promising draft.

import type { Candidate, SlipKind } from "../model/correction.ts";
import type { Draft } from "./draft.ts";
import { logicCandidates, pairsOf } from "./logic/candidates.ts";
import { type Observation, observe, totalDistance } from "./observe.ts";
import { screen, type Tried } from "./screen.ts";
import type { Session } from "./session.ts";
import { passed } from "./tester.ts";
import { callCandidates, isRemovalOfCall } from "./text/calls.ts";
import { inputWordCandidates } from "./text/input-words.ts";
import { planText } from "./text/plan.ts";
import { spacingCandidates } from "./text/spacing.ts";

/** A draft that the search came to, and what it knows of it. */
export interface Reached {
  draft: Draft;
  /** Absent if the draft is known only to pass. */
  seen?: Observation;
}

const PRESENTATION: SlipKind[] = ["wording", "layout", "convention"];
const MAX_PRESENTATION_STEPS = 6;
const MAX_PRESENTATION_CANDIDATES = 300;
const MAX_FRUITLESS_STEPS = 3;
const MAX_LOGIC_STEPS = 3;
const MAX_FOLLOWED = 3;
const RUNS_PER_CANDIDATE = 1.6;

function isNearer(session: Session, after: Observation | undefined, before: Observation): after is Observation {
  if (!after || session.breaks(after.results.map(({ run }) => run))) return false;
  return totalDistance(after.results) < totalDistance(before.results) - 1e-9;
}

/** A call that should not be there spoils every output. One whose removal leaves some no nearer does real work. */
function takesWorkAway(after: Observation, before: Observation): boolean {
  const removes = after.draft.corrections.slice(before.draft.corrections.length).some(isRemovalOfCall);
  return removes && after.results.some(({ distance }, i) => distance > (before.results[i]?.distance ?? 0) + 1e-9);
}

function byLikelihood(candidates: readonly Candidate[]): Candidate[] {
  return candidates.toSorted((a, b) => b.likelihood - a.likelihood);
}

function mostPromising(tried: readonly Tried[]): Tried[] {
  const promise = ({ gain, candidate }: Tried): number => gain * candidate.likelihood ** 0.15;
  return tried.filter(({ breaks }) => !breaks).sort((a, b) => promise(b) - promise(a));
}

async function reword(session: Session, seen: Observation, kinds: SlipKind[]): Promise<Observation | undefined> {
  for (const corrections of planText(session, seen, kinds)) {
    const draft = seen.draft.with(...corrections);
    const next = draft && (await observe(session, draft));
    if (isNearer(session, next, seen)) return next;
    if (session.budget <= 0) break;
  }
  return undefined;
}

function rewordFreely(session: Session, seen: Observation): Promise<Observation | undefined> {
  return session.withShare(0.4, () => reword(session, seen, [...PRESENTATION, "logic"]));
}

async function rearrange(session: Session, seen: Observation): Promise<Observation | undefined> {
  const own = session.language.candidates?.(seen.code, seen.evidence) ?? [];
  const candidates = byLikelihood([
    ...own.filter(({ kind }) => kind !== "logic"),
    ...callCandidates(seen),
    ...inputWordCandidates(seen),
    ...spacingCandidates(seen),
  ]);
  const { tried, complete } = await screen(session, seen, candidates.slice(0, MAX_PRESENTATION_CANDIDATES));
  for (const draft of complete
    ? [complete]
    : mostPromising(tried)
        .slice(0, MAX_FOLLOWED)
        .map((one) => one.draft)) {
    const next = await observe(session, draft);
    if (isNearer(session, next, seen) && !takesWorkAway(next, seen)) return next;
  }
  return undefined;
}

const countPassed = ({ results }: Observation): number => results.filter(({ run }) => passed(run)).length;

/** Returns every draft on the way, from the first to the nearest. */
export async function searchPresentation(session: Session, first: Observation): Promise<Observation[]> {
  const path = [first];
  for (let seen = first; seen.failing.length > 0 && path.length <= MAX_PRESENTATION_STEPS && session.budget > 0; ) {
    const reworded = await session.withShare(0.6, () => reword(session, seen, PRESENTATION));
    // New text can stand in for a missing call, which is the better account if it does as well.
    const adds = reworded?.draft.corrections.slice(seen.draft.corrections.length).some((correction) => correction.adds);
    const rearranged = reworded?.failing.length === 0 && !adds ? undefined : await rearrange(session, seen);
    const next = rearranged && !isNearer(session, reworded, rearranged) ? rearranged : reworded;
    if (!next) break;
    // Output that keeps coming nearer without passing a test is that of unfinished work.
    const earlier = path.at(-MAX_FRUITLESS_STEPS);
    path.push(next);
    if (earlier && countPassed(next) === countPassed(earlier)) break;
    seen = next;
  }
  return path;
}

/** A draft to go on from. The lowest `rank` goes next: 0 if each change so far was the most promising. */
interface Step {
  draft: Draft;
  seen?: Observation;
  depth: number;
  rank: number;
  candidates?: () => Candidate[];
}

export interface LogicSearch {
  /** The draft that passes the most tests. */
  best: Reached;
  /** The candidates that helped, with what each was tried on. */
  helped: { seen: Observation; tried: Tried[] }[];
}

/** Tries as many of the candidates as the budget allows, less a share that is kept for later. */
function screenLikeliest(
  session: Session,
  seen: Observation,
  candidates: Candidate[],
  kept: number,
): ReturnType<typeof screen> {
  const reserve = session.budget * kept;
  const affordable = Math.ceil((session.budget - reserve) / session.language.costs.run / RUNS_PER_CANDIDATE);
  return screen(session, seen, byLikelihood(candidates).slice(0, Math.max(0, affordable)), reserve);
}

/** `starts` has the nearest draft first. */
export async function searchLogic(session: Session, starts: readonly Observation[]): Promise<LogicSearch> {
  const helped: LogicSearch["helped"] = [];
  const queue: Step[] = starts.map((seen) => ({ draft: seen.draft, seen, depth: 0, rank: 1.5 }));
  let best = starts[0] as Observation;
  for (let step = queue.shift(); step && (session.budget > 0 || step.rank <= 0); step = queue.shift()) {
    let seen = step.seen ?? (await observe(session, step.draft));
    if (!seen || session.breaks(seen.results.map(({ run }) => run))) continue;
    const mayReword = seen.failing.length > 0 && !step.candidates;
    const reworded = mayReword ? await rewordFreely(session, seen) : undefined;
    // Changing several messages can stand in for changing one condition, so at first the conditions go ahead.
    const isOneChange = reworded?.draft.corrections.length === seen.draft.corrections.length + 1;
    if (reworded && (step.depth > 0 || (isOneChange && reworded.failing.length === 0))) seen = reworded;
    else if (reworded)
      queue.push({ draft: reworded.draft, seen: reworded, depth: 1, rank: reworded.failing.length === 0 ? -1 : 1 });
    if (countPassed(seen) > countPassed(best)) best = seen;
    const isDone =
      seen.failing.length === 0 &&
      (countPassed(seen) < seen.results.length || (await session.mark(seen.draft))?.every(passed));
    if (isDone) return { best: { draft: seen.draft, seen }, helped };
    if (step.depth === MAX_LOGIC_STEPS || seen.failing.length === 0 || session.budget <= 0) continue;
    const candidates = step.candidates?.() ?? logicCandidates(seen);
    const { tried, complete } = await screenLikeliest(session, seen, candidates, helped.length === 0 ? 0.4 : 0.3);
    if (helped.length === 0) {
      const from = seen;
      queue.push({ ...step, seen, rank: 2.5, candidates: () => pairsOf(from, byLikelihood(candidates)) });
    }
    helped.push({ seen, tried });
    if (complete) return { best: { draft: complete }, helped };
    const { depth, rank } = step;
    const followed = mostPromising(tried).slice(0, MAX_FOLLOWED);
    queue.push(
      ...followed.map(({ draft }, index) => ({ draft, depth: depth + 1, rank: (depth === 0 ? 0 : rank) + 2 * index })),
    );
    queue.sort((a, b) => a.rank - b.rank);
  }
  return { best: { draft: best.draft, seen: best }, helped };
}

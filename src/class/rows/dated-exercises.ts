// Each exercise of a lab is as late as the hand-in that last changed it.
import type { DatedExercise } from "../../marks/final.ts";
import type { Lateness } from "../../marks/lateness.ts";
import type { ExerciseWork, HandIn, MarkedWork } from "./basis.ts";
import type { Counted } from "./counted-work.ts";
import type { SuiteOutline } from "./row.ts";
import { type SlipsDecided, testMark, testMarksOf } from "./slips.ts";
import type { Timing } from "./timing.ts";

const NOT_COUNTED: Lateness = { days: 0, periods: 0, refused: true };

function markOf(own: ExerciseWork, { slips: all }: MarkedWork, decided: SlipsDecided, outline: SuiteOutline): number {
  const slips = all?.slips?.filter(({ exercise }) => exercise === own.id);
  const slipChoices = all?.slipChoices?.map((choices) =>
    choices.filter(({ keys }) => keys.every((key) => slips?.some((slip) => slip.key === key))),
  );
  const its = { ...decided, override: decided.override && { ...decided.override, auto: undefined } };
  return testMark(outline, { ...testMarksOf({ ...own, slips, slipChoices }, its), ...its }) ?? own.score;
}

function latenessOf(own: Timing<HandIn> | undefined, whole: Lateness, atWorst: boolean): Lateness {
  if (atWorst && own?.atWorst) {
    return own.atWorst.attempt === own.attempt ? (own.atWorst.lateness ?? whole) : NOT_COUNTED;
  }
  // A tutor may have put the last hand-in's time back.
  return own?.lateness && !own.lateness.refused && own.lateness.periods < whole.periods ? own.lateness : whole;
}

/** `whole` is the lateness of the last hand-in that counts. With `atWorst`, no receipt that is in doubt is believed. */
export function datedExercises(
  work: MarkedWork,
  { upTo, whole, atWorst }: Pick<Counted, "upTo"> & { whole: Lateness; atWorst: boolean },
  decided: SlipsDecided,
  outline: SuiteOutline,
): DatedExercise[] | undefined {
  return work.exercises?.map((own) => ({
    id: own.id,
    mark: markOf(own, work, decided, outline),
    max: own.max,
    lateness: latenessOf(upTo(own.since), whole, atWorst),
  }));
}

/** The timing of an exercise that came before the last hand-in, if that is in doubt. */
export function earlierDoubt({ exercises = [] }: MarkedWork, upTo: Counted["upTo"]): Timing<HandIn> | undefined {
  return exercises.map(({ since }) => upTo(since)).find((timing) => timing?.atWorst);
}

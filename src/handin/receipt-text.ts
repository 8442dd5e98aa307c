import { basename } from "node:path";
import { deadlineOf, formatTime, latenessOf } from "../marks/lateness.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { plural } from "../support/text.ts";
import { isBegun } from "../testing/lab-work.ts";
import type { StoredHandIn, Submitted } from "./submit.ts";

/** A time on the course's clock, or else on this machine's. */
export function shownTime(suite: Pick<Suite, "marking">, epochMs: number): string {
  return formatTime(epochMs, suite.marking?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC");
}

/** Where each exercise of a lab now stands. */
function exerciseLines(lab: Suite, newestFirst: readonly StoredHandIn[]): string[] {
  if (!lab.exercises) return [];
  const width = Math.max(...exercisesOf(lab).map((exercise) => idOf(exercise).length));
  const lines = exercisesOf(lab).map((exercise) => {
    const { receipt } =
      newestFirst.find(({ receipt }) =>
        isBegun(
          exercise,
          lab,
          Object.keys(receipt.files).map((name) => ({ name })),
        ),
      ) ?? {};
    const state = receipt ? `handed in at ${shownTime(lab, Date.parse(receipt.time))}` : "not handed in";
    return `  ${idOf(exercise).padEnd(width)}  ${state}`;
  });
  return ["The newest hand-in of each exercise counts:", ...lines];
}

export function receiptText(suite: Suite, { path, receipt, earlier }: Submitted): string {
  const when = (time: string): string => shownTime(suite, Date.parse(time));
  return [
    `Handed in ${receipt.suite} as ${receipt.student} at ${when(receipt.time)}`,
    `Receipt: ${path}`,
    ...Object.entries(receipt.files).map(([name, sum]) => `  ${sum}  ${name}`),
    earlier.length > 0 ? "Earlier hand-ins:" : "This is your first hand-in.",
    ...earlier.map((each) => `  ${when(each.receipt.time)}  ${basename(each.path)}`),
    ...exerciseLines(suite, [{ path, receipt }, ...earlier.toReversed()]),
  ].join("\n");
}

/** Undefined if the hand-in is on time. Extensions are the tutor's, and are not known here. */
export function latenessWarning(suite: Pick<Suite, "marking" | "exercises">, epochMs: number): string | undefined {
  const deadline = deadlineOf(suite.marking);
  if (!deadline) return undefined;
  const { days, refused } = latenessOf(epochMs, deadline);
  if (days === 0) return undefined;
  const late = `This is ${plural(days, "day")} late: it was due at ${shownTime(suite, deadline.due)}.`;
  const outcome = refused ? "it is past the cut-off and will not be marked" : "the late rules apply";
  const others = suite.exercises
    ? " An exercise that you handed in earlier, and have not changed, is not affected."
    : "";
  return `${late} It is stored, but unless you have an extension ${outcome}.${others}`;
}

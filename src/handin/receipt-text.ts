import { basename } from "node:path";
import { deadlineOf, formatTime, latenessOf } from "../marks/lateness.ts";
import type { Suite } from "../model/suite.ts";
import { plural } from "../support/text.ts";
import type { Submitted } from "./submit.ts";

/** A time on the course's clock, or else on this machine's. */
export function shownTime(suite: Pick<Suite, "marking">, epochMs: number): string {
  return formatTime(epochMs, suite.marking?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC");
}

export function receiptText(suite: Pick<Suite, "marking">, { path, receipt, earlier }: Submitted): string {
  const when = (time: string): string => shownTime(suite, Date.parse(time));
  return [
    `Handed in ${receipt.suite} as ${receipt.student} at ${when(receipt.time)}`,
    `Receipt: ${path}`,
    ...Object.entries(receipt.files).map(([name, sum]) => `  ${sum}  ${name}`),
    earlier.length > 0 ? "Earlier hand-ins:" : "This is your first hand-in.",
    ...earlier.map((each) => `  ${when(each.receipt.time)}  ${basename(each.path)}`),
  ].join("\n");
}

/** Undefined if the hand-in is on time. Extensions are the tutor's, and are not known here. */
export function latenessWarning(suite: Pick<Suite, "marking">, epochMs: number): string | undefined {
  const deadline = deadlineOf(suite.marking);
  if (!deadline) return undefined;
  const { days, refused } = latenessOf(epochMs, deadline);
  if (days === 0) return undefined;
  const late = `This is ${plural(days, "day")} late: it was due at ${shownTime(suite, deadline.due)}.`;
  const outcome = refused ? "it is past the cut-off and will not be marked" : "the late rules apply";
  return `${late} It is stored, but unless you have an extension ${outcome}.`;
}

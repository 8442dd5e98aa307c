// A hand-in time that is remembered from an earlier run says nothing of work that has come since.
import type { Decisions } from "../../marks/record/decisions.ts";
import { isAboutOther } from "../../marks/record/entry.ts";
import type { MarkingScheme } from "../../model/scheme.ts";
import { type Basis, lastSource } from "./basis.ts";
import type { RowFlag } from "./row.ts";

export function outdatedTime(basis: Basis, { times, statedTime = 0 }: Decisions, { due }: MarkingScheme): RowFlag[] {
  const [last, source] = [basis.attempts.at(-1), lastSource(basis)];
  const { time: givenFor, worksheet = source } = basis.covered ?? {};
  if (times.length === 0) {
    const reason = "the worksheet's hand-in time is from before the work changed";
    return source && !last?.time && worksheet !== source ? [{ kind: "time-outdated", reason, withholds: true }] : [];
  }
  if (!isAboutOther(times, last?.work?.source)) return [];
  // Giving the sheet again vouches for it, unless the download has its own word on the new work.
  const isBelied = last?.time !== undefined || (last?.markedLate && statedTime <= (due ?? 0));
  const isVouchedFor = (basis.isTimeGiven || givenFor === source) && !isBelied;
  const withholds = (due !== undefined && !isVouchedFor) || undefined;
  return [{ kind: "time-outdated", reason: "the hand-in time was given for earlier work", withholds }];
}

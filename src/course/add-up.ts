// One student's total. A mark that is not known could be anything from nothing to full marks, so a part is worked out
// for both ends, and is given only if they agree.
import Fraction from "fraction.js";
import { hasFlag, missingKind, type Row } from "../class/rows/row.ts";
import { exactly, sumOf } from "../support/fraction.ts";
import { formatMark } from "../support/text.ts";
import type { Assignment, CoursePart } from "./course-file.ts";
import type { Matched } from "./matching/match.ts";
import { mayBe } from "./matching/sighting.ts";

export type Standing =
  | { kind: "marked"; final: number }
  | { kind: "missing" | "excused" }
  // There is work, or may be, so this is never taken for 0.
  | { kind: "withheld" | "unsure"; reason: string };

export interface Item {
  assignment: Assignment;
  row?: Row;
  standing: Standing;
  /** It is not among the best, whatever the unknown marks turn out to be. */
  dropped: boolean;
}

export interface Sum {
  /** Absent while an unknown mark could change it. */
  value?: Fraction;
  least: Fraction;
}

export interface PartSum extends Sum {
  items: Item[];
}

/** With these, an empty hand-in may not be the student's doing. */
const DOUBTFUL = new Set(["unreadable", "unsafe-entry", "unclear-file", "harness-error", "team-unknown"]);

const NEVER_WITHHOLD = new Set([
  "overridden",
  "build-failed",
  "near-miss",
  "group",
  "not-on-roster",
  "guessed-file",
  "missing-file",
  "later-hand-in",
  "draft",
  "source-changed",
  "style-unchecked",
  "slips-unchecked",
]);

function standingOf(row: Row | undefined, ownerless: Row | undefined): Standing {
  if (!row)
    return ownerless ? { kind: "unsure", reason: `the work of ${ownerless.id} may be theirs` } : { kind: "missing" };
  if (hasFlag(row, "excused") && row.override?.final === undefined) return { kind: "excused" };
  if (row.final !== undefined) return { kind: "marked", final: row.final };
  const doubtful = row.flags.some(({ kind, withholds }) => withholds || DOUBTFUL.has(kind));
  if (missingKind(row) && !doubtful) return { kind: "missing" };
  const telling = row.flags.filter(({ kind, withholds }) => withholds || !NEVER_WITHHOLD.has(kind));
  return { kind: "withheld", reason: telling.map(({ reason }) => reason).join("; ") || "it has no final mark" };
}

/** Work that the download does not say whose it is, such as that of a team whose members are not known. */
export function ownerlessWork({ rows }: Assignment): Row | undefined {
  const isNameless = (row: Row): boolean => hasFlag(row, "identity") && row.name === "" && row.identifiers.length === 0;
  return rows.find((row) => row.hasPage && (hasFlag(row, "team-unknown") || isNameless(row)));
}

export function itemOf(
  { sightings, doubts }: Matched,
  assignment: Assignment,
  ownerless: Row | undefined,
): Omit<Item, "dropped"> {
  const rows = sightings.flatMap(({ source, row }) => (source === assignment.label && row) || []);
  const row = rows.find(({ hasPage }) => hasPage) ?? rows[0];
  const doubt = doubts.get(assignment.label);
  const standing: Standing = doubt ? { kind: "unsure", reason: mayBe(doubt) } : standingOf(row, ownerless);
  return { assignment, row, standing };
}

function shareOf({ standing, assignment }: Omit<Item, "dropped">, zeroMissing: boolean): Fraction | undefined {
  // The mark as the student was told it, so that they can do the sum themselves.
  if (standing.kind === "marked") return new Fraction(formatMark(standing.final)).div(exactly(assignment.outOf));
  return standing.kind === "missing" && zeroMissing ? new Fraction(0) : undefined;
}

export function addUpPart(
  { weight, best: wanted }: Pick<CoursePart, "weight" | "best">,
  items: readonly Omit<Item, "dropped">[],
  zeroMissing: boolean,
): PartSum {
  const shares = items.map((item) => shareOf(item, zeroMissing));
  // The rest of the part stands in for what is excused. If nothing is left, only a tutor can say what it is worth.
  const left = items.flatMap(({ standing }, index) => (standing.kind === "excused" ? [] : index));
  const counts = (index: number): boolean => left.length === 0 || left.includes(index);
  const best = Math.min(wanted, left.length || wanted);
  const bestIf = (unknown: number): { share: Fraction; index: number }[] =>
    shares
      .map((share, index) => ({ share: share ?? new Fraction(unknown), index, known: Number(share !== undefined) }))
      .filter(({ index }) => counts(index))
      .sort((a, b) => b.share.compare(a.share) || b.known - a.known)
      .slice(0, best);
  const [worst, most] = [bestIf(0), bestIf(1)];
  const worth = (chosen: typeof worst): Fraction =>
    sumOf(chosen.map(({ share }) => share))
      .mul(exactly(weight))
      .div(best);
  const counted = new Set([...worst, ...most].map(({ index }) => index));
  const least = worth(worst);
  return {
    least,
    value: least.equals(worth(most)) ? least : undefined,
    items: items.map((item, i) => ({ ...item, dropped: !counted.has(i) })),
  };
}

export function addUpParts(parts: readonly Sum[]): Sum {
  const least = sumOf(parts.map((part) => part.least));
  return { least, value: parts.every(({ value }) => value) ? least : undefined };
}

/** To two decimals, with a half going up. */
export function rounded(mark: Fraction): number {
  return Number(mark.round(2).toString());
}

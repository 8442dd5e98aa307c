// The sentences about slips that every format shares.
import { type Result, resultsOf } from "../model/result.ts";
import type { Slip, SourceLine, SuspectLine } from "../model/slip.ts";
import { sumBy } from "../support/sum.ts";
import { formatMark, plural } from "../support/text.ts";
import type { ReportContext } from "./context.ts";

/** A mistake that is repeated all through a file would otherwise fill the screen. */
export const MAX_EDITS_SHOWN = 3;

export const SUSPECTS_HEADING = "Where to look, the likeliest line first";

const REASONS = {
  slip: "a small change here passes more tests",
  "endless-loop": "this loop never ends",
  crash: "it crashes here",
  leak: "memory that is allocated here is never freed",
  printed: "this prints the first wrong output",
};

export function placeOf({ file, line }: SourceLine, paths: ReportContext["paths"] = {}): string {
  return `${Object.hasOwn(paths, file) ? paths[file] : file}:${line}`;
}

export function reasonOf({ reason }: SuspectLine): string | undefined {
  return reason && REASONS[reason];
}

export function slipsHeading({ slips = [] }: Result): string {
  return `${plural(slips.length, "slip")}, proved by correcting your program and running it`;
}

/** "wording, 12 tests, costs 3". */
export function slipFacts({ kind, tests, counted, cost }: Slip, { slipRules, fair }: Result): string {
  const price = counted ? `costs ${formatMark(cost)}` : "not counted";
  return [kind, tests > 0 && `fails ${plural(tests, "test")}`, slipRules && fair !== undefined && price]
    .filter(Boolean)
    .join(", ");
}

/** The suspects, less those that the slips already show. */
export function suspectsToShow(result: Result): SuspectLine[] {
  return resultsOf(result).flatMap(unexplainedSuspects);
}

function unexplainedSuspects({ suspects = [], slips = [], fair, max }: Result): SuspectLine[] {
  const paid = sumBy(slips, ({ cost }) => cost);
  const explainsAll =
    slips.length > 0 &&
    slips.every(({ withheld }) => !withheld) &&
    fair !== undefined &&
    max > 0 &&
    formatMark(fair + paid) === formatMark(max);
  const edits = slips.flatMap((slip) => slip.edits);
  return explainsAll
    ? []
    : suspects.filter(({ file, line }) => !edits.some((it) => it.file === file && it.line === line));
}

/** The sum, if the counted slips change the mark. */
export function fairLine({ score, fair, max, slips = [], slipRules }: Result): string | undefined {
  if (fair === undefined || fair === score) return undefined;
  const costs = slips.filter(({ cost }) => cost > 0).map(({ cost }) => cost);
  const corrected = formatMark(costs.reduce((sum, cost) => sum + cost, fair));
  if (!slipRules) return `Corrected, it would score ${corrected}/${formatMark(max)}.`;
  const less = `less ${costs.map(formatMark).join(" + ")} for ${costs.length === 1 ? "the slip" : "the slips"}`;
  return `Fair mark: ${formatMark(fair)}/${formatMark(max)} (${corrected} once corrected, ${less})`;
}

export function searchFailure({ slipsError }: Result): string | undefined {
  return (
    slipsError && `The search for slips failed, which is no fault of this work, so there is no fair mark: ${slipsError}`
  );
}

import type { Result } from "../model/result.ts";
import type { LineEdit, Slip } from "../model/slip.ts";
import { clip, type Screen, screenFor, wrap } from "../support/terminal-text.ts";
import { plural, printable } from "../support/text.ts";
import type { ReportContext } from "./context.ts";
import { type DiffLine, diffOf } from "./slips-diff.ts";
import {
  fairLine,
  MAX_EDITS_SHOWN,
  placeOf,
  reasonOf,
  SUSPECTS_HEADING,
  searchFailure,
  slipFacts,
  slipsHeading,
  suspectsToShow,
} from "./slips-wording.ts";

type Context = Pick<ReportContext, "colour" | "columns" | "paths">;

function diffLine({ sign, parts: [start, changed, end] }: DiffLine, { paint }: Screen): string {
  const [plain, marked] = sign === "-" ? (["bad", "wrong"] as const) : (["good", "wanted"] as const);
  return paint(plain, `${sign} ${printable(start)}`) + paint(marked, printable(changed)) + paint(plain, printable(end));
}

export function editLines(edits: readonly LineEdit[], screen: Screen): string[] {
  const shown = edits.slice(0, MAX_EDITS_SHOWN);
  const width = Math.max(0, ...shown.map(({ line }) => String(line).length));
  const lines = shown.flatMap((edit) =>
    diffOf(edit).map((line) => `${screen.paint("dim", String(edit.line).padStart(width))} ${diffLine(line, screen)}`),
  );
  return edits.length > shown.length ? [...lines, `and ${plural(edits.length - shown.length, "more line")}`] : lines;
}

function slipLines(slip: Slip, result: Result, screen: Screen, paths: Context["paths"]): string[] {
  const place = slip.at ? `${placeOf(slip.at, paths)}: ` : "";
  const heading = printable(`${place}${slip.summary} (${slipFacts(slip, result)})`.replaceAll("\n", " "));
  return [...wrap(heading, screen.columns - 2, 2), ...editLines(slip.edits, screen).map((line) => `  ${line}`)];
}

/** The slips, the fair mark and the suspect lines, to follow the text report. Empty if there is nothing to say. */
export function slipsText(result: Result, context: Context): string {
  const screen = screenFor(context);
  const { paint, columns } = screen;
  const [{ slips = [] }, suspects] = [result, suspectsToShow(result)];
  const [failure, fair] = [searchFailure(result), fairLine(result)];
  const section = (heading: string, body: string[]): string[] =>
    body.length === 0 ? [] : ["", paint("bold", `${heading}:`), ...body.map((line) => `  ${line}`)];
  const lines = [
    ...(failure ? ["", ...wrap(printable(failure), columns).map((line) => paint("warn", line))] : []),
    ...section(
      slipsHeading(result),
      slips.flatMap((slip) => slipLines(slip, result, screen, context.paths)),
    ),
    ...(fair ? [paint("bold", fair)] : []),
    ...section(
      SUSPECTS_HEADING,
      suspects.flatMap((suspect) => [
        printable([placeOf(suspect, context.paths), reasonOf(suspect) ?? []].flat().join(": ")),
        `  ${paint("dim", `${suspect.line} |`)} ${clip(printable(suspect.text.trim()), columns - 12)}`,
      ]),
    ),
  ];
  return lines.map((line) => `${line}\n`).join("");
}

/** For formats that programs read: the same lines, plain, with no blank ones. */
export function plainSlipLines(result: Result, context: Context): string[] {
  return slipsText(result, { ...context, colour: false })
    .split("\n")
    .filter(Boolean);
}

import { quoted, skeleton } from "../support/lines.ts";
import { alignWords, changed, shared } from "./alignment.ts";
import { boardAround } from "./board.ts";
import { type Mismatch, type MismatchInput, newlineMismatch } from "./mismatch.ts";
import { findTypo } from "./typos.ts";

const MAX_LINES_SKIPPED = 30;
const BOARD = "a board";

/** The first line that says something: a banner's words rather than its border. */
function describeLines(lines: readonly string[]): string {
  if (boardAround(lines, 0)) return BOARD;
  const line = lines.find((text) => /[\p{L}\d]{2}/u.test(text)) ?? lines.find((text) => text.trim() !== "");
  return line === undefined ? "a blank line" : quoted(line.trim().replace(/\s+/g, " "));
}

/** What stands for some lines in a difference. */
function firstOf(lines: readonly string[]): string {
  return boardAround(lines, 0) ? `(${BOARD})` : lines[0] || "\n";
}

function extraMismatch(lines: readonly string[], { isKnown }: MismatchInput): Mismatch {
  const [first = ""] = lines;
  const shape = { alignment: [changed("", firstOf(lines))], only: "actual" as const };
  const words = describeLines(lines);
  if (first.trim() === "" || words === BOARD || isKnown(first)) {
    return {
      kind: "extra-line",
      does: `prints ${words} when it should not`,
      symptom: words === BOARD ? undefined : skeleton(words),
      ...shape,
    };
  }
  const does = `prints ${quoted(first)}, which looks like a leftover debug line`;
  return { kind: "debug-line", does, key: skeleton(first).split(" ")[0], ...shape };
}

function missingMismatch(lines: readonly string[]): Mismatch {
  const words = describeLines(lines);
  const shape = { alignment: [changed(firstOf(lines), "")], only: "expected" as const };
  return {
    kind: "missing-line",
    does: `does not print ${words}`,
    symptom: words === BOARD ? undefined : skeleton(words),
    ...shape,
  };
}

/** What `longer` has more than `shorter`, if it catches up after `skip` lines. They may share a prompt before that. */
function surplus(shorter: readonly string[], longer: readonly string[], skip: number): string[] | undefined {
  const [line, first = "", resumed] = [shorter[0], longer[0], longer[skip]];
  if (line === undefined || resumed === undefined || !line.endsWith(resumed)) return undefined;
  const before = line.slice(0, line.length - resumed.length);
  if (before !== "" && (resumed === "" || !first.startsWith(before.trimEnd()))) return undefined;
  return [first.slice(before.length), ...longer.slice(1, skip)];
}

/** What `joined` has after its start, if it runs two lines together. */
function runTogether(
  [joined = "", next]: readonly string[],
  [first = "", second = ""]: readonly string[],
): string | undefined {
  const rest = joined.slice(first.length);
  const longerNumber = /\d$/.test(first) && /^\d/.test(rest) && next === second;
  const fits = joined.startsWith(first) && rest.trimStart().startsWith(second.trimStart());
  return first.trim() !== "" && second.trim() !== "" && fits && !longerNumber ? rest : undefined;
}

/** One side has two lines where the other has one. */
function brokenLine({ expected, actual }: MismatchInput): Mismatch | undefined {
  const [unbroken, broken] = [runTogether(actual, expected), runTogether(expected, actual)];
  if (unbroken) return newlineMismatch("missing-newline", expected[0] ?? "", unbroken);
  return broken ? newlineMismatch("extra-newline", actual[0] ?? "", broken) : undefined;
}

/** One side has lines that the other lacks. */
function shiftMismatch(input: MismatchInput, mostSkipped: number): Mismatch | undefined {
  const { expected, actual, options } = input;
  if (options.anyOrder || (expected[1] === actual[1] && expected[2] === actual[2])) return undefined;
  for (let skip = 1; skip <= mostSkipped; skip++) {
    const missing = surplus(actual, expected, skip);
    if (missing) return missingMismatch(missing);
    const extra = surplus(expected, actual, skip);
    if (extra) return extraMismatch(extra, input);
  }
  return undefined;
}

function withoutLeadingBlanks(lines: readonly string[]): readonly string[] {
  return lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line !== ""),
    ),
  );
}

function otherLine(expected: string, actual: string, input: MismatchInput): Mismatch {
  if (input.actual.length === 1 && expected.startsWith(actual) && input.expected.length > 1) {
    const alignment = [shared(actual), changed(expected.slice(actual.length), "")];
    return { kind: "stops-early", does: `stops early, after printing ${quoted(actual)}`, alignment };
  }
  const [wanted = [], got = []] = [input.expected, input.actual].map((lines) =>
    boardAround(lines, 0) ? lines : lines.slice(0, 1),
  );
  const words = [describeLines(got), describeLines(wanted)];
  if (words.includes(BOARD) && words[0] !== words[1]) {
    return {
      kind: "wrong-line",
      does: `prints ${words.join(" instead of ")}`,
      alignment: [{ expected: firstOf(wanted), actual: firstOf(got), changed: false }],
    };
  }
  const does = `prints ${actual === "" ? "a blank line" : quoted(actual)} instead of ${expected === "" ? "a blank line" : quoted(expected)}`;
  return { kind: "wrong-line", does, alignment: alignWords(expected, actual, input.options) };
}

/** A prompt or a message with no newline of its own, before the right line. */
function extraText(expected: string, actual: string): Mismatch | undefined {
  const added = expected !== "" && actual.endsWith(expected) ? actual.slice(0, -expected.length) : "";
  const standsApart = /\W$/.test(added) || /^\W/.test(expected);
  if (!standsApart || !/\p{L}/u.test(added)) return undefined;
  const does = `prints extra text, ${quoted(added)}, such as a prompt or a leftover debug message`;
  return { kind: "extra-text", does, key: skeleton(added), alignment: [changed("", added), shared(expected)] };
}

/** Names what is wrong at the first difference between two texts. */
export function nameMismatch(input: MismatchInput): Mismatch {
  const [expected, actual] = [input.expected[0], input.actual[0]];
  if (expected === undefined) return extraMismatch(withoutLeadingBlanks(input.actual), input);
  if (actual === undefined) {
    const rest = withoutLeadingBlanks(input.expected);
    if (input.options.anyOrder) return missingMismatch([expected]);
    const does = `stops early: it should go on to print ${describeLines(rest)}`;
    // Whatever should have come next, one return in the wrong place explains them all.
    return { ...missingMismatch(rest), kind: "stops-early", does, symptom: "" };
  }
  const does = input.wrongResult?.(expected, actual);
  if (does) return { kind: "result", does, alignment: alignWords(expected, actual, input.options) };
  const typing = findTypo(expected, actual, input);
  // A line that is nearly right is not a missing line just because the right one turns up further on.
  const shift = shiftMismatch(
    input,
    typing ? Number(typing.kind === "number" || typing.kind === "spelling") : MAX_LINES_SKIPPED,
  );
  return brokenLine(input) ?? shift ?? extraText(expected, actual) ?? typing ?? otherLine(expected, actual, input);
}

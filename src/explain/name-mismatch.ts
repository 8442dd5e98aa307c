import { quoted, skeleton } from "../support/lines.ts";
import { alignWords, changed, shared } from "./alignment.ts";
import { boardAround } from "./board.ts";
import { type Mismatch, type MismatchInput, newlineMismatch } from "./mismatch.ts";
import { findShift } from "./shift.ts";
import { findTypo } from "./typos.ts";

const BOARD = "a board";

/** The first line that says something: a banner's words rather than its border. */
function describeLines(lines: readonly string[]): string {
  if (boardAround(lines, 0)) return BOARD;
  const line = lines.find((text) => /[\p{L}\d]{2}/u.test(text)) ?? lines.find((text) => text.trim() !== "");
  return line === undefined ? "a blank line" : quoted(line.trim().replace(/\s+/g, " "));
}

function swapOf(wanted = "", got = ""): Mismatch["swap"] {
  return { wanted: wanted === BOARD ? "" : skeleton(wanted), got: got === BOARD ? "" : skeleton(got) };
}

/** What stands for some lines in a difference. */
function firstOf(lines: readonly string[]): string {
  return boardAround(lines, 0) ? `(${BOARD})` : lines[0] || "\n";
}

function extraMismatch(lines: readonly string[], { isKnown, expected }: MismatchInput): Mismatch {
  const [first = ""] = lines;
  const shape = { alignment: [changed("", firstOf(lines))], only: "actual" as const };
  const words = describeLines(lines);
  if (lines.every((line) => line.trim() === "")) {
    const blanks = lines.length > 1 ? `${lines.length} blank lines` : words;
    const does = `prints ${blanks} ${boardAround(expected, 0) ? "before the board" : "when it should not"}`;
    return { kind: "blank-line", does, key: "", ...shape };
  }
  if (first.trim() === "" || words === BOARD || isKnown(first)) {
    return {
      kind: "extra-line",
      does: `prints ${words} when it should not`,
      swap: swapOf("", words),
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
    swap: swapOf(words),
    ...shape,
  };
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
function shiftMismatch(input: MismatchInput, mostSkipped: number | undefined): Mismatch | undefined {
  const shift = input.options.anyOrder ? undefined : findShift(input.expected, input.actual, mostSkipped);
  if (!shift) return undefined;
  return shift.side === "expected" ? missingMismatch(shift.lines) : extraMismatch(shift.lines, input);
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
  if (input.actual.length === 1 && actual !== "" && expected.startsWith(actual) && input.expected.length > 1) {
    const alignment = [shared(actual), changed(expected.slice(actual.length), "")];
    return { kind: "stops-early", does: `stops early, after printing ${quoted(actual)}`, alignment };
  }
  const [wanted = [], got = []] = [input.expected, input.actual].map((lines) =>
    boardAround(lines, 0) ? lines : lines.slice(0, 1),
  );
  const words = [describeLines(got), describeLines(wanted)];
  // The line is one that is due later on, so it is not the line that is at fault.
  if (words[1] === BOARD && words[0] !== BOARD && actual !== "" && input.isDueLater(actual))
    return missingMismatch(wanted);
  if (words.includes(BOARD) && words[0] !== words[1]) {
    return {
      kind: "wrong-line",
      does: `prints ${words.join(" instead of ")}`,
      swap: swapOf(words[1], words[0]),
      alignment: [{ expected: firstOf(wanted), actual: firstOf(got), changed: false }],
    };
  }
  const does = `prints ${actual === "" ? "a blank line" : quoted(actual)} instead of ${expected === "" ? "a blank line" : quoted(expected)}`;
  return {
    kind: "wrong-line",
    does,
    swap: swapOf(words[1], words[0]),
    alignment: alignWords(expected, actual, input.options),
  };
}

/** A prompt or a message with no newline of its own, before the right line. */
function extraText(expected: string, actual: string): Mismatch | undefined {
  const added = expected !== "" && actual.endsWith(expected) ? actual.slice(0, -expected.length) : "";
  const standsApart = /\W$/.test(added) || /^\W/.test(expected);
  const isText = /\p{L}/u.test(added) || (/\d/.test(added) && !/\d/.test(expected));
  if (!standsApart || !isText) return undefined;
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
  const swap = { wanted: expected, got: actual };
  if (does) return { kind: "result", does, swap, alignment: alignWords(expected, actual, input.options) };
  if (input.comesAfterEnd(actual)) return missingMismatch(input.expected);
  const typing = findTypo(expected, actual, input);
  const nearlyRight = typing && expected !== "" && actual !== "";
  // A line that is nearly right is not a missing line just because the right one turns up further on.
  const shift = shiftMismatch(
    input,
    nearlyRight ? Number(typing.kind === "number" || typing.kind === "spelling") : undefined,
  );
  return brokenLine(input) ?? shift ?? extraText(expected, actual) ?? typing ?? otherLine(expected, actual, input);
}

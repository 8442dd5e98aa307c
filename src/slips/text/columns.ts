// A table whose values are all right, but stand in the wrong columns. No fixed text mends that, since the padding depends
// on each value's width, so the widths are worked out from where the values stand in what is expected.

import type { Correction, TextChange } from "../../model/correction.ts";
import { groupBy } from "../../support/group.ts";
import { oncePer } from "../../support/once.ts";
import { holds } from "../../syntax/code.ts";
import type { Observation } from "../observe.ts";
import { targetFor } from "./expectations.ts";
import type { Fragment, Literal } from "./literals.ts";
import type { OutputPiece } from "./segments.ts";

/** Where some text that is not white space stands in the expected output. */
interface Span {
  start: number;
  end: number;
}

/** A value's length, and the spaces that are expected beside it. Those at the end of a line do not show. */
interface Value {
  length: number;
  before: number;
  after?: number;
}

/** One printing of a literal. */
interface Printing {
  literal: Literal;
  values: Value[];
  /** Its spaces are not those that are expected. */
  isOut: boolean;
}

/** The width of a value, negative if it keeps to the left. */
type Width = number;

export const COLUMNS = "columns";

const MAX_READ_BYTES = 4000;
const MAX_LINE_BYTES = 160;
const MAX_VALUES = 8;
const HAS_WIDTH = /^%-?[1-9]|:[<>^]?[1-9]/;
const isSpace = (character = ""): boolean => character === " " || character === "\t";

/** Each piece's span, for as long as the outputs differ in nothing but spaces and tabs. */
function spansOf(pieces: readonly OutputPiece[], expected: string): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  let at = 0;
  for (const { text } of pieces) {
    let span: Span | undefined;
    for (const character of text.replace(/[ \t]/g, "")) {
      while (isSpace(expected[at])) at++;
      if (expected[at++] !== character || at > MAX_READ_BYTES) return spans;
      if (character !== "\n") span = { start: span?.start ?? at - 1, end: at };
    }
    spans.push(span);
  }
  return spans;
}

/** Matches a line's worth of what the literal prints, however it is spaced, with a group for each value. */
const patternOf = oncePer(({ fragments }: Literal): RegExp => {
  const between = fragments.map(({ text }, index) => {
    const words = text.match(/\S/g)?.map((character) => character.replace(/\W/, "\\$&")) ?? [];
    const isInner = index > 0 && index < fragments.length - 1;
    return words.length === 0 && isInner ? " +" : ["", ...words, ""].join(" *");
  });
  return new RegExp(`^${between.join("(\\S+)")}$`, "d");
});

function spacesFrom(at: number, step: 1 | -1, text: string): number {
  let count = 0;
  while (text[at + step * count] === " ") count++;
  return count;
}

function printingsIn(pieces: readonly OutputPiece[], expected: string): Printing[] {
  const spans = spansOf(pieces, expected);
  return spans.flatMap((_, first): Printing[] => {
    const { fragment } = pieces[first] as OutputPiece;
    const literal = fragment && "literal" in fragment.place ? fragment.place.literal : undefined;
    if (!literal || literal.fragments[0] !== fragment || literal.fragments.length > MAX_VALUES + 1) return [];
    // A value that is itself fixed text may be in several pieces.
    const rest = pieces
      .slice(first + 1, first + 8 * MAX_VALUES)
      .findIndex((it) => it.fragment === literal.fragments.at(-1));
    const last = first + rest + 2;
    if (literal.fragments.length < 2 || rest === -1 || last > spans.length) return [];
    const own = spans.slice(first, last).filter((span) => span !== undefined);
    const [start = 0, end = 0] = [own[0]?.start, own.at(-1)?.end];
    // Padding hides where one value ends and the next begins, so they are found again in the expected text.
    const found =
      end - start <= MAX_LINE_BYTES ? patternOf(literal).exec(expected.slice(start, end))?.indices : undefined;
    if (!found) return [];
    const printed = pieces
      .slice(first, last)
      .map(({ text }) => text)
      .join("")
      .replace(/^\n+/, "")
      .trimEnd();
    // The space after a prompt is no part of the first column.
    const earlier = pieces.slice(0, first).findLast(({ text }) => text !== "");
    const isOwn = literal.fragments.some((one) => one === earlier?.fragment);
    const taken = isOwn ? 0 : (/ *$/.exec(earlier?.text.slice(-8) ?? "")?.[0].length ?? 0);
    const lead = spacesFrom(start - 1, -1, expected);
    const values = found.slice(1).map(([a, b] = [0, 0]): Value => {
      const before = spacesFrom(start + a - 1, -1, expected) - (a === 0 ? Math.min(taken, lead) : 0);
      const after = spacesFrom(start + b, 1, expected);
      return { length: b - a, before, after: (expected[start + b + after] ?? "\n") === "\n" ? undefined : after };
    });
    return [{ literal, values, isOut: printed !== " ".repeat(Math.max(0, lead - taken)) + expected.slice(start, end) }];
  });
}

/** For the value at this index: its width, if it is padded, and otherwise the spaces that always stand before it. */
function layoutOf(
  index: number,
  printings: readonly Printing[],
  hasWidth: boolean,
): { width?: Width; before?: number } {
  const seen = printings.flatMap(({ values }) => values[index] ?? []);
  const only = (values: (number | undefined)[]): number | undefined => {
    const [value, other] = new Set(values.filter((one) => one !== undefined));
    return other === undefined ? value : undefined;
  };
  const fieldOn = (side: "before" | "after"): number | undefined => {
    const varies = only(seen.map((it) => it[side])) === undefined;
    return varies ? only(seen.map((it) => (it[side] === undefined ? undefined : it[side] + it.length))) : undefined;
  };
  const [right, left] = [fieldOn("before"), fieldOn("after")];
  const before = only(seen.map((it) => it.before));
  // A heading is the same each time, so any width that ends it in the right place serves.
  const steady = hasWidth && before !== undefined ? only(seen.map(({ length }) => before + length)) : undefined;
  return { width: right ?? (left && -left) ?? steady, before };
}

/** The placeholder with this width in place of its own: `%5.2f`, or `{x:>5.2f}`. */
function withWidth(placeholder: string, width: Width | undefined): string | undefined {
  if (placeholder.startsWith("%"))
    return placeholder === "%n" ? placeholder : placeholder.replace(/^%-?(?:[1-9]\d*)?/, `%${width ?? ""}`);
  const [, value, rest] = /^\{([^{}:]*)(?::[<>^]?(?:[1-9]\d*)?([^{}]*))?\}$/.exec(placeholder) ?? [];
  const format = (width === undefined ? "" : `${width < 0 ? "<" : ">"}${Math.abs(width)}`) + (rest ?? "");
  return value === undefined ? undefined : `{${value}${format && `:${format}`}}`;
}

function realigned(literal: Literal, printings: readonly Printing[]): TextChange[] {
  const { file, start, source, fragments } = literal;
  const offsetsOf = ({ place }: Fragment): number[] => ("literal" in place ? place.offsets : []);
  const holes = fragments.slice(1).map((next, index) => {
    const previous = fragments[index] as Fragment;
    const [from = 0, to = 0] = [offsetsOf(previous).at(-1), offsetsOf(next)[0]];
    return { previous, next, from, to, written: source.slice(from - start, to - start) };
  });
  const layouts = holes.map((hole, index) => ({
    ...hole,
    ...layoutOf(index, printings, HAS_WIDTH.test(hole.written)),
  }));
  if (!printings.some(({ isOut }) => isOut) || layouts.every(({ width }) => width === undefined)) return [];
  return layouts.flatMap(({ previous, next, from, to, written, width, before }, index): TextChange[] => {
    const placeholder = withWidth(written, width);
    const isPadded = (width ?? 0) > 0 || (layouts[index - 1]?.width ?? 0) < 0;
    if (placeholder === undefined || (!isPadded && before === undefined && index > 0)) return [];
    const lead = index === 0 && !isPadded ? previous.text.length : previous.text.search(/[ \t]*$/);
    const spaces = isPadded || index === 0 ? "" : " ".repeat(before ?? 0);
    // The spaces after a cell of a row are the next cell's padding, or this one's.
    const isSpent = index === layouts.length - 1 && width !== undefined && /^[ \t]+$/.test(next.text);
    return [
      {
        file,
        start: offsetsOf(previous)[lead] ?? from,
        end: (isSpent && offsetsOf(next).at(-1)) || to,
        text: spaces + placeholder,
      },
    ];
  });
}

/** One correction, of every format whose columns are out; or none. */
export function columnCorrections({ code, sample }: Observation): Correction[] {
  const printings = sample.flatMap(({ run, segments }) =>
    printingsIn(segments, targetFor(run.test, run.outcome.output.toString("latin1"))),
  );
  const prints = code.nodes.filter((node) => code.isPrint(node));
  const changes = [...groupBy(printings, ({ literal }) => literal)]
    .filter(([{ node }]) => node && prints.some((print) => holds(print, node)))
    .flatMap(([literal, own]) => realigned(literal, own))
    .filter(({ file, start, end, text }) => code.textOf(file).slice(start, end) !== text);
  return changes.length > 0
    ? [{ kind: "layout", summary: "The columns are not as wide as they should be.", changes, mistake: COLUMNS }]
    : [];
}

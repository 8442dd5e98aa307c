// Typos inside a line that is otherwise the right one.

import { quoted, shown, skeleton } from "../support/lines.ts";
import { sum } from "../support/sum.ts";
import { editDistance, plural } from "../support/text.ts";
import { alignWords, type Stretch } from "./alignment.ts";
import type { Mismatch, MismatchInput } from "./mismatch.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape code starts with ESC
const INVISIBLE = /\x1b\[[\d;?]*[a-zA-Z]|[^\P{C}\t]|[^\P{Z} ]/gu;
const INVISIBLE_OR_SPACE = new RegExp(`${INVISIBLE.source}|\\s`, "gu");
const PUNCTUATION = /[\s.,:;!?'"‘’“”]/g;

interface Pair {
  expected: string;
  actual: string;
  alignment: Stretch[];
  /** The first change, and the text before it. */
  wanted: string;
  got: string;
  before: string;
  equalWithout(pattern: RegExp): boolean;
  isKnown(line: string): boolean;
}

type Namer = (pair: Pair) => Omit<Mismatch, "alignment"> | undefined;

function tooManyOrFew({ wanted, got }: Pair, count: (n: number) => string): string {
  return `${count(Math.abs(got.length - wanted.length))} too ${got.length > wanted.length ? "many" : "few"}`;
}

function swap({ wanted, got }: Pair): string {
  if (got.trim() === "") return `${quoted(wanted.trim())} is missing`;
  return wanted.trim() === "" ? `an extra ${quoted(got.trim())}` : `${quoted(got)} instead of ${quoted(wanted)}`;
}

const invisible: Namer = ({ expected, actual, equalWithout }) => {
  const unseen = actual.match(INVISIBLE)?.find((char) => !expected.includes(char));
  if (!unseen || !equalWithout(INVISIBLE_OR_SPACE)) return undefined;
  return { kind: "invisible", does: `prints an invisible character, ${shown(unseen)}`, key: unseen };
};

const spacing: Namer = (pair) => {
  if (!pair.equalWithout(/\s/g)) return undefined;
  const { wanted, got, expected } = pair;
  let how = "a space in the wrong place";
  if (got.includes("\t")) how = "a tab where there should be none";
  else if (wanted.includes("\t")) how = "a tab is missing";
  else if (/^ *$/.test(got + wanted)) how = tooManyOrFew(pair, (n) => plural(n, "space"));
  return { kind: "spacing", does: `gets the spacing wrong: ${how}`, key: skeleton(expected) };
};

const letterCase: Namer = (pair) => {
  if (pair.expected.toLowerCase() !== pair.actual.toLowerCase()) return undefined;
  return { kind: "case", does: `has the wrong letter case: ${swap(pair)}`, key: `${pair.wanted}>${pair.got}` };
};

const number: Namer = ({ expected, actual, alignment }) => {
  const at = alignment.findIndex((part) => part.changed && /\d/.test(part.expected));
  const change = alignment[at];
  if (!change || skeleton(expected) !== skeleton(actual)) return undefined;
  const label = /\p{L}[\p{L} ]*[:=](?= *$)/u.exec(alignment[at - 1]?.expected ?? "")?.[0];
  const does = `prints ${shown(change.actual.trim(), 30)} instead of ${shown(change.expected.trim(), 30)}`;
  return { kind: "number", does: label ? `${does} after ${quoted(label)}` : does, symptom: label };
};

const punctuation: Namer = (pair) => {
  const { expected, wanted, got, alignment } = pair;
  const key = skeleton(expected);
  if (/\p{L}/u.test(expected) && pair.equalWithout(PUNCTUATION)) {
    return { kind: "punctuation", does: `has the wrong punctuation: ${swap(pair)}`, key };
  }
  // A border of the wrong length.
  const symbol = /^([-=_*~#+])\1*$/.exec(wanted + got)?.[1];
  const alone = alignment.every(
    (part) => !part.changed || (part.expected + part.actual).replaceAll(symbol ?? "", "") === "",
  );
  if (!symbol || !alone || !expected.includes(symbol.repeat(5)) || pair.isKnown(pair.actual)) return undefined;
  return { kind: "punctuation", does: `prints ${tooManyOrFew(pair, (n) => `${n} "${symbol}"`)}`, key };
};

const spelling: Namer = (pair) => {
  const { expected, actual, alignment, wanted, got, before } = pair;
  const changes = alignment.filter((part) => part.changed && (part.expected + part.actual).trim() !== "");
  const edits = changes.map((part) => editDistance(part.expected.slice(0, 99), part.actual.slice(0, 99)));
  const close = sum(edits) <= Math.max(expected.length, actual.length) / 3;
  const oneWord = changes.length === 1 && alignment.length > 1 && /^\p{L}+ \p{L}+$/u.test(`${wanted} ${got}`);
  if (!(close || oneWord) || !/\p{L}/u.test(wanted + got) || pair.isKnown(actual)) return undefined;
  const does = `has a spelling or wording mistake: ${swap(pair)}`;
  return { kind: "spelling", does, key: skeleton(`${wanted}>${got}`), symptom: skeleton(before) };
};

export function findTypo(expected: string, actual: string, { options, isKnown }: MismatchInput): Mismatch | undefined {
  const alignment = alignWords(expected, actual, options);
  const { expected: wanted = "", actual: got = "" } = alignment.find((part) => part.changed) ?? {};
  const before = alignment[0]?.changed === false ? alignment[0].expected : "";
  const without = (line: string, pattern: RegExp): string =>
    (options.ignoreCase ? line.toLowerCase() : line).replace(pattern, "");
  const equalWithout = (pattern: RegExp): boolean => without(expected, pattern) === without(actual, pattern);
  for (const namer of [invisible, spacing, letterCase, number, punctuation, spelling]) {
    const mismatch = namer({ expected, actual, alignment, wanted, got, before, equalWithout, isKnown });
    if (mismatch) return { ...mismatch, alignment };
  }
  return undefined;
}

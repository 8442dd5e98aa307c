import { diffArrays } from "diff";
import type { Span } from "../model/failure.ts";
import type { CompareOptions } from "../model/suite.ts";
import { commonPrefix, shown, visible } from "../support/lines.ts";

const MAX_EDITS = 40;
const MAX_BEFORE = 60;
const MAX_LENGTH = 180;

/** A stretch of two lines, which they share unless it is `changed`. */
export interface Stretch {
  expected: string;
  actual: string;
  changed: boolean;
}

export const changed = (expected: string, actual: string): Stretch => ({ expected, actual, changed: true });
export const shared = (text: string): Stretch => ({ expected: text, actual: text, changed: false });

function tokens(line: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape code is one token
  return line.match(/\x1b\[[\d;?]*[a-zA-Z]|-?\d+(?:\.\d+)?|[\p{L}\p{M}]+|./gsu) ?? [];
}

function sameToken(a: string, b: string, { ignoreCase, tolerance }: CompareOptions): boolean {
  if (a === b || (ignoreCase && a.toLowerCase() === b.toLowerCase())) return true;
  return tolerance !== undefined && Math.abs(Number.parseFloat(a) - Number.parseFloat(b)) <= tolerance;
}

/** Makes one stretch of neighbours of a kind, and drops those that are empty. */
function merged(stretches: readonly Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const next of stretches.filter(({ expected, actual }) => expected + actual !== "")) {
    const last = result.at(-1);
    if (last?.changed !== next.changed) result.push({ ...next });
    else [last.expected, last.actual] = [last.expected + next.expected, last.actual + next.actual];
  }
  return result;
}

/** A change, without the characters at each end that did not change. */
function narrowed({ expected, actual }: Stretch): [Stretch, Stretch, Stretch] {
  const [wanted, got] = [[...expected], [...actual]];
  const head = commonPrefix(wanted, got);
  const tail = commonPrefix(wanted.slice(head).reverse(), got.slice(head).reverse());
  const middle = (chars: string[]): string => chars.slice(head, chars.length - tail).join("");
  return [
    shared(wanted.slice(0, head).join("")),
    changed(middle(wanted), middle(got)),
    shared(wanted.slice(wanted.length - tail).join("")),
  ];
}

/** Two lines cut into the words that they share and the words that differ. */
export function alignWords(expected: string, actual: string, options: CompareOptions): Stretch[] {
  const [wanted, got] = [tokens(expected), tokens(actual)];
  const comparator = (a: string, b: string): boolean => sameToken(a, b, options);
  const changes = diffArrays(wanted, got, { comparator, maxEditLength: MAX_EDITS });
  if (!changes) return merged(narrowed(changed(expected, actual)));
  const stretches = changes.map(({ added, removed, count }, index) => {
    const text = {
      expected: added ? "" : wanted.splice(0, count).join(""),
      actual: removed ? "" : got.splice(0, count).join(""),
    };
    // A lone space between two changes is no sign that the lines agree there.
    const bridge = text.expected === " " && index > 0 && index < changes.length - 1;
    return { ...text, changed: added || removed || bridge };
  });
  return merged(stretches);
}

/** Whether a change is a letter or two inside a word, where marking the whole word would hide which. */
function isSlight(stretch: Stretch): boolean {
  const [, { expected, actual }] = narrowed(stretch);
  return (
    stretch.changed && !/\d/.test(stretch.expected + stretch.actual) && Math.max(expected.length, actual.length) <= 2
  );
}

/** One side of an alignment, cut down to the part around its first change. */
export function spansOf(stretches: readonly Stretch[], side: "expected" | "actual"): Span[] {
  const parts = merged(stretches.flatMap((stretch) => (isSlight(stretch) ? narrowed(stretch) : stretch)));
  let room = MAX_LENGTH;
  return parts.flatMap((part, index) => {
    if (room <= 1 || part[side] === "") return [];
    const lead = index === 0 && !part.changed ? [...visible(part[side])] : [];
    const text = lead.length > MAX_BEFORE ? `…${lead.slice(-MAX_BEFORE).join("")}` : shown(part[side], room);
    room -= text.length;
    return part.changed ? { text, marked: true } : { text };
  });
}

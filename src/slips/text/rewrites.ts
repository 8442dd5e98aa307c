// From the differences in one output to the changes of fixed text that might explain them.

import type { CodeNode } from "../../model/code.ts";
import type { SlipEvidence } from "../../model/slip-language.ts";
import type { Test } from "../../model/suite.ts";
import { firstMismatch, type Hunk, hunksOf } from "./align.ts";
import { targetFor } from "./expectations.ts";
import type { Fragment } from "./literals.ts";
import type { OutputPiece } from "./segments.ts";

/** New text for some fragments, or a call that should print nothing. */
export type Rewrite = { texts: Map<Fragment, string> } | { silenced: CodeNode };

interface Placed extends OutputPiece {
  start: number;
  end: number;
}

const MAX_HUNKS = 5;
const MAX_ADDED_BYTES = 2000;
/** How much of what follows a fragment must be found again, to tell where the fragment should end. */
const ANCHOR_LENGTHS = [1, 4, 24];

function placed(segments: readonly OutputPiece[], from: number, to: number): Placed[] {
  const found: Placed[] = [];
  let start = 0;
  for (const segment of segments) {
    const end = start + segment.text.length;
    if (start > to) break;
    if (end >= from) found.push({ ...segment, start, end });
    start = end;
  }
  return found;
}

/** A segment's text with the hunks applied. Where two segments share a hunk, only one `takes` its new text. */
function rewritten(segment: Placed, hunks: readonly Hunk[], takes: (hunk: Hunk) => boolean): string {
  let [text, at] = ["", segment.start];
  const slice = (to: number): string => segment.text.slice(at - segment.start, Math.max(at, to) - segment.start);
  for (const hunk of hunks) {
    if (hunk.end < segment.start || hunk.start > segment.end) continue;
    text += slice(hunk.start) + (takes(hunk) ? hunk.text : "");
    at = Math.max(at, Math.min(hunk.end, segment.end));
  }
  return text + slice(segment.end);
}

function fromHunk(hunk: Hunk, hunks: readonly Hunk[], near: readonly Placed[]): Rewrite[] {
  const touched = near.filter(({ start, end }) => start <= hunk.end && end >= hunk.start);
  const overlapped = touched.filter(({ start, end }) => Math.max(start, hunk.start) < Math.min(end, hunk.end));
  const silenced = overlapped.flatMap(({ call }) => (call ? [{ silenced: call }] : []));
  const changed = touched.flatMap((owner) => {
    if (!owner.fragment || ("point" in owner.fragment.place && hunk.text === "")) return [];
    // Words that one literal has wrong are put right there, and not moved to its neighbour.
    const isAnothers = ({ start, end }: Hunk): boolean =>
      start < end && near.some((one) => one.fragment && one !== owner && one.start <= start && end <= one.end);
    if (isAnothers(hunk)) return [];
    const isInside = (other: Hunk): boolean => other === hunk || (other.start > owner.start && other.end < owner.end);
    const others = overlapped.flatMap((other): [Fragment, string][] =>
      other.fragment && other.fragment !== owner.fragment
        ? [[other.fragment, rewritten(other, [hunk], () => false)]]
        : [],
    );
    const own = hunks.filter((other) => !isAnothers(other));
    const texts = [
      own,
      own.filter((other) => other.start < other.end || isInside(other)),
      own.filter(isInside),
      [hunk],
    ].map((some) => rewritten(owner, some, () => true));
    return texts.flatMap((text) =>
      [others, []].map((also) => ({ texts: new Map([[owner.fragment as Fragment, text], ...also]) })),
    );
  });
  return [...silenced, ...changed];
}

/** Supposes that one fragment at the first difference is all that is wrong, and looks for what follows it. */
function fromFirstDifference(
  segments: readonly OutputPiece[],
  actual: string,
  expected: string,
  exact: boolean,
): Rewrite[] {
  const [at, expectedAt] = firstMismatch(actual, expected, exact);
  // What is missing or surplus may start like what follows it, so that the difference shows late.
  const lineStart = actual.lastIndexOf("\n", actual.lastIndexOf("\n", at - 1) - 1);
  const near = placed(segments, Math.max(lineStart, at - 100), at);
  const latest = near.filter(({ fragment }) => fragment && "literal" in fragment.place).slice(-4);
  const gaps = [
    ...new Map(near.filter(({ text, call }) => text === "" && !call).map((one) => [one.fragment, one])).values(),
  ];
  const calls = near.slice(-12).flatMap(({ call }) => (call ? [{ silenced: call }] : []));
  const changed = [...latest, ...gaps.slice(-12)].flatMap(({ fragment, start, end }) => {
    const from = Math.max(0, expectedAt - (at - start));
    const ends = ANCHOR_LENGTHS.flatMap((length) => {
      const anchor = actual.slice(end, end + length);
      if (anchor.trim() === "" && end + length >= actual.length) return [expected.trimEnd().length, expected.length];
      const first = expected.indexOf(anchor, from);
      return [first, expected.indexOf(anchor, first + 1)];
    });
    return [...new Set(ends)]
      .filter((to) => fragment && to >= from && to - from <= MAX_ADDED_BYTES)
      .map((to) => ({ texts: new Map([[fragment as Fragment, expected.slice(from, to)]]) }));
  });
  return [...calls, ...changed];
}

export function rewritesFor(segments: readonly OutputPiece[], test: Test): Rewrite[] {
  const actual = segments.map(({ text }) => text).join("");
  const [expected, exact] = [targetFor(test, actual), Boolean(test.compare.exact || test.compare.strictEnding)];
  const [at] = firstMismatch(actual, expected, exact);
  const literals = placed(segments, at - MAX_ADDED_BYTES, at + MAX_ADDED_BYTES).filter(
    ({ fragment, text }) => fragment && text.length > 1,
  );
  const hunks = hunksOf(actual, expected, exact, new Set(literals.map(({ start }) => start)));
  const first = hunks.slice(0, MAX_HUNKS);
  const near = placed(segments, first[0]?.start ?? 0, hunks.at(-1)?.end ?? -1);
  return [
    ...first.flatMap((hunk) => fromHunk(hunk, hunks, near)),
    ...fromFirstDifference(segments, actual, expected, exact),
  ];
}

/** The places in literals at which an output first goes wrong. */
export function wrongTextIn(segments: readonly OutputPiece[], expected: string): SlipEvidence["wrongText"] {
  const [at, expectedAt] = firstMismatch(segments.map(({ text }) => text).join(""), expected);
  return placed(segments, at, at).flatMap(({ call, fragment, start }) => {
    const offset = fragment && "literal" in fragment.place ? fragment.place.offsets[at - start] : undefined;
    return call && offset !== undefined
      ? [{ call, offset, expected: expected.slice(expectedAt, expectedAt + 80) }]
      : [];
  });
}

/** What a segment would be after a rewrite. */
export function textAfter({ text, call, fragment }: OutputPiece, rewrite: Rewrite): string {
  if ("silenced" in rewrite) return call === rewrite.silenced ? "" : text;
  return (fragment && rewrite.texts.get(fragment)) ?? text;
}

export function afterRewrite(segments: readonly OutputPiece[], rewrite: Rewrite): OutputPiece[] {
  const kept = "silenced" in rewrite ? segments.filter(({ call }) => call !== rewrite.silenced) : segments;
  return kept.map((segment) => ({ ...segment, text: textAfter(segment, rewrite) }));
}

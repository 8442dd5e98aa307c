// A half-written later stage costs nothing earlier. Such a program prints something between two of a test's forms: each
// line that the later stage changes is in its old or its new form, and each line that it adds is absent, or attempted.
import { diffArrays } from "diff";
import type { CompareOptions, LaterForm, Test } from "../model/suite.ts";
import { editDistance, likeness } from "../support/text.ts";
import { expectsWholeOutput, firstDifference } from "./difference.ts";
import { expecting, inStageOrder } from "./forms.ts";
import { comparableLines } from "./lines.ts";

const MAX_BYTES = 2 ** 18;
const MAX_CHANGED_LINES = 400;

/** One line of output, as the earlier and the later form have it, with its ending. */
interface Place {
  earlier?: string;
  later?: string;
}

interface Span {
  places: Place[];
  /** The form whose ending, exit status and files are expected. */
  ends: LaterForm;
}

const spans = new WeakMap<LaterForm[], Span[]>();

function linesOf(output: Buffer, options: CompareOptions): string[] {
  const lines = output.toString("latin1").split(/(?<=\n)/);
  return comparableLines(output, options).map(({ index }) => lines[index] ?? "");
}

/** Each of the fewer lines stands beside one of the others, in order, so that they are as alike as can be. */
function sideBySide(earlier: string[], later: string[]): Place[] {
  const isGrown = later.length >= earlier.length;
  const [few, many] = isGrown ? [earlier, later] : [later, earlier];
  // The best way so far for each number of lines passed over.
  let ways = Array.from({ length: many.length - few.length + 1 }, () => ({ fit: 0, places: [] as number[] }));
  const better = <Way extends { fit: number }>(a: Way, b: Way): Way => (b.fit > a.fit ? b : a);
  for (const [at, line] of few.entries()) {
    let best = { fit: -1, places: [] as number[] };
    ways = ways.map((way, passed) => {
      best = better(best, way);
      return { fit: best.fit + likeness(line, many[at + passed] ?? ""), places: [...best.places, at + passed] };
    });
  }
  const { places } = ways.reduce(better);
  return many.map((line, at) => {
    const other = few[places.indexOf(at)];
    return isGrown ? { earlier: other, later: line } : { earlier: line, later: other };
  });
}

function spanOf(from: LaterForm, to: LaterForm, options: CompareOptions): Span[] {
  if (from.output.length + to.output.length > MAX_BYTES) return [];
  const [earlier, later] = [linesOf(from.output, options), linesOf(to.output, options)];
  const changes = diffArrays(earlier, later, { maxEditLength: MAX_CHANGED_LINES });
  const places = changes?.flatMap(({ added, removed, value }, at): Place[] => {
    const [previous, next] = [changes[at - 1], changes[at + 1]];
    if (removed) return sideBySide(value, next?.added ? next.value : []);
    if (added) return previous?.removed ? [] : sideBySide([], value);
    return value.map((line) => ({ earlier: line, later: line }));
  });
  while (to.openEnded && places?.length && places.at(-1)?.later === undefined) places.pop();
  return places ? [{ places, ends: to.openEnded ? to : from }] : [];
}

/** From each form to the next, and to the last, since stages are not always written in order. */
function spansOf(forms: LaterForm[], options: CompareOptions): Span[] {
  if (!spans.has(forms)) {
    const endsOf = (at: number): LaterForm[] => [...new Set([forms[at + 1], forms.at(-1)] as LaterForm[])];
    spans.set(
      forms,
      forms.slice(0, -1).flatMap((from, at) => endsOf(at).flatMap((to) => spanOf(from, to, options))),
    );
  }
  return spans.get(forms) as Span[];
}

function isAttemptAt(wanted: string, line: string): boolean {
  return likeness(wanted, line) === 1 || 4 * editDistance(wanted, line) < wanted.length;
}

/** What the span expects of a program that printed these lines. No choice looks ahead, so output may be judged as it comes. */
function outputAlong({ places }: Span, printed: readonly string[], options: CompareOptions): Buffer {
  const chosen: string[] = [];
  for (const [at, { earlier, later }] of places.entries()) {
    const line = printed[chosen.length];
    const agrees = (wanted: string | undefined): boolean =>
      wanted !== undefined &&
      line !== undefined &&
      !firstDifference(Buffer.from(wanted, "latin1"), Buffer.from(line, "latin1"), options);
    const isOwedNext = (): boolean => {
      const next = places.find((place, index) => index > at && place.earlier !== undefined);
      return agrees(next?.earlier) || agrees(next?.later);
    };
    // A line that the later form lacks may only have moved, so it is still owed.
    if (earlier !== undefined) chosen.push(earlier !== later && !agrees(earlier) && later ? later : earlier);
    else if (later && line && (agrees(later) || isAttemptAt(later, line)) && !isOwedNext()) chosen.push(line);
  }
  return Buffer.from(chosen.join(""), "latin1");
}

/** The forms between the accepted ones that come nearest to an output. It may still fail them all. */
export function halfwayForms(test: Test, output: Buffer): Test[] {
  const { compare } = test;
  if (!test.expected.laterForms || !expectsWholeOutput(test) || compare.checker || compare.anyOrder) return [];
  const printed = linesOf(output.subarray(0, MAX_BYTES), compare);
  return spansOf(inStageOrder(test), compare).map((span) =>
    expecting(test, { ...span.ends, output: outputAlong(span, printed, compare), trace: undefined }),
  );
}

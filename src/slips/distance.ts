// How far a run is from passing. It only guides the search, so it is quick rather than exact: it counts the tokens,
// and the pairs of neighbouring tokens, that one output has and the other lacks.

import { comparableLines } from "../compare/lines.ts";
import { nearestPassing } from "../compare/nearest-passing.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { madeOnce } from "../support/once.ts";
import { addTo, sumBy } from "../support/sum.ts";
import { sideTextsOf } from "./side-streams.ts";
import { passed } from "./tester.ts";

/** A number, a word or any one character. */
export const TOKEN: RegExp = /\d+(?:\.\d+)?|[A-Za-z\x80-\xff]+|[\s\S]/g;

/** What failing at all adds, so that passing a test is worth more than coming close on two. */
const FAILING = 0.5;
const BAD_ENDING = 0.15;
/** How much is read of output that may be much longer than what is expected. */
const MAX_FREE_BYTES = 20_000;

interface Target {
  lines: string[];
  size: number;
  known: Map<string, number>;
}

const targets = new WeakMap<Buffer, Target>();

function linesOf(output: Buffer, { compare }: Test): string[] {
  return comparableLines(output, compare).map(({ text }) => text);
}

function targetOf(test: Test): Target {
  const { output } = test.expected;
  return madeOnce(targets, output, () => ({ lines: linesOf(output, test), size: output.length, known: new Map() }));
}

const [NUMBER, WORD, OTHER] = [1, 2, 3];

function kindOf(code: number): number {
  if (code >= 48 && code <= 57) return NUMBER;
  return code >= 128 || ((code | 32) >= 97 && (code | 32) <= 122) ? WORD : OTHER;
}

/** A wrong number is nearer than none, so tokens are counted by their kind as well. */
function tally(counts: Map<number, number>, line: string, times: number): void {
  const text = `${line}\n`;
  let last = 10;
  let lastShape = 10;
  for (let at = 0; at < text.length; ) {
    let token = text.charCodeAt(at++);
    const kind = kindOf(token);
    while (kind !== OTHER && kindOf(text.charCodeAt(at)) === kind)
      token = Math.imul(token, 131) + text.charCodeAt(at++);
    const shape = kind === OTHER ? token : -kind;
    addTo(counts, Math.imul(token, 0x9e3779b1) >> 2, times);
    addTo(counts, Math.imul(Math.imul(last, 0x85ebca6b) + token, 0xc2b2ae35) >> 2, times);
    addTo(counts, Math.imul(Math.imul(lastShape, 0x27d4eb2f) + shape, 0x165667b1) >> 2, times);
    last = token;
    lastShape = shape;
  }
}

function measure({ lines: wanted, size }: Pick<Target, "lines" | "size">, got: readonly string[]): number {
  const shorter = Math.min(wanted.length, got.length);
  let [head, tail] = [0, 0];
  while (head < shorter && wanted[head] === got[head]) head++;
  if (head === wanted.length && head === got.length) return 0;
  while (head + tail < shorter && wanted.at(-1 - tail) === got.at(-1 - tail)) tail++;
  // Lines that both outputs have cancel out, wherever they stand.
  const missing = new Map<string, number>();
  for (const line of wanted.slice(head, wanted.length - tail)) addTo(missing, line, 1);
  for (const line of got.slice(head, got.length - tail)) addTo(missing, line, -1);
  const counts = new Map<number, number>();
  for (const [line, times] of missing) if (times !== 0) tally(counts, line, times);
  let cost = 1 + 2 * (1 - head / (wanted.length + 1));
  for (const count of counts.values()) cost += Math.abs(count);
  return cost / (cost + 6 + Math.min(size, 400));
}

/** From 0, where the output is right, towards 1. */
export function outputDistance(test: Test, output: string): number {
  if (test.expected.anyOutput) return 0;
  const near = nearestPassing(test.expected, output.slice(0, MAX_FREE_BYTES), test.compare);
  if (near !== undefined) {
    const [wanted = [], got = []] = [near, output.slice(0, MAX_FREE_BYTES)].map((text) =>
      linesOf(Buffer.from(text, "latin1"), test),
    );
    return measure({ lines: wanted, size: test.expected.output.length }, got);
  }
  const target = targetOf(test);
  const kept = output.slice(0, 3 * target.size + 1000);
  const known = target.known.get(kept);
  if (known !== undefined) return known;
  const lines = linesOf(Buffer.from(kept, "latin1"), test);
  const distance = measure(target, test.expected.openEnded ? lines.slice(0, target.lines.length) : lines);
  if (kept.length < 200 && target.known.size < 1000) target.known.set(kept, distance);
  return distance;
}

/** 0 for a run that passed, and at least a half for one that did not. */
export function distanceOf(run: TestRun): number {
  if (passed(run)) return 0;
  const { ending, output } = run.outcome;
  const { exitCode, openEnded } = run.test.expected;
  const endedWell = openEnded || (ending.kind === "exited" && (exitCode === "any" || exitCode === ending.code));
  const texts = [{ test: run.test, text: output.toString("latin1") }, ...sideTextsOf(run)];
  return FAILING + sumBy(texts, ({ test, text }) => outputDistance(test, text)) + (endedWell ? 0 : BAD_ENDING);
}

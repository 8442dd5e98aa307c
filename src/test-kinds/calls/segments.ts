import type { Segment } from "../../model/suite.ts";

/** A trace of statements. One that adds nothing to the transcript shares a segment with the next. */
export function segmentsOf(steps: readonly { read: string; printed: string }[]): Segment[] {
  const segments: Segment[] = [];
  for (const { read, printed } of steps) {
    const silent = segments.at(-1)?.bytes === 0 ? segments.pop() : undefined;
    segments.push({ read: (silent?.read ?? "") + read, rules: [], bytes: Buffer.byteLength(printed) });
  }
  return segments;
}

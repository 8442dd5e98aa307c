// Which output of the model solution follows which line of input, and by which rules.
import type { Expected, Segment, Test } from "../../model/suite.ts";
import { sumBy } from "../../support/sum.ts";
import type { Marker } from "./markers.ts";
import { inputLines, markersReached, segmentsOf, type Watched } from "./notes.ts";
import { offsetsByPrefix, tellsNothing, withLinesAt } from "./prefixes.ts";
import { isPaced, type ModelRuns } from "./runs.ts";

const MAX_SEGMENTS = 5000;
const MAX_STEPS_RERUN = 100;

/** A program that is given less than it expects may never end. */
const BRIEFLY = 1 / 4;

/** The rest of a very long run is one step. */
function bounded(segments: Segment[]): Segment[] {
  const rest = segments.splice(MAX_SEGMENTS);
  if (rest.length === 0) return segments;
  const bytes = sumBy(rest, (segment) => segment.bytes);
  return [...segments, { read: rest.map(({ read }) => read).join(""), rules: [], bytes }];
}

/** `output` is what is judged of the plain run. A watched run that printed something else says nothing of it. */
export async function traceOf(
  runs: ModelRuns,
  test: Test,
  stage: string,
  { output, trace }: Pick<Expected, "output" | "trace">,
  watched: Watched,
): Promise<Segment[] | undefined> {
  if (trace) return markersReached(watched).length > 0 ? withRules(runs, test, stage, trace) : trace;
  if (!isPaced(test) || output.length === 0) return undefined;
  const { text } = test.input;
  let notes = watched.output.subarray(0, output.length).equals(output) ? watched.notes : [];
  if (tellsNothing(notes, text, output.length)) {
    const limits = { ...test.limits, cpuMs: test.limits.cpuMs * BRIEFLY, outputBytes: 2 * output.length + 4096 };
    const offsets = await offsetsByPrefix(text, output, async (shorter) => {
      const outcome = await runs.plain(test, stage, { input: { ...test.input, text: shorter }, limits });
      return outcome.ending.kind === "exited" ? outcome.output : undefined;
    });
    if (offsets) notes = withLinesAt(notes, offsets);
    else if (!notes.some(({ kind }) => kind === "line") && notes.length > 0)
      notes = withLinesAt(
        notes,
        inputLines(text).map(() => 0),
      );
  }
  return notes.length > 0 ? bounded(segmentsOf(notes, text, output.length)) : undefined;
}

/** A trace that a kind of test has made for itself, with the rules that each step reached. */
async function withRules(runs: ModelRuns, test: Test, stage: string, trace: readonly Segment[]): Promise<Segment[]> {
  const counted = new Map<Marker, number>();
  const steps: Segment[] = [];
  let read = "";
  // A step's rules are those that are reached more often with it than without.
  for (const segment of trace.slice(0, MAX_STEPS_RERUN)) {
    read += segment.read;
    const watched = await runs.watched({ ...test, input: { ...test.input, text: Buffer.from(read) } }, stage);
    const rules = new Set<string>();
    for (const marker of markersReached(watched)) {
      const times = watched.notes.filter((note) => note.kind === "marker" && note.marker === marker).length;
      if (marker.rule !== undefined && times > (counted.get(marker) ?? 0)) rules.add(marker.rule);
      counted.set(marker, times);
    }
    steps.push({ ...segment, rules: [...rules] });
  }
  return [...steps, ...trace.slice(MAX_STEPS_RERUN)];
}

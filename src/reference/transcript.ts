import { Input } from "../model/engine-input.ts";
import type { Segment } from "../model/suite.ts";
import { errorMessage, UsageError } from "../support/errors.ts";
import type { AsOf, Engine } from "./engine.ts";

/** An engine's events for one input, gathered. */
export interface Transcript {
  stdout: string;
  trace: Segment[];
  /** Every rule that applied, once each. */
  rules: Set<string>;
  /** The first thing on which the handout is silent. */
  unspecified?: string;
  /** Input, other than white space, that the engine never read. */
  unread: string;
}

const MAX_EVENTS = 1_000_000;

export function asOf(engine: Engine, id: string): AsOf {
  if (!engine.stages.includes(id)) {
    throw new UsageError(
      `the engine has no stage "${id}"`,
      `Add it to the engine's stages: ${engine.stages.join(", ")}.`,
    );
  }
  const reached = new Set(engine.stages.slice(0, engine.stages.indexOf(id) + 1));
  return { id, has: (stage: string): boolean => reached.has(stage) };
}

export function transcribe(engine: Engine, stdin: string, stage: string): Transcript {
  const transcript: Transcript = { stdout: "", trace: [], rules: new Set(), unread: "" };
  const reached = asOf(engine, stage);
  let segment: Segment | undefined;
  let [events, consumed] = [0, 0];
  try {
    for (const event of engine.play(new Input(stdin), reached)) {
      if (++events > MAX_EVENTS) throw new Error(`it was still going after ${MAX_EVENTS} events`);
      if (event.kind === "wait") continue;
      if (event.kind === "unspecified") {
        transcript.unspecified ??= event.reason;
        continue;
      }
      if (!segment || startsSegment(segment, event)) {
        segment = { read: "", rules: [], bytes: 0 };
        transcript.trace.push(segment);
      }
      if (event.kind === "print") {
        transcript.stdout += event.text;
        segment.bytes += Buffer.byteLength(event.text);
      } else if (event.kind === "read") {
        consumed += event.text.length;
        segment.read += event.text;
      } else {
        if (!Object.hasOwn(engine.rules, event.id))
          throw new Error(`it yielded rule "${event.id}", which it does not list`);
        transcript.rules.add(event.id);
        if (!segment.rules.includes(event.id)) segment.rules.push(event.id);
      }
    }
  } catch (error) {
    throw new UsageError(
      `the engine failed on ${JSON.stringify(stdin.slice(0, 200))} as of stage ${stage}: ${errorMessage(error)}`,
      "Mend the engine.",
    );
  }
  transcript.unread = stdin.slice(consumed).trim();
  return transcript;
}

/** A segment is reads, then rules, then prints; going back to an earlier kind starts the next. */
function startsSegment(current: Segment, event: { kind: "print" | "read" | "rule" }): boolean {
  if (event.kind === "print") return false;
  return current.bytes > 0 || (event.kind === "read" && current.rules.length > 0);
}

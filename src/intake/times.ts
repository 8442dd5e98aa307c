import type { HandInTime } from "./model.ts";

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))? *(Z|UTC|[+-]\d\d:?\d\d)?$/;

/** A machine-written timestamp: ISO 8601, or Ruby's "2026-03-30 17:59:59.000000000 +11:00". */
export function parseTimestamp(text: string): HandInTime | undefined {
  const [, date, time, fraction = "", zone] = TIMESTAMP.exec(text.trim()) ?? [];
  const clock = `${date}T${time}`;
  // Date.parse moves 30 February into March.
  if (new Date(`${clock}Z`).toJSON()?.slice(0, 19) !== clock) return undefined;
  if (!zone) return { kind: "local", clock };
  const offset = zone.replace("UTC", "Z").replace(/(\d\d)(\d\d)$/, "$1:$2");
  const epochMs = Date.parse(`${clock}.${fraction.padEnd(3, "0").slice(0, 3)}${offset}`);
  return Number.isNaN(epochMs) ? undefined : { kind: "instant", epochMs };
}

/** Orders the times of one download, which are all of one kind. An unknown time comes first. */
export function timeOrder(time: HandInTime | undefined): number {
  return time?.kind === "instant" ? time.epochMs : time ? Date.parse(`${time.clock}Z`) : 0;
}

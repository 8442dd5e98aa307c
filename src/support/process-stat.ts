import { readFileSync } from "node:fs";
import { attempt } from "./attempt.ts";

/** What Linux says of a process. Undefined if it has gone, or on another system. */
export function processStat(pid: number | string): { state?: string; terminal?: string; started?: string } | undefined {
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1)?.split(" "));
  return fields && { state: fields[0], terminal: fields[4], started: fields[19] };
}

// How a language's runner is spoken to. It reads all of stdin before any of the student's code runs:
//   a secret word; "list" or "run"; the framework; a case's CPU limit in ms; the files, with tabs between; then the keys.
// On stdout it writes events, each a line of JSON after the secret word, so that nothing a student prints is taken for
// one. What the cases print goes to stderr, with CASE_START before each case.
import { randomUUID } from "node:crypto";
import type { Frame } from "../../model/language.ts";
import type { UnitCase } from "../../model/unit.ts";

export const CASE_START = "\x1e\x1f\x1e";
export const PASSED: Buffer = Buffer.from("passed\n");

export interface CaseReport {
  status:
    | "passed"
    | "failed"
    | "raised"
    | "skipped"
    | "missing"
    | "uncompiled"
    | "exited"
    | "signal"
    | "time"
    | "memory";
  /** The framework's name for the case, with its parameters. */
  label?: string;
  message?: string;
  /** Innermost first. */
  frames?: Frame[];
}

export type RunnerEvent =
  | { event: "no-framework" }
  // The framework has loaded, and none of the student's code has run.
  | { event: "started" }
  // The tests have loaded, and with them the student's code.
  | { event: "ready"; problem?: string }
  | ({ event: "found" } & UnitCase)
  | ({ event: "ended" } & CaseReport);

/** The text of a test. */
export interface Selector {
  framework: string;
  file: string;
  key: string;
}

export function textOf({ framework, file, key }: Selector): Buffer {
  return Buffer.from([framework, file, key].join("\t"));
}

export function selectorOf(text: Buffer): Selector {
  const [framework = "", file = "", key = ""] = text.toString().split("\t");
  return { framework, file, key };
}

export interface Request {
  mode: "list" | "run";
  framework: string;
  cpuMs: number;
  files: string[];
  keys: string[];
}

export function ask(request: Request): { stdin: Buffer; secret: Buffer; eventsIn(output: Buffer): RunnerEvent[] } {
  const secret = randomUUID();
  const { mode, framework, cpuMs, files, keys } = request;
  return {
    stdin: Buffer.from([secret, mode, framework, Math.ceil(cpuMs), files.join("\t"), ...keys].join("\n")),
    secret: Buffer.from(secret),
    eventsIn: (output) =>
      output
        .toString()
        .split("\n")
        .slice(0, -1)
        .flatMap((line) => (line.startsWith(secret) ? JSON.parse(line.slice(secret.length)) : [])),
  };
}

// What is sent to driver/main.py, and what comes back.
import type { Outcome } from "../../../model/job.ts";
import type { PythonStatement } from "./script.ts";

export interface PythonRecord {
  /** "cut" is what was printed after the last record. */
  kind: string;
  text: string;
  /** What was printed before it. */
  printed: Buffer;
}

export interface WorkFiles {
  /** The files whose names a test can use, in the order in which they are looked in. */
  roots: string[];
  own: string[];
}

/** Printed text cannot pass for a record, since the student's code does not know this. */
export function newMark(): string {
  return `\x01${crypto.randomUUID()}`;
}

/** JSON of only lists, strings and numbers is also Python. */
export function requestOf(
  mark: string,
  maxBytes: number,
  work: WorkFiles,
  tested: string[],
  tests: PythonStatement[][],
): Buffer {
  const statements = tests.map((test) => test.map(({ kind, code }) => [kind, code]));
  return Buffer.from(JSON.stringify([mark, maxBytes, work.roots, work.own, tested, statements]));
}

function splitAt(bytes: Buffer, separator: string): Buffer[] {
  return bytes
    .toString("latin1")
    .split(separator)
    .map((part) => Buffer.from(part, "latin1"));
}

/** The outcome of each test that a batch saw to its end. */
export function finishedIn({ output, stderr, cpuMs }: Outcome, mark: string): Outcome[] {
  const [outputs = [], errors = []] = [output, stderr].map((bytes) => splitAt(bytes, `${mark}next\n`).slice(0, -1));
  return outputs.slice(0, errors.length).map((output, index) => ({
    ending: { kind: "exited", code: 0 },
    output,
    stderr: errors[index] as Buffer,
    files: [],
    cpuMs: cpuMs / outputs.length,
  }));
}

export function readRecords(output: Buffer, mark: string): PythonRecord[] {
  let [printed = Buffer.alloc(0), ...parts] = splitAt(output, mark);
  const records: PythonRecord[] = [];
  for (const part of parts) {
    const end = part.indexOf("\n");
    if (end === -1) break;
    const space = part.indexOf(" ");
    records.push({ kind: part.toString("utf8", 0, space), text: part.toString("utf8", space + 1, end), printed });
    printed = part.subarray(end + 1);
  }
  return [...records, { kind: "cut", text: "", printed }];
}

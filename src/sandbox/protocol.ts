// The supervisor's wire format. Numbers are 32 bits, little-endian; bytes and lists follow their length.
// A request is its kind, its length and its body. A reply is its length and its body; an empty one ends a batch.
import { constants } from "node:os";
import type { Ending, Job, Outcome } from "../model/job.ts";
import type { NamedFile } from "../support/files.ts";

const REQUEST = { shared: 1, job: 2, endOfBatch: 3 } as const;

/** A number, bytes, a C string, or a list of records. */
type Field = number | Buffer | string | Field[][];

function sizeOf(field: Field): number {
  if (typeof field === "number") return 4;
  if (typeof field === "string") return 5 + Buffer.byteLength(field);
  if (!Array.isArray(field)) return 4 + field.length;
  return field.reduce((size, record) => size + sizeOfAll(record), 4);
}

function sizeOfAll(fields: Field[]): number {
  return fields.reduce((size: number, field) => size + sizeOf(field), 0);
}

function write(field: Field, to: Buffer, start: number): number {
  if (typeof field === "number") return to.writeUInt32LE(Math.ceil(field), start);
  if (typeof field === "string") {
    const length = to.write(`${field}\0`, start + 4);
    return to.writeUInt32LE(length, start) + length;
  }
  let at = to.writeUInt32LE(field.length, start);
  if (!Array.isArray(field)) return at + field.copy(to, at);
  for (const record of field) for (const part of record) at = write(part, to, at);
  return at;
}

function request(kind: number, fields: Field[]): Buffer {
  const size = sizeOfAll(fields);
  const message = Buffer.allocUnsafe(8 + size);
  [kind, size, ...fields].reduce((at: number, field) => write(field, message, at), 0);
  return message;
}

function fileList(files: readonly NamedFile[] = []): Field {
  return files.map((file) => [file.name, file.executable ? 1 : 0, file.content]);
}

function stringList(strings: readonly string[]): Field {
  return strings.map((string) => [string]);
}

export const END_OF_BATCH: Buffer = request(REQUEST.endOfBatch, []);

/** Replaces the files that every later job starts with. */
export function encodeShared(files: readonly NamedFile[] | undefined): Buffer {
  return request(REQUEST.shared, [fileList(files)]);
}

export function encodeJob(job: Job, env: Record<string, string>): Buffer {
  const { cpuMs, wallMs, memoryBytes, outputBytes } = job.limits;
  return request(REQUEST.job, [
    cpuMs,
    wallMs,
    memoryBytes / 1024,
    outputBytes,
    job.stopAfterLines ?? 0,
    job.fullTime ? 1 : 0,
    stringList(job.argv),
    stringList(Object.entries({ ...env, ...job.env }).map(([name, value]) => `${name}=${value}`)),
    job.stdin ?? 0,
    fileList(job.files),
    job.collect === "all" ? 1 : 0,
    stringList(job.collect === "all" ? [] : (job.collect ?? [])),
  ]);
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}

/** `kind` is an `enum ending` of supervisor/watch.h. */
function decodeEnding(kind: number, detail: number): Ending {
  switch (kind) {
    case 1:
      return { kind: "exited", code: detail };
    case 2:
      return { kind: "crashed", signal: signalName(detail) };
    case 3:
      return { kind: "time-limit", asleep: detail === 1, ...(detail === 2 && { proved: true }) };
    case 4:
      return { kind: "memory-limit" };
    case 5:
      return { kind: "output-limit", where: detail === 0 ? "stdout" : detail === 1 ? "stderr" : "files" };
    case 6:
      return { kind: "stopped" };
    default:
      return { kind: "harness-error", reason: "the machine was too busy to give the program its CPU time" };
  }
}

export function decodeOutcome(reply: Buffer): Outcome {
  let at = 0;
  const number = (): number => {
    at += 4;
    return reply.readUInt32LE(at - 4);
  };
  const bytes = (): Buffer => {
    const length = number();
    at += length;
    return reply.subarray(at - length, at);
  };
  const ending = decodeEnding(number(), number());
  const outcome: Outcome = { ending, cpuMs: number(), output: bytes(), stderr: bytes(), files: [] };
  while (at < reply.length) {
    outcome.files.push({ name: bytes().toString(), executable: number() !== 0, content: bytes() });
  }
  return outcome;
}

/** Cuts a stream into replies. Each is copied into its own buffer as it arrives, so a long one is never held twice. */
export class ReplyReader {
  readonly #head = Buffer.alloc(4);
  /** The length of the next reply, or its body. */
  #part: Buffer = this.#head;
  #filled = 0;

  push(chunk: Buffer): Buffer[] {
    const replies: Buffer[] = [];
    for (let at = 0; at < chunk.length || this.#filled === this.#part.length; ) {
      const copied = chunk.copy(this.#part, this.#filled, at);
      at += copied;
      this.#filled += copied;
      if (this.#filled < this.#part.length) break;
      if (this.#part !== this.#head) replies.push(this.#part);
      this.#part = this.#part === this.#head ? Buffer.allocUnsafe(this.#head.readUInt32LE()) : this.#head;
      this.#filled = 0;
    }
    return replies;
  }
}

// record.jsonl. Each line is one save, added by one write in append mode, so processes need no lock. A line starts with
// its newline and ends with its checksum: one that a kill or a full disk cut short is passed over, and spoils no other.
import { closeSync, fstatSync, fsyncSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { hashOf } from "../../support/hash.ts";
import type { Entry } from "./entry.ts";
import { MarkRecord } from "./record.ts";

const VERSION = 1;
const WHOLE_LINE = /,"sum":"([0-9a-f]{16})"\}\s*$/;
const sumOf = (text: string): string => hashOf(text).slice(0, 16);

export class RecordFile {
  record: MarkRecord = new MarkRecord();
  readonly path: string;
  #inode = 0;
  #size = 0;
  /** Where the last line starts, if it may still be being written, and otherwise the end. */
  #readTo = 0;

  constructor(folder: string) {
    this.path = join(folder, "record.jsonl");
    this.catchUp();
  }

  /** Returns the entries that others have added. If the file has been replaced, so is `record`. */
  catchUp(): Entry[] {
    const { ino = 0, size = 0 } = statSync(this.path, { throwIfNoEntry: false }) ?? {};
    if (ino === this.#inode && size === this.#size) return [];
    if (this.#size > 0 && (ino !== this.#inode || size < this.#size)) return this.reread();
    const bytes = this.#readRest();
    const lines = bytes.toString().split("\n");
    const entries = lines.flatMap((line) => this.#entriesIn(line));
    this.#inode = ino;
    this.#size = this.#readTo + bytes.length;
    this.#readTo += WHOLE_LINE.test(lines.at(-1) ?? "") ? bytes.length : bytes.lastIndexOf("\n") + 1;
    return this.record.add(entries);
  }

  /** Forgets whatever was added to `record` and never saved. */
  reread(): Entry[] {
    [this.record, this.#inode, this.#size, this.#readTo] = [new MarkRecord(), 0, 0, 0];
    return this.catchUp();
  }

  /** Returns once all of them are on the disk. If it throws, none may be counted on. */
  append(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    const start = JSON.stringify({ version: VERSION, entries }).slice(0, -1);
    try {
      using(openSync(this.path, "a"), (file) => {
        writeFileSync(file, `\n${start},"sum":"${sumOf(start)}"}`);
        fsyncSync(file);
      });
    } catch (error) {
      throw plainFileError(error, this.path);
    }
    this.record.add(entries);
  }

  #readRest(): Buffer {
    try {
      return using(openSync(this.path, "r"), (file) => {
        const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - this.#readTo));
        return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, this.#readTo));
      });
    } catch (error) {
      throw plainFileError(error, this.path);
    }
  }

  #entriesIn(line: string): Entry[] {
    const text = line.trim();
    const end = WHOLE_LINE.exec(text);
    // A power cut can leave zeros where a line was to go.
    const first = text.replaceAll("\0", "").slice(0, 11);
    if (!end && '{"version":'.startsWith(first)) return [];
    if (!end || sumOf(text.slice(0, end.index)) !== end[1]) {
      throw new UsageError(
        `${this.path} has been edited or damaged, in the line that starts ${JSON.stringify(text.slice(0, 70))}`,
        "Restore it from a copy, or remove that line and make its change again.",
      );
    }
    const { version, entries } = JSON.parse(text);
    if (version === VERSION) return entries;
    throw new UsageError(`${this.path} was written by a newer stagemark`, "Upgrade stagemark.");
  }
}

function using<Value>(file: number, use: (file: number) => Value): Value {
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

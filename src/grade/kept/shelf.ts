import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { exercisesOf, idOf } from "../../model/lab.ts";
import type { Submission } from "../../model/submission.ts";
import type { Suite } from "../../model/suite.ts";
import { attempt } from "../../support/attempt.ts";
import { hashOf, hashOfFiles } from "../../support/hash.ts";
import { workFor } from "../../testing/lab-work.ts";

/** Where grading leaves what the next grading of the same files can use. What is read back is checked before it is used. */
export interface Shelf {
  read(name: string): Buffer | undefined;
  write(name: string, bytes: Buffer): void;
}

const CHECK_BYTES = 32;
// The window is large because a search builds many programs that are nearly alike.
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 22 } };

/** `tested` and `searched` have the outcomes of its tests, and of its search for slips. */
export type Names = Record<"findings" | "tested" | "searched", string>;

export function namesOfProgram(exercise: Suite, { files }: Submission): Names {
  const stem = hashOf(idOf(exercise), hashOfFiles(files)).slice(0, 32);
  return { findings: `${stem}.findings`, tested: `${stem}.tested`, searched: `${stem}.searched` };
}

/** All that grading a submission may read or write. */
export function namesOnShelf(suite: Suite, submission: Submission): string[] {
  return exercisesOf(suite).flatMap((exercise) => {
    const work = workFor(exercise, suite, submission);
    return work ? Object.values(namesOfProgram(exercise, work)) : [];
  });
}

function checkOf(label: string, packed: Buffer): Buffer {
  return createHash("sha256").update(label).update(packed).digest();
}

/** `label` says what the value was made from. */
export function sealed(label: string, value: unknown): Buffer {
  const packed = brotliCompressSync(serialize(value), PACKING);
  return Buffer.concat([checkOf(label, packed), packed]);
}

/** Undefined if it is absent, damaged, or was sealed with another label. */
export function unsealed<Value>(label: string, bytes: Buffer | undefined): Value | undefined {
  const packed = bytes?.subarray(CHECK_BYTES);
  if (!packed || !bytes?.subarray(0, CHECK_BYTES).equals(checkOf(label, packed))) return undefined;
  return attempt(() => deserialize(brotliDecompressSync(packed, { chunkSize: 2 ** 18 })));
}

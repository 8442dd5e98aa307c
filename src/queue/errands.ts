// What a worker can be asked to do, and what it replies. Whatever is large travels as JSON that `mark` need not decode.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { resultText } from "../class/folder/saved-results.ts";
import type { Grader, GradeSettings, PageOrder } from "../class/grader.ts";
import type { Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import { errorMessage } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";

export interface Errands {
  grade: {
    /** `kept` is what the marks folder's shelf has of this submission, and then what is to be put there. */
    asks: { submission: Submission; kept: Map<string, Buffer> };
    /** `result` is the text of result.json, compressed. It goes back like that for the page. */
    gives: { result: Buffer; kept: Map<string, Buffer>; isFaulty: boolean };
  };
  style: { asks: { files: readonly NamedFile[] }; gives: { review: Buffer } | { error: string } };
  page: {
    asks: Pick<PageOrder, "files"> & Record<"outline" | "row" | "review", Buffer> & { result?: Buffer };
    gives: { page: Buffer };
  };
}

export type Errand = { [Kind in keyof Errands]: { kind: Kind } & Errands[Kind]["asks"] }[keyof Errands];
export type Reply = Errands[keyof Errands]["gives"];

/** Empty for undefined. */
export function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value) ?? "");
}

export function fromJson<Value>(bytes: Buffer): Value {
  return (bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined) as Value;
}

export function packedResult(result: Result, settings: GradeSettings): Buffer {
  return deflateRawSync(resultText(result, settings), { level: 1 });
}

export function unpackedText(packed: Buffer): Buffer {
  return inflateRawSync(packed, { chunkSize: 2 ** 17 });
}

export async function runErrand(errand: Errand, grader: Required<Grader>, settings: GradeSettings): Promise<Reply> {
  switch (errand.kind) {
    case "grade": {
      const kept = new Map<string, Buffer>();
      const result = await grader.grade(errand.submission, {
        read: (name) => errand.kept.get(name),
        write: (name, bytes) => void kept.set(name, bytes),
      });
      const isFaulty = result.incomplete || Boolean(result.slipsError);
      return { result: packedResult(result, settings), kept, isFaulty };
    }
    case "style":
      return grader.reviewStyle(errand.files).then(
        (review) => ({ review: toJson(review) }),
        (error) => ({ error: errorMessage(error) }),
      );
    case "page": {
      const { files, outline, row, result, review } = errand;
      const page = await grader.renderPage({
        files,
        outline: fromJson(outline),
        row: fromJson(row),
        result: result && fromJson(unpackedText(result)),
        review: fromJson(review),
      });
      return { page: Buffer.from(page) };
    }
  }
}

// What comes from a URL, and the limits on it.
import { UsageError } from "../../support/errors.ts";
import { isInsidePath, type NamedFile } from "../../support/files.ts";
import { sumBy } from "../../support/sum.ts";

const MB = 2 ** 20;
export const FETCH_LIMITS = { downloadBytes: 50 * MB, bytes: 200 * MB, files: 10_000 } as const;

export interface Fetched {
  /** A commit or an ETag, by which the server can say that nothing has changed. */
  version?: string;
  files: NamedFile[];
}

/** How long a server may take to answer at all, and then to send everything. */
export interface Patience {
  answerMs: number;
  wholeMs: number;
}

export class Refusal extends UsageError {}

export class TooSlow extends UsageError {
  constructor(ms: number) {
    super(`the server took more than ${ms / 1000} seconds`);
  }
}

export function tooLarge(what: string, bytes: number): Refusal {
  return new Refusal(`${what} is larger than ${bytes / MB} MB`);
}

export interface FetchedEntry {
  name: string;
  size: number;
  /** Neither a link nor a submodule. */
  isFile: boolean;
}

/** Checked before any is read. Only plain files are ever written, so none can lead outside the suite's folder. */
export function refuseUnfit(entries: readonly FetchedEntry[]): void {
  if (entries.length > FETCH_LIMITS.files) throw new Refusal(`it has more than ${FETCH_LIMITS.files} files`);
  if (sumBy(entries, ({ size }) => size) > FETCH_LIMITS.bytes) throw tooLarge("what it holds", FETCH_LIMITS.bytes);
  for (const { name, isFile } of entries) {
    if (!isFile) throw new Refusal(`${name} is a link or a submodule, and a suite may hold only files`);
    if (!isInsidePath(name) || /(^|\/)\.git(\/|$)/i.test(name))
      throw new Refusal(`${name} is not a safe name for a file`);
  }
}

import { basename } from "node:path";
import type { Position } from "../support/errors.ts";
import type { SuiteReader } from "./reader.ts";

/** Ids become file names, so they must differ even on a disk that ignores letter case. */
export function refuseTwins(what: string, items: { id: string; at: Position }[], reader: SuiteReader): void {
  const seen = new Map<string, Position>();
  for (const { id, at } of items) {
    const first = seen.get(id.toLowerCase());
    if (first)
      reader.complain(
        at,
        `duplicate ${what} "${id}", first used at ${basename(first.file)}:${first.line}`,
        "Rename one.",
      );
    else seen.set(id.toLowerCase(), at);
  }
}

// A suite from a URL can change at any time, so nothing of it runs outside the sandbox until its user has agreed.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Suite } from "../../model/suite.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { stateFolder } from "../../support/paths.ts";
import { shellWord } from "../../support/text.ts";
import { addressOf, holdsSecret, shownUrl } from "./address.ts";

/** All the suites of one repository are in the same hands. */
function recordOf(url: string): string {
  return join(stateFolder(), "trusted", hashOf(addressOf(url).url));
}

export function setTrust(url: string, isTrusted: boolean): void {
  if (isTrusted) writeAtomically(recordOf(url), `${shownUrl(url)}\n`, 0o600);
  else rmSync(recordOf(url), { force: true });
}

export function isTrusted({ origin }: Pick<Suite, "origin">): boolean {
  return origin === undefined || existsSync(recordOf(origin));
}

/** `why` says what would run outside the sandbox. */
export function requireTrust(suite: Pick<Suite, "name" | "origin">, why: string): void {
  if (isTrusted(suite)) return;
  const url = suite.origin ?? "";
  const word = holdsSecret(url) ? "URL" : shellWord(url);
  throw new UsageError(
    `${suite.name} comes from ${shownUrl(url)}, and ${why}`,
    `It could then do anything that you can. If you trust whoever publishes it, run: stagemark trust ${word}`,
  );
}

// Feedback knows a suite's own name, and not where a student keeps it. So `test` takes that name too.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Suite } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { readCache, writeCache } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { locateSuite } from "./locate.ts";
import { isUrl } from "./remote/address.ts";

const cacheName = (name: string): string => `last-${hashOf(name)}`;

function isCalled(name: string, file: string): boolean {
  const text = attempt(() => readFileSync(file, "utf8")) ?? "";
  return /^name: *["']?([^\s"'#]+)/m.exec(text)?.[1] === name;
}

export function rememberSuite({ name, origin }: Suite, nameOrPath: string): void {
  const place = origin ?? resolve(locateSuite(nameOrPath));
  if (readCache(cacheName(name), String) !== place) writeCache(cacheName(name), place);
}

/** For a word that names no suite as it stands: the suite of that name that was last tested with, or else one near here. */
export function suiteCalled(name: string): string | undefined {
  if (isUrl(name) || name.includes("/") || attempt(() => locateSuite(name))) return undefined;
  const last = readCache(cacheName(name), String);
  if (last && (isUrl(last) || isCalled(name, last))) return last;
  const near = [".", ...(attempt(() => readdirSync(".")) ?? [])].map((folder) => join(folder, "suite.yaml"));
  const [only, other] = near.filter((file) => existsSync(file) && isCalled(name, file));
  return other ? undefined : only;
}

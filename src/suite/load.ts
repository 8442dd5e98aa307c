import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Suite } from "../model/suite.ts";
import { buildStamp, changedAt, readCache, stampOf, writeCache } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { printable } from "../support/text.ts";
import { locateSuite } from "./locate.ts";
import { isUrl } from "./remote/address.ts";

interface Cached {
  build: string;
  stamps: [path: string, stamp: string][];
  suite: Suite;
}

export interface LoadOptions {
  /** Hears that a suite from a URL has changed, or that an old copy is used. Default: a line on stderr. */
  tell?: (notice: string) => void;
}

function sayOnStderr(notice: string): void {
  process.stderr.write(`${printable(notice)}\n`);
}

/** Some file systems keep times to the second, so a file changed this lately could change again unnoticed. */
const SETTLED_MS = 2000;

/**
 * A checked suite, by a bundled suite's name, a suite.yaml, its folder or its URL. Parsing and checking take longer than
 * running the tests, so the result is cached for as long as none of the suite's files changes.
 */
export async function loadSuite(nameOrPath: string, { tell = sayOnStderr }: LoadOptions = {}): Promise<Suite> {
  const origin = isUrl(nameOrPath) ? nameOrPath : undefined;
  const root = origin && (await (await import("./remote/copy.ts")).copyOf(origin, tell));
  const path = root ? join(root, "suite.yaml") : locateSuite(nameOrPath);
  const cacheName = `suite-${hashOf(path, resolve(path), origin ?? "")}`;
  const cached = readCache(cacheName, (bytes): Cached => deserialize(bytes));
  if (cached?.build === buildStamp() && cached.stamps.every(([file, stamp]) => stampOf(file) === stamp))
    return cached.suite;

  const [{ readSuite }, { SuiteReader }] = await Promise.all([import("./read.ts"), import("./reader.ts")]);
  const settled = Date.now() - SETTLED_MS;
  const reader = new SuiteReader(root);
  const suite = readSuite(path, { reader, origin });
  const stamps = [...reader.stamps];
  if (!stamps.some(([, stamp]) => changedAt(stamp) > settled)) {
    writeCache(cacheName, serialize({ build: buildStamp(), stamps, suite } satisfies Cached));
  }
  return suite;
}

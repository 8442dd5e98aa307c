import { resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Suite } from "../model/suite.ts";
import { buildStamp, changedAt, readCache, stampOf, writeCache } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { locateSuite } from "./locate.ts";

interface Cached {
  build: string;
  stamps: [path: string, stamp: string][];
  suite: Suite;
}

/** Some file systems keep times to the second, so a file changed this lately could change again unnoticed. */
const SETTLED_MS = 2000;

/**
 * A checked suite, by a bundled suite's name, a suite.yaml, or its folder. Parsing and checking take longer than running
 * the tests, so the result is cached for as long as none of the suite's files changes.
 */
export async function loadSuite(nameOrPath: string): Promise<Suite> {
  const path = locateSuite(nameOrPath);
  const cacheName = `suite-${hashOf(path, resolve(path))}`;
  const cached = readCache(cacheName, (bytes): Cached => deserialize(bytes));
  if (cached?.build === buildStamp() && cached.stamps.every(([file, stamp]) => stampOf(file) === stamp))
    return cached.suite;

  const [{ readSuite }, { SuiteReader }] = await Promise.all([import("./read.ts"), import("./reader.ts")]);
  const settled = Date.now() - SETTLED_MS;
  const reader = new SuiteReader();
  const suite = readSuite(path, { reader });
  const stamps = [...reader.stamps];
  if (!stamps.some(([, stamp]) => changedAt(stamp) > settled)) {
    writeCache(cacheName, serialize({ build: buildStamp(), stamps, suite } satisfies Cached));
  }
  return suite;
}

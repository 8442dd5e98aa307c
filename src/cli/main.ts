#!/usr/bin/env node
// `test` runs on every save, and loading it as modules would take a sixth of its time. So it is also built as one script,
// whose compiled form is kept in the cache.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { buildStamp, readCache, writeCache } from "../support/cache.ts";
import { distPath } from "../support/paths.ts";

function runPrecompiled(filename: string): void {
  // V8 checks that compiled code is its own, but not that it came from this source.
  const stamp = Buffer.from(`${buildStamp()} ${filename}\n`);
  const cachedData = readCache("test.code", (bytes) =>
    stamp.equals(bytes.subarray(0, stamp.length)) ? bytes.subarray(stamp.length) : undefined,
  );
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once("beforeExit", () => writeCache("test.code", Buffer.concat([stamp, script.createCachedData()])));
  }
  script.runInThisContext()(createRequire(filename), pathToFileURL(filename).href);
}

// The script's functions have no names to show in a stack trace.
if (process.argv[2] === "test" && !process.env.STAGEMARK_DEBUG) runPrecompiled(distPath("test.cjs"));
else void import(pathToFileURL(distPath("commands.js")).href);

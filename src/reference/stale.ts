// No mark may come from recorded output that the suite's model solution or engine no longer prints.

import { spawnSync } from "node:child_process";
import { isAbsolute } from "node:path";
import { exercisesOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { suiteWord } from "../suite/locate.ts";
import { buildStamp, readCache, writeCache } from "../support/cache.ts";
import { EXIT, HarnessError, UsageError } from "../support/errors.ts";
import { hashOf } from "../support/hash.ts";
import { distPath } from "../support/paths.ts";
import type { MachineOptions } from "../testing/machine.ts";

function staleError(suite: Suite, why: string): UsageError {
  return new UsageError(
    `the expected output of ${suite.name} is stale or wrong: ${why}`,
    `Record it again, and mend whatever that reports: stagemark generate ${suiteWord(suite.folder)}`,
  );
}

/** Refuses what is known to be stale without running anything. */
export function refuseChangedModel(suite: Suite): void {
  if (suite.recordings !== "stale") return;
  throw staleError(suite, "the model solution, or what it is built or run with, has changed since it was recorded");
}

/** Where hashes cannot tell, this runs the engine or the model solution. */
export async function refuseStaleRecordings(suite: Suite, options: MachineOptions = {}): Promise<void> {
  refuseChangedModel(suite);
  if (suite.recordings === "current") return;
  for (const exercise of exercisesOf(suite).filter(({ recordings }) => recordings !== "current")) {
    // A bundled engine changes only with stagemark, so it need not be asked about the same tests twice.
    const isBundled = exercise.engine !== undefined && !isAbsolute(exercise.engine);
    const [name, agreed] = [`agreed-${hashOf(exercise.folder)}`, `${buildStamp()} ${exercise.engine} ${exercise.hash}`];
    if (isBundled && readCache(name, String) === agreed) continue;
    const why = await (await import("./disagreement.ts")).firstDisagreement(exercise, options);
    if (why) throw staleError(suite, why);
    if (isBundled) writeCache(name, agreed);
  }
}

/** The same, in another process, for a caller that cannot wait on a promise. */
export function refuseStaleRecordingsSync(suite: Suite, nameOrPath: string): void {
  refuseChangedModel(suite);
  if (suite.recordings === "current") return;
  const { status, stderr, error } = spawnSync(process.execPath, [distPath("check-recordings.js"), nameOrPath], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status === EXIT.ok) return;
  const message = error?.message ?? (stderr.trim() || "the check of the expected output was stopped");
  throw status === EXIT.usage ? new UsageError(message) : new HarnessError(message);
}

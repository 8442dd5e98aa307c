import { languageOf } from "../../languages/find.ts";
import type { Breach } from "../../model/forbid.ts";
import type { Stage, Suite } from "../../model/suite.ts";
import type { NamedFile } from "../../support/files.ts";
import { shown } from "../../support/lines.ts";

/** By the id of each stage that has any, in order. Nothing is loaded or parsed unless one of the stages forbids something. */
export async function breachesIn(
  suite: Suite,
  files: readonly NamedFile[],
  stages: readonly Stage[] = suite.stages,
): Promise<Map<string, Breach[]>> {
  const forbidding = stages.filter(({ forbid }) => forbid);
  const table = forbidding.length > 0 && (await languageOf(suite)?.forbid?.load());
  return table ? (await import("./breaches.ts")).findBreaches(suite, files, forbidding, table) : new Map();
}

/** Such as "uses a loop in total, on line 3 of lab.c". */
export function breachWords(breach: Breach): string {
  const { within, line, file } = breach;
  return `uses ${breach.what}${within ? ` in ${shown(within, 60)},` : ""} on line ${line} of ${shown(file)}`;
}

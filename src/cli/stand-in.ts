import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fitOf, isSpare } from "../intake/names.ts";
import { languageOfSource } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";

/** The one source file in a folder that `mark` would take, by its name, for the suite's one file. */
export function standInFor({ files, provided, exercise, exercises }: Suite, folder: string): string | undefined {
  const [wanted, ...others] = files.filter(({ optional }) => !optional);
  // In a lab, a main.c could be any exercise's.
  if (!wanted || others.length > 0 || exercise || exercises) return undefined;
  const taken = [...files, ...provided].map(({ name }) => name);
  const [only, rival] = (attempt(() => readdirSync(folder)) ?? []).filter(
    (name) =>
      languageOfSource(name) &&
      !taken.includes(name) &&
      !isSpare(name, wanted) &&
      (fitOf(name, wanted) ?? "other") !== "other",
  );
  return only && !rival ? join(folder, only) : undefined;
}

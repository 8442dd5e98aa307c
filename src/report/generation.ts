import { basename } from "node:path";
import { structuredPatch } from "diff";
import type { Generation, RecordingChange } from "../reference/generate.ts";
import { formatProblem } from "../support/errors.ts";
import { plural, printable } from "../support/text.ts";

const MAX_CHANGES_SHOWN = 10;
const MAX_LINES_SHOWN = 8;

function describeChange({ path, before, after }: RecordingChange): string[] {
  if (!before || !after) return [`${after ? "new    " : "removed"} ${path}`];
  if (basename(path) === "index.json") return [`changed ${path}`];
  const patch = structuredPatch("", "", before.toString(), after.toString(), "", "", {
    context: 0,
    maxEditLength: 2000,
  });
  const lines = patch?.hunks.flatMap((hunk) => [`line ${hunk.newStart}:`, ...hunk.lines]) ?? [];
  const shown = lines.length > MAX_LINES_SHOWN ? [...lines.slice(0, MAX_LINES_SHOWN), "..."] : lines;
  return [`changed ${path}`, ...shown.map((line) => `    ${line.slice(0, 200)}`)];
}

function summary({ tests, changes, problems, written }: Generation, checking: boolean): string {
  const found = problems.length > 0 ? ` ${plural(problems.length, "problem")} found.` : "";
  if (!written && !checking) return `Nothing was written.${found}`;
  if (changes.length === 0) return found.trim() || `The expected output of ${plural(tests, "test")} is up to date.`;
  if (checking)
    return `Stale: ${plural(changes.length, "file")} would change. Run "stagemark generate" on the suite.${found}`;
  return `Recorded ${plural(tests, "test")}; ${plural(changes.length, "file")} changed.${found}`;
}

export function renderGeneration(generation: Generation, checking: boolean): string {
  // Changed output matters more than a list of new files.
  const changes = generation.changes.toSorted((a, b) => Number(!a.before) - Number(!b.before));
  const lines = changes.slice(0, MAX_CHANGES_SHOWN).flatMap(describeChange);
  if (changes.length > MAX_CHANGES_SHOWN) lines.push(`... and ${changes.length - MAX_CHANGES_SHOWN} more`);
  return printable(
    `${[...lines, ...[...generation.notes, ...generation.problems].map(formatProblem), summary(generation, checking)].join("\n")}\n`,
  );
}

import type { BuildFixer } from "../../model/build-fix.ts";
import type { Candidate } from "../../model/correction.ts";
import { applyChanges, inOrder } from "../../syntax/changes.ts";
import { type BuildAttempt, fileOf, placeOf } from "./attempt.ts";

const MAX_CANDIDATES = 16;
const MAX_SOURCE_BYTES = 100 * 1024;
const MAX_LINES = 4000;
const MAX_LINE_BYTES = 2000;
/** With no place to go by, each file is asked in turn. */
const MAX_FILES = 8;

function isTooLarge(text: string): boolean {
  const lines = text.split("\n");
  return (
    text.length > MAX_SOURCE_BYTES || lines.length > MAX_LINES || lines.some(({ length }) => length > MAX_LINE_BYTES)
  );
}

/** The error to work on. Later ones are mostly its echoes. */
export function leadingError({ errors, draft }: BuildAttempt): BuildAttempt["errors"][number] | undefined {
  return errors.find((error) => fileOf(error, draft)) ?? errors[0];
}

/** What may get rid of the leading error, the likeliest first. */
export async function candidatesFor(attempt: BuildAttempt, fixer: BuildFixer): Promise<Candidate[]> {
  const error = leadingError(attempt);
  if (!error) return [];
  const named = fileOf(error, attempt.draft);
  const unplaced = { ...error, line: undefined, column: undefined };
  const found = new Map<string, Candidate>();
  for (const { name: file, text } of named ? [named] : attempt.draft.files.slice(0, MAX_FILES)) {
    if (isTooLarge(text)) continue;
    const fixes = await fixer.fixes(text, named ? error : unplaced, file);
    for (const { splices, ...fix } of fixes.toSorted((a, b) => b.likelihood - a.likelihood)) {
      const changes = splices.map((splice) => ({ ...splice, file }));
      const result = applyChanges(text, inOrder(changes));
      if (result === text || found.has(result) || fix.likelihood <= 0) continue;
      found.set(result, { kind: "build", mistake: fix.summary, ...fix, changes });
    }
  }
  return [...found.values()].sort((a, b) => b.likelihood - a.likelihood).slice(0, MAX_CANDIDATES);
}

/** From 0, where a correction did nothing for the leading error, to 1, where it left no trace of it. */
export function progress(from: BuildAttempt, to: BuildAttempt): number {
  const named = (attempt: BuildAttempt): { key: string; line: number; error: BuildAttempt["errors"][number] }[] =>
    attempt.errors.slice(0, 100).map((error) => {
      const { file = "", line = Number.NaN } = placeOf(error, attempt.draft) ?? {};
      return { key: `${file}:${line}:${error.message}`, line, error };
    });
  const [before, after] = [named(from), named(to)];
  const target = before.find(({ error }) => error === leadingError(from));
  if (!target) return 0;
  if (after.some(({ key }) => key === target.key)) return after.length < before.length ? 0.2 : 0;
  const isNew = ({ key }: { key: string }): boolean => !before.some((one) => one.key === key);
  const nearby = after.filter((one) => isNew(one) && Math.abs(one.line - target.line) <= 1);
  return nearby.length === 0 ? 1 : after.length <= before.length ? 0.3 : 0.1;
}

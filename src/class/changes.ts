// Whose mark moved since the last run, and why.

import { firstFew, formatMark } from "../support/text.ts";
import type { Run } from "./folder/last-run.ts";
import { byId, hasFlag, missingKind, type Row, type SuiteOutline } from "./rows/row.ts";
import { slipsCount } from "./rows/slips.ts";

type Compared = Pick<Run, "outline" | "shard" | "rows">;
type Marks = Pick<Row, "auto" | "final">;

export interface MarkChange {
  id: string;
  name: string;
  before: Marks;
  after: Marks;
  why: string;
}

const MAX_TESTS_NAMED = 3;

function shown(mark: number | undefined): string {
  return mark === undefined ? "none" : formatMark(mark);
}

// A row that was read back has lost its undefined fields.
function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

export function changesSince(previous: Compared | undefined, current: Compared): MarkChange[] {
  if (!previous || differ(previous.shard, current.shard)) return [];
  const earlier = new Map(previous.rows.map((row) => [row.id, row]));
  const later = new Map(current.rows.map((row) => [row.id, row]));
  const changes = [...new Map([...earlier, ...later]).values()].sort(byId).flatMap(({ id, name }) => {
    const [before, after] = [earlier.get(id), later.get(id)];
    if (shown(before?.auto) === shown(after?.auto) && shown(before?.final) === shown(after?.final)) return [];
    const why = !before
      ? ["new in the class"]
      : !after
        ? ["no longer in the class"]
        : reasons(before, after, previous.outline, current.outline);
    const marks = (row: Row | undefined): Marks => ({ auto: row?.auto, final: row?.final });
    return [{ id, name, before: marks(before), after: marks(after), why: why.join("; ") || "the options changed" }];
  });
  // Marks that were given and have changed matter more than those given for the first time.
  return [...changes.filter(altersAMark), ...changes.filter((change) => !altersAMark(change))];
}

function altersAMark({ before, after }: MarkChange): boolean {
  return before.final !== undefined || (before.auto !== undefined && before.auto !== after.auto);
}

function reasons(before: Row, after: Row, was: SuiteOutline, is: SuiteOutline): string[] {
  if ([before, after].every((row) => missingKind(row) && !row.override && !row.final))
    return [`missing work ${after.final === 0 ? "now" : "no longer"} counts as 0`];
  const found = shown(before.tests?.score) === shown(after.tests?.score) ? [] : testReasons(before, after, was, is);
  if (found.length === 0 && slipsCount(is, after) && shown(before.fair) !== shown(after.fair))
    found.push(`fair ${shown(before.fair)} → ${shown(after.fair)}`);
  if (hasFlag(after, "all-zero")) found.push("nobody earned anything");
  else if (hasFlag(before, "all-zero")) found.push("the class's marks are no longer held");
  if (before.extendedTo !== after.extendedTo) found.push("the extension changed");
  if (before.daysLate !== after.daysLate)
    found.push(`days late ${before.daysLate ?? "unknown"} → ${after.daysLate ?? "unknown"}`);
  else if (before.submittedAt !== after.submittedAt) found.push("the hand-in time changed");
  if (differ(was.scheme, is.scheme)) found.push("the marking scheme changed");
  is.scheme.manual.forEach(({ id }, i) => {
    const [from, to] = [before, after].map(({ manual }) => shown(manual[i]?.mark));
    if (from !== to) found.push(`${id} ${from} → ${to}`);
  });
  if (differ(before.override, after.override)) {
    const ended = hasFlag(after, "conflict") ? "the override is in doubt" : "the override was removed";
    found.push(after.override ? `overridden: ${after.override.reason}` : ended);
  } else if (after.override?.final !== undefined && shown(before.auto) !== shown(after.auto)) {
    found.push("the override still stands: check that it should");
  }
  if (found.length === 0 && was.autoMax !== is.autoMax) found.push("the suite changed");
  return found;
}

function testReasons(before: Row, after: Row, was: SuiteOutline, is: SuiteOutline): string[] {
  if (!after.tests) return [`it could not be tested: ${after.flags[0]?.reason}`];
  if (!before.tests) return ["it could not be tested before"];
  const [from, to] = [before.tests.provenance, after.tests.provenance];
  const causes = [
    from.sourceHash !== to.sourceHash && "the submission changed",
    from.suiteHash !== to.suiteHash && "the suite changed",
    from.compiler !== to.compiler && "the compiler changed",
    from.stagemark !== to.stagemark && "stagemark's version changed",
  ].filter((cause) => cause !== false);
  const [passedBefore, passedAfter] = [verdicts(was, before.tests.passed), verdicts(is, after.tests.passed)];
  const flipped = (passes: boolean): string[] => {
    const tests = [...passedAfter].filter(([test, now]) => now === passes && passedBefore.get(test) !== passes);
    const names = tests.map(([test]) => test);
    return names.length === 0 ? [] : [`now ${passes ? "passes" : "fails"} ${firstFew(names, MAX_TESTS_NAMED)}`];
  };
  return [...(causes.length > 0 ? causes : ["it was tested again"]), ...flipped(true), ...flipped(false)];
}

function verdicts({ stages }: SuiteOutline, passed: string): Map<string, boolean> {
  const names = stages.flatMap(({ id, tests }) => tests.map((test) => `${id}/${test}`));
  return new Map(names.map((name, i) => [name, passed[i] === "1"]));
}

/** "auto 35 → 65, final none → 70". */
export function describeMove({ before, after }: MarkChange): string {
  return (["auto", "final"] as const)
    .filter((mark) => shown(before[mark]) !== shown(after[mark]))
    .map((mark) => `${mark} ${shown(before[mark])} → ${shown(after[mark])}`)
    .join(", ");
}

// Lists of the class, and its due time, are kept for later runs that are not given them. The sheets are copied to given/.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readGradebooks } from "../../intake/lms/gradebook.ts";
import { type Paths, pathsOf } from "../../intake/sheets/paths.ts";
import { formatTime } from "../../marks/lateness.ts";
import type { MarkingScheme } from "../../model/scheme.ts";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { hashOfFileAt } from "../../support/hash.ts";
import { firstFew } from "../../support/text.ts";
import type { DateOrder } from "../../support/written-time.ts";
import { gradebookOutputs } from "./out-folder.ts";

const LISTS = ["roster", "groups", "gradebook"] as const;

export interface Keepable extends Partial<Record<(typeof LISTS)[number], Paths>> {
  column?: string;
  dateOrder?: DateOrder;
  due?: string;
  timeZone?: string;
}

/** Its paths are from the marks folder. */
export interface Kept extends Keepable {
  /** What `due` and `timeZone` stood in for. Once the suite says something else, that is the later word. */
  suite?: SuiteTimes;
}

/** A run that kept no record does not say whether its times were the suite's or given: then they are `unknown`. */
type SuiteTimes = Pick<MarkingScheme, "due" | "timeZone"> & { unknown?: true };

type InTeam = { id: string; team?: string };

const GIVEN = "given";

/** Either the suite has changed since, or the option has been left out. */
function refuseOtherTimes(given: Keepable, out: string, kept: Kept, suite: SuiteTimes): void {
  const now = { ...suite, due: suite.due && formatTime(suite.due, kept.timeZone ?? "UTC") };
  for (const [key, option] of [
    ["due", "--due"],
    ["timeZone", "--time-zone"],
  ] as const) {
    if (given[key] !== undefined || !kept[key] || !now[key] || kept[key] === now[key]) continue;
    throw new UsageError(
      `${out} was last marked with ${option} ${kept[key]}, but the suite has ${now[key]}`,
      `Give ${option} with the one that counts. Later runs keep it. Nothing was changed.`,
    );
  }
}

/** A list that is given replaces the kept ones, unless fewer are given: then only those of the same name. */
export function withKept(given: Keepable, out: string, kept: Kept = {}, suite?: Kept["suite"]): Keepable {
  if (kept.suite?.unknown && suite) refuseOtherTimes(given, out, kept, suite);
  const lists = LISTS.map((list) => {
    const [now, before] = [pathsOf(given[list]), pathsOf(kept[list]).map((path) => join(out, path))];
    const others = before.filter((path) => !now.some((it) => basename(it) === basename(path)));
    return [list, now.length < before.length ? [...now, ...others] : now];
  });
  return {
    ...Object.fromEntries(lists),
    column: given.column ?? (pathsOf(given.gradebook).length === 0 ? kept.column : undefined),
    dateOrder: given.dateOrder ?? kept.dateOrder,
    due: given.due ?? (kept.suite?.due === suite?.due ? kept.due : undefined),
    timeZone: given.timeZone ?? (kept.suite?.timeZone === suite?.timeZone ? kept.timeZone : undefined),
  };
}

/** Another sheet of groups replaces the kept one. It may have been meant to add to it, and must not break up a team unasked. */
export function refuseLostTeams(
  now: { groups?: Paths; members: readonly InTeam[] },
  before: { kept: Kept; rows: readonly InTeam[] } | undefined,
): void {
  const given = pathsOf(now.groups).map((path) => basename(path));
  const dropped = pathsOf(before?.kept.groups)
    .map((path) => basename(path))
    .filter((name) => !given.includes(name));
  const alone = new Set(now.members.flatMap(({ id, team }) => (team === undefined ? id : [])));
  const lost =
    before?.rows.flatMap(({ id, team }) => (team !== undefined && alone.has(id) ? `${id} (${team})` : [])) ?? [];
  if (dropped.length === 0 || lost.length === 0) return;
  throw new UsageError(
    `${given.join(", ")} would replace ${dropped.join(", ")}, and leave no team for ${firstFew(lost, 3)}`,
    `Give --groups for both sheets or, if that is meant, call the new one ${dropped[0]}. Nothing was changed.`,
  );
}

export function keep(options: Keepable, out: string, suite: Kept["suite"]): Kept {
  const copy = (path: string): string => {
    const name = join(GIVEN, hashOfFileAt(path).slice(0, 8), basename(path));
    if (!existsSync(join(out, name))) writeAtomically(join(out, name), readFileSync(path));
    return name;
  };
  const { column, dateOrder, due, timeZone } = options;
  const lists = Object.fromEntries(LISTS.map((list) => [list, pathsOf(options[list]).map(copy)]));
  return {
    ...lists,
    column,
    dateOrder,
    due,
    timeZone,
    suite: { due: suite?.due, timeZone: suite?.timeZone, unknown: suite?.unknown },
  };
}

/** A run that kept no record kept no gradebook either, but its filled copies can be filled again. */
export function keptBy(
  run: { kept: Kept; unrecorded?: unknown; outline: { name: string; title: string } },
  out: string,
): Kept {
  if (!run.unrecorded) return run.kept;
  const gradebook = gradebookOutputs(out, 1).map((name) => join(out, name));
  const isUsable = attempt(() => readGradebooks(gradebook, undefined, [run.outline.name, run.outline.title]));
  return isUsable ? keep({ ...run.kept, gradebook }, out, run.kept.suite) : run.kept;
}

/** For when run.json no longer names them. */
export function removeOtherCopies(out: string, kept: Kept): void {
  const used = LISTS.flatMap((list) => pathsOf(kept[list])).map((path) => basename(dirname(path)));
  for (const name of existsSync(join(out, GIVEN)) ? readdirSync(join(out, GIVEN)) : []) {
    if (/^[0-9a-f]{8}$/.test(name) && !used.includes(name)) rmSync(join(out, GIVEN, name), { recursive: true });
  }
}

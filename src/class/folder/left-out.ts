// An option that is forgotten on a later run would undo what a tutor had decided, such as an upheld appeal.
import { UsageError } from "../../support/errors.ts";
import { firstFew } from "../../support/first-few.ts";
import type { Row, SuiteOutline } from "../rows/row.ts";

const OPTIONS = ["overrides", "extensions", "times", "gradebook", "groups", "manual", "due", "timeZone"] as const;
type Option = (typeof OPTIONS)[number];

/** How many times a run was given each option that can decide a mark. */
export type OptionCounts = Partial<Record<Option, number>>;

export type Decided = Pick<Row, "id" | "team" | "override" | "extendedTo" | "submittedAt"> & {
  manual: readonly Row["manual"][0][];
};

export interface RunDecisions {
  outline: SuiteOutline;
  optionCounts?: OptionCounts;
  rows: readonly Decided[];
}

export function countOptions(options: Partial<Record<Option, string | readonly string[]>>): OptionCounts {
  return Object.fromEntries(OPTIONS.map((option) => [option, new Set([options[option] ?? []].flat()).size]));
}

const typed = ({ manual }: Decided): number => manual.filter((given) => given && !given.suggested).length;
const lostExtension = (was: Decided, is: Decided): boolean => Boolean(was.extendedTo && !is.extendedTo);
const lostTeam = (was: Decided, is: Decided): boolean => Boolean(was.team && (is === was || !is.team));

const FROM_SHEETS: [option: Option, what: string, isLost: (was: Decided, is: Decided) => boolean][] = [
  ["overrides", "override", (was: Decided, is: Decided): boolean => Boolean(was.override && !is.override)],
  ["extensions", "extension", lostExtension],
  ["gradebook", "extension", lostExtension],
  ["groups", "team", lostTeam],
  ["gradebook", "team", lostTeam],
  ["times", "hand-in time", (was: Decided, is: Decided): boolean => was.submittedAt !== is.submittedAt],
  ["manual", "manual mark", (was: Decided, is: Decided): boolean => typed(is) < typed(was)],
];

/** Where a record does not say what its run was given, its rows do. */
function countsShownBy(previous: RunDecisions, run: RunDecisions): OptionCounts {
  const timed = new Set(previous.rows.flatMap(({ id, submittedAt }) => (submittedAt ? id : [])));
  const times = Number(run.rows.some(({ id, submittedAt }) => timed.has(id) && !submittedAt));
  return { overrides: 1, extensions: 1, times };
}

/** A decision is undone on purpose by editing or replacing its sheet, never by leaving the sheet out. */
export function refuseLeftOutOptions(out: string, previous: RunDecisions | undefined, run: RunDecisions): void {
  if (!previous) return;
  const before = previous.optionCounts ?? countsShownBy(previous, run);
  const isLeftOut = (option: Option): boolean => (run.optionCounts?.[option] ?? 0) < (before[option] ?? 0);
  const [was, is] = [previous.outline.scheme, run.outline.scheme];
  const now = new Map(run.rows.map((row) => [row.id, row]));
  const losses = FROM_SHEETS.filter(([option]) => isLeftOut(option)).flatMap(([option, what, isLost]) => {
    const ids = previous.rows.filter((row) => isLost(row, now.get(row.id) ?? row)).map(({ id }) => id);
    const whose = firstFew(ids, 1);
    return ids.length > 0 ? `${run.optionCounts?.[option] ? "another " : ""}--${option} (the ${what} of ${whose})` : [];
  });
  if (isLeftOut("due") && was.due !== is.due) losses.push("--due (the class's due time)");
  if (isLeftOut("timeZone") && was.timeZone !== is.timeZone) losses.push(`--time-zone (${was.timeZone})`);
  if (losses.length === 0) return;
  throw new UsageError(
    `${out} was last marked with what this run leaves out: ${losses.join(", ")}`,
    "Give it again. To undo a decision, give the sheet without that row, or the option with its new value. Nothing was changed.",
  );
}

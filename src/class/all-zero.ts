// When nobody in a class earns anything, the suite, the due time or the machine is likelier at fault than the students.
import { hashOf } from "../support/hash.ts";
import type { Run } from "./folder/last-run.ts";
import { hasFlag, type Row, type RowFlag, type SuiteOutline } from "./rows/row.ts";

const FEWEST_STUDENTS = 5;
const FLAG: RowFlag = { kind: "all-zero", reason: "nobody earned anything, and no tutor has confirmed that" };

export interface ZeroCheck {
  /** Of the whole class, even in a shard. */
  classSize: number;
  confirmed: boolean;
  /** A confirmation holds for later runs with the same results. */
  previous: Run | undefined;
}

const SLIPS_FLAG: RowFlag = {
  ...FLAG,
  reason: "nobody's work earned anything uncorrected, and no tutor has confirmed that",
};

/** Manual marks do not count: a broken compiler leaves them as they are. Nor do slips: one that all share is the suite's. */
function earnsSomething({ tests, ceiling, final }: Row): boolean {
  return tests !== undefined && tests.score > 0 && ceiling !== 0 && final !== 0;
}

function mayBeHeld({ autoMax }: SuiteOutline, classSize: number): boolean {
  return classSize >= FEWEST_STUDENTS && autoMax > 0;
}

/** A run may be interrupted, so no page gives a final mark until somebody has earned something. */
export function untilClassIsKnown(
  outline: SuiteOutline,
  { classSize, confirmed }: ZeroCheck,
): { forPage(row: Row): Row; waiting: ReadonlySet<string> } {
  const waiting = new Set<string>();
  let known = confirmed || !mayBeHeld(outline, classSize);
  const forPage = (row: Row): Row => {
    known ||= earnsSomething(row);
    if (known) return row;
    waiting.add(row.id);
    return held(row);
  };
  return { forPage, waiting };
}

export function withZerosHeld(record: Run, { classSize, confirmed, previous }: ZeroCheck): Run {
  const { rows, outline } = record;
  if (!mayBeHeld(outline, classSize) || rows.some(earnsSomething)) return record;
  const results = hashOf(JSON.stringify(rows.map(({ id, tests, ceiling }) => [id, tests, ceiling === 0])));
  if (confirmed || previous?.zerosConfirmed === results) return { ...record, zerosConfirmed: results };
  return { ...record, rows: rows.map(held) };
}

function held(row: Row): Row {
  // An override is a tutor's own decision.
  if (row.override || (!row.tests && row.final === undefined)) return row;
  return { ...row, final: undefined, heldFinal: row.final, flags: [...row.flags, row.fair ? SLIPS_FLAG : FLAG] };
}

/** A shard's row as it was before it was held, for only the whole class can tell. */
export function unheld({ heldFinal, ...row }: Row): Row {
  return { ...row, final: row.final ?? heldFinal, flags: row.flags.filter(({ kind }) => kind !== FLAG.kind) };
}

/** Whose saved results may show a fault of the machine that has since been mended. */
export function unconfirmedZeros(previous: Run | undefined): string[] {
  return previous?.rows.filter((row) => hasFlag(row, FLAG.kind) && row.tests?.score === 0).map(({ id }) => id) ?? [];
}

// When nobody in a class earns anything, the suite, the due time or the machine is likelier at fault than the students.
import { hashOf } from "../support/hash.ts";
import { hasFlag, type Row, type RowFlag, type SuiteOutline } from "./rows/row.ts";

const MIN_STUDENTS = 5;
const FLAG: RowFlag = { kind: "all-zero", reason: "nobody earned anything, and no tutor has confirmed that" };

interface ZeroCheck {
  outline: SuiteOutline;
  /** Of the whole class, even in a shard. */
  classSize: number;
}

const SLIPS_FLAG: RowFlag = {
  ...FLAG,
  reason: "nobody's work earned anything uncorrected, and no tutor has confirmed that",
};

/** Manual marks do not count: a broken compiler leaves them as they are. Nor do slips: one that all share is the suite's. */
function earnsSomething({ tests, ceiling, final }: Row): boolean {
  return tests !== undefined && tests.score > 0 && ceiling !== 0 && final !== 0;
}

function mayBeHeld({ outline, classSize }: ZeroCheck): boolean {
  return classSize >= MIN_STUDENTS && outline.autoMax > 0;
}

/** A run may be interrupted, so no page gives a final mark until somebody has earned something. */
export function untilClassIsKnown(check: ZeroCheck): (row: Row) => Row {
  let known = !mayBeHeld(check);
  return (row: Row): Row => {
    known ||= earnsSomething(row);
    return known ? row : held(row);
  };
}

/** The hash of the class's results, if nobody earned anything. */
export function zerosHash(rows: readonly Row[], check: ZeroCheck): string | undefined {
  if (!mayBeHeld(check) || rows.some(earnsSomething)) return undefined;
  return hashOf(JSON.stringify(rows.map(({ id, tests, ceiling }) => [id, tests, ceiling === 0])));
}

export function held(row: Row): Row {
  // A mark that a tutor has set owes nothing to the tests.
  if ((row.override?.final ?? row.override?.auto) !== undefined || (!row.tests && row.final === undefined)) return row;
  // What is in doubt is no ground for lowering a released mark.
  return { ...row, final: row.released, earned: undefined, flags: [...row.flags, row.fair ? SLIPS_FLAG : FLAG] };
}

/** Whose saved results may show a fault of the machine that has since been mended. */
export function unconfirmedZeros(previous: readonly Row[]): string[] {
  return previous.filter((row) => hasFlag(row, FLAG.kind) && row.tests?.score === 0).map(({ id }) => id);
}

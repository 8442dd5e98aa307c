import { finalWithin } from "../../marks/final.ts";
import type { ManualMarks } from "../../marks/sheets/manual.ts";
import type { Run } from "../folder/last-run.ts";
import { hasFlag, isRoutine, manualMissing, type Row, type SuiteOutline } from "../rows/row.ts";
import { testMark } from "../rows/slips.ts";

/** A shard's row, with manual marks that were given after it was marked. */
export function withManual(row: Row, given: ManualMarks | undefined, outline: SuiteOutline): Row {
  if (!given) return row;
  const manual = row.manual.map((old, i) => {
    const mark = given.marks[i];
    return mark === undefined ? old : { mark, suggested: false };
  });
  const { auto, override, doubt } = row;
  const marks = manual.map((it) => it?.mark);
  const finalOf = ({
    auto,
    ceiling,
    deduction = 0,
  }: Pick<Row, "auto" | "ceiling" | "deduction">): number | undefined =>
    auto === undefined || ceiling === undefined ? undefined : finalWithin(outline, { ceiling, deduction }, auto, marks);
  const wrongWork = row.flags.some(({ withholds }) => withholds) && override?.auto === undefined;
  // No manual mark alters an override or a refusal, or settles which work should count.
  const fixed = override?.final !== undefined || hasFlag(row, "refused") || auto === undefined || wrongWork;
  const claimed = fixed ? row.final : finalOf({ ...row, auto: testMark(outline, row), ...doubt?.claimed });
  const receipt = fixed ? undefined : doubt;
  const withheld =
    receipt && (claimed === undefined || claimed !== (receipt.worst.ceiling === 0 ? 0 : finalOf(receipt.worst)));
  const final = withheld ? undefined : claimed;
  const flags = [
    ...row.flags.filter(({ kind }) => kind !== "manual-missing" && kind !== receipt?.flag.kind),
    ...(withheld ? [receipt.flag] : []),
    ...manualMissing(outline, auto, marks),
  ];
  return {
    ...row,
    ...(withheld ? { daysLate: undefined, ceiling: undefined, deduction: undefined } : receipt?.claimed),
    manual,
    comment: given.comment ?? row.comment,
    final,
    flags: final === undefined ? flags : flags.filter((flag) => !isRoutine(flag)),
  };
}

/** Fills gaps with what an earlier merge took from shards' sheets, for those shards may since have been made anew. */
export function withEarlierManual(rows: readonly Row[], earlier: Run | undefined, outline: SuiteOutline): Row[] {
  const before = new Map(earlier?.rows.map((row) => [row.id, row]));
  const places = outline.scheme.manual.map(({ id, outOf }) =>
    earlier?.outline.scheme.manual.findIndex((part) => part.id === id && part.outOf === outOf),
  );
  const typed = (given: Row["manual"][0] | undefined): number | undefined =>
    given?.suggested ? undefined : given?.mark;
  return rows.map((row) => {
    const old = before.get(row.id);
    const marks = places.map((place, i) => typed(row.manual[i]) ?? typed(old?.manual[place ?? -1]));
    return withManual(row, old && { marks, comment: row.comment ?? old.comment }, outline);
  });
}

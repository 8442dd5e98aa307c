import { finalWithin } from "../../marks/final.ts";
import type { ManualMarks } from "../../marks/sheets/manual.ts";
import type { ClassRecord } from "../folder/record.ts";
import { isRoutine, manualMissing, type Outline, type Row } from "../rows/row.ts";

/** A shard's row, with manual marks that were given after it was marked. */
export function withManual(row: Row, given: ManualMarks | undefined, outline: Outline): Row {
  if (!given) return row;
  const manual = row.manual.map((old, i) => {
    const mark = given.marks[i];
    return mark === undefined ? old : { mark, suggested: false };
  });
  const { auto, ceiling, deduction = 0, override } = row;
  const wrongWork = row.flags.some(({ withholds }) => withholds) && override?.auto === undefined;
  const marks = manual.map((it) => it?.mark);
  // No manual mark alters an override or a refusal, or settles any other doubt.
  const final =
    override?.final !== undefined || !ceiling || auto === undefined || wrongWork
      ? row.final
      : finalWithin(outline, { ceiling, deduction }, auto, marks);
  const flags = [...row.flags.filter(({ kind }) => kind !== "manual-missing"), ...manualMissing(outline, auto, marks)];
  return {
    ...row,
    manual,
    comment: given.comment ?? row.comment,
    final,
    flags: final === undefined ? flags : flags.filter((flag) => !isRoutine(flag)),
  };
}

/** Fills gaps with what an earlier merge took from shards' sheets, for those shards may since have been made anew. */
export function withEarlierManual(rows: readonly Row[], earlier: ClassRecord | undefined, outline: Outline): Row[] {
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

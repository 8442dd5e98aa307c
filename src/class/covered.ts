// --assume-on-time, hand-in times and --zero-missing hold in later runs, but only for what the tutor had in front of them.
// Work that comes afterwards may be late, and a student who drops out of a later download has not thereby earned 0.
import { pathsOf } from "../intake/sheets/paths.ts";
import { RecordFile } from "../marks/record/record-file.ts";
import { plural } from "../support/text.ts";
import { ClassMarks } from "./class-marks.ts";
import type { Run } from "./folder/last-run.ts";
import type { Rules } from "./rows/assess.ts";
import { absenceOf, type Covered, lastSource } from "./rows/basis.ts";
import type { ClassList, EarlierTimes, Sheets } from "./rows/class-list.ts";
import { missingKind } from "./rows/row.ts";

type Given = Pick<Rules, "assumeOnTime" | "zeroMissing"> & Pick<Sheets, "gradebook">;

/** An option that is given, even as false, replaces what it covered before. */
export function withCovered(list: ClassList, previous: Run | undefined, given: Given, suiteHash: string): ClassList {
  const rows = new Map(previous?.rows.map((row) => [row.id, row]));
  const worksheetTimes = new Map(list.members.map(({ id, gradebookTime }) => [id, gradebookTime]));
  // Another suite may take other files, so then a worksheet that is given again is believed.
  const isWorksheetTested = pathsOf(given.gradebook).length === 0 || previous?.outline.hash === suiteHash;
  const covered = new Map<string, Covered>();
  for (const basis of previous?.students ?? []) {
    const row = rows.get(basis.id);
    const [source, missing] = [lastSource(basis), row && missingKind(row)];
    const wasOnTime = basis.inDownload && (previous?.assumeOnTime || basis.covered?.onTime === source);
    const absence = missing && absenceOf(basis, missing);
    const wasZero = previous?.zeroMissing || basis.covered?.zero === absence;
    const onTime = given.assumeOnTime === undefined && wasOnTime && !row?.submittedAt ? source : undefined;
    const zero = given.zeroMissing === undefined && wasZero ? absence : undefined;
    const time = basis.isTimeGiven ? source : basis.covered?.time;
    const isSameTime = basis.gradebookTime !== undefined && basis.gradebookTime === worksheetTimes.get(basis.id);
    const worksheet = isSameTime && isWorksheetTested ? (basis.covered?.worksheet ?? source) : undefined;
    const its = { onTime, time, worksheet, zero };
    if (Object.values(its).some((it) => it !== undefined)) covered.set(basis.id, its);
  }
  const kept = (option: string, key: keyof Covered): string[] => {
    const { length } = [...covered.values()].filter((it) => it[key] !== undefined);
    return length > 0
      ? [`${option}, kept from an earlier run for the work of ${plural(length, "student")} as it was then`]
      : [];
  };
  return {
    ...list,
    members: list.members.map((it) => (covered.has(it.id) ? { ...it, covered: covered.get(it.id) } : it)),
    columnsUsed: [...list.columnsUsed, ...kept("--assume-on-time", "onTime"), ...kept("--zero-missing", "zero")],
  };
}

/** The record is read only if a sheet has a row that matches nobody. */
export function earlierTimes(previous: Run | undefined, out: string): (id: string) => EarlierTimes {
  let marks: ClassMarks | undefined;
  return (id: string): EarlierTimes => {
    marks ??= previous && new ClassMarks(previous, new RecordFile(out).record);
    const basis = marks?.basisOf(id);
    const wasOnTime = previous?.assumeOnTime || basis?.covered?.onTime !== undefined;
    return { statedTime: basis && marks?.decisionsFor(basis).statedTime, wasOnTime };
  };
}

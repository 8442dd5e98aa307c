// Once any student or group has a due date of their own, a Moodle worksheet shows everybody's.
import type { GradebookTimes } from "../../intake/lms/learning-system.ts";
import { badCell } from "../../intake/sheets/cells.ts";
import { groupsOf } from "../../support/group.ts";
import { type CellReading, timeIn } from "./times.ts";

const MINUTE = 60_000;

/** The due times that are not the class's, by id. `dueIsGiven` if the tutor has set the class's for this run. */
export function ownDueTimes(
  rows: readonly (GradebookTimes & { id: string })[],
  reading: CellReading & { due: number },
  dueIsGiven: boolean,
): Map<string, number> {
  const dated = rows.flatMap(({ id, due }) => (due ? [{ id, cell: due, time: timeIn(due, reading) }] : []));
  const [[commonest] = []] = groupsOf(dated, ({ time }) => time).sort(
    (a, b) => b.length - a.length || a[0].time - b[0].time,
  );
  const ours = dated.find(({ time }) => Math.abs(time - reading.due) < MINUTE);
  if (!commonest) return new Map();
  if (!dueIsGiven && (!ours || commonest.time < ours.time)) {
    throw badCell(
      commonest.cell,
      "is not the suite's due time, but is the commonest in this sheet",
      `Download the worksheet with your profile in ${reading.timeZone}, or give the due time that counts with --due.`,
    );
  }
  const usual = Math.min(commonest.time, (ours ?? commonest).time);
  // Extra time that the whole class has since been given is theirs too.
  const own = dated.filter(({ time }) => time < usual || time > Math.max(usual, reading.due));
  return new Map(own.filter(({ time }) => time !== ours?.time).map(({ id, time }) => [id, time]));
}

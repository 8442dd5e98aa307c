// What a Moodle worksheet in English knows about time: when each student handed in, and the extensions given in Moodle.
import { type Cell, filledCell } from "./cells.ts";
import type { Gradebook } from "./gradebook.ts";
import { candidatesFor, type Person } from "./match.ts";
import { columnsOf } from "./table.ts";

export interface WorksheetTimes {
  id: string;
  submitted?: Cell;
  extendedTo?: Cell;
  /** Only if it is under a day, as Moodle then gives the minutes. */
  minutesLate?: number;
}

export function worksheetTimes({ table, entries }: Gradebook, people: readonly Person[]): WorksheetTimes[] {
  const [modified, status] = ["last modified (submission)", "status"].map((it) => columnsOf(table.headings, [it])[0]);
  const candidates = candidatesFor(entries, people);
  return entries.flatMap(({ row }, i) => {
    const [person, namesake] = candidates[i] ?? [];
    if (!person || namesake) return [];
    const cell = filledCell(table, row, status);
    const [, text] = /Extension granted until: (.*?)(?: - |$)/m.exec(cell?.text ?? "") ?? [];
    const extendedTo = cell && text ? { ...cell, text } : undefined;
    const late = / - (?:(\d+) hours? )?(?:(\d+) mins? )?(?:\d+ secs? )?late\b/.exec(cell?.text ?? "");
    const minutesLate = late && !extendedTo ? Number(late[1] ?? 0) * 60 + Number(late[2] ?? 0) : undefined;
    return [{ id: person.id, submitted: filledCell(table, row, modified), extendedTo, minutesLate }];
  });
}

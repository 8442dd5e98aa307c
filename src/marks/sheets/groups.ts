// Who is in which team, from the tutor's sheets and from a learning system's own.
import type { Gradebook } from "../../intake/lms/gradebook.ts";
import type { Student } from "../../intake/model.ts";
import { badCell, filledCell } from "../../intake/sheets/cells.ts";
import { bestColumns, type Column, columnAt, describeColumns } from "../../intake/sheets/columns.ts";
import { entriesOf, readStudentTable, studentColumns } from "../../intake/sheets/entries.ts";
import { folded } from "../../intake/sheets/match.ts";
import { type Paths, pathsOf } from "../../intake/sheets/paths.ts";
import { columnsOf, dataRows, heading } from "../../intake/sheets/table.ts";
import type { Membership } from "../../intake/teams/team-work.ts";
import type { SheetLog } from "./reading/read-sheets.ts";

// Beside a team, a group is more often a tutorial's.
const HEADINGS = [
  ["team", "team name"],
  ["group", "group name"],
  ["team number", "team id", "group number", "group id"],
];

function readSheet(file: string, log: SheetLog): Membership[] {
  const isTeam = (text: string): boolean => HEADINGS.flat().map(heading).includes(heading(text));
  const table = readStudentTable(file, "student,group", isTeam);
  const [column] = bestColumns(table, ...HEADINGS);
  const found = studentColumns(table);
  // In Canvas's export of a group set, this is the id that its downloads have.
  const canvasIds = columnsOf(table.headings, ["canvas user id"]);
  const student = { ...found, ids: [...canvasIds, ...found.ids] };
  const used = [...student.ids, ...student.names].map((it): [Column, string] => [columnAt(table, it), "the student"]);
  log.columnsUsed.push(describeColumns(table, column ? [...used, [column, "the team"]] : used));
  const entries = new Map(entriesOf(table, student).map((entry) => [entry.row, entry]));
  return dataRows(table).flatMap((row) => {
    const [entry, team] = [entries.get(row), filledCell(table, row, column?.index)];
    if (entry && !team && canvasIds.length > 0) return [];
    if (entry && !team) log.notices.push(`${entry.cell.name}: "${entry.cell.text}" is in no team.`);
    const list = team && entry?.idCells.find(({ text }) => /[,;]/.test(text) && /[\d@]/.test(text));
    if (list) throw badCell(list, "names several students", "Give each member a row.");
    return entry ? [{ ...entry, team: team?.text ?? "" }] : [];
  });
}

/** A team's name is spelt as in its first row. It is empty in a row that may have lost it, as merged cells do. */
export function readGroups(files: Paths | undefined, log: SheetLog): Membership[] {
  const rows = pathsOf(files).flatMap((file) => readSheet(file, log));
  const keyOf = (team: string): string => folded(team).replace(/\s+/g, " ");
  const spellings = new Map(rows.toReversed().map(({ team }) => [keyOf(team), team]));
  return rows.map((row) => ({ ...row, team: spellings.get(keyOf(row.team)) ?? row.team }));
}

export function gradebookGroups(gradebook: Gradebook, download: readonly Student[], log: SheetLog): Membership[] {
  const { system, table, entries } = gradebook;
  const found = system.gradebook.teams?.(
    table,
    entries,
    download.map(({ id, name }) => name || id),
  );
  if (!found) return [];
  log.columnsUsed.push(`${table.file}: "${columnAt(table, found.column).text}" as the team`);
  return found.memberships;
}

import { badCell } from "../../../intake/sheets/cells.ts";
import type { StudentRow } from "../../../intake/sheets/entries.ts";
import type { Person } from "../../../intake/sheets/match.ts";
import { nameKey } from "../../../intake/teams/names.ts";

/** Such a row was made before the teams were known. Its id is a group's, which is also some other student's. */
export function refuseTeamRows(entries: readonly StudentRow[], people: readonly Person[]): void {
  const teams = new Set(people.flatMap(({ team }) => (team ? nameKey(team) : [])));
  for (const { name } of people) teams.delete(nameKey(name));
  const cell = entries.find(({ name }) => teams.has(nameKey(name)))?.nameCell;
  if (cell) throw badCell(cell, "is a team, and not a student", "Replace its row with one for each member.");
}

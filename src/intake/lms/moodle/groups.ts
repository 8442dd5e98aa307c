// The worksheet of a team assignment has a Group column.
import type { StudentRow } from "../../sheets/entries.ts";
import { cellText, type Table } from "../../sheets/table.ts";
import { nameKey } from "../../teams/names.ts";
import type { GradebookTeams } from "../learning-system.ts";

/** Everybody who is in no group shares the default one, without having worked together. */
const NO_TEAM = /^(-?|Default group|(Not a member of any|Member of more than one) group\b.*)$/;

/** After the identifier and the name, or the status if marking is blind. */
const FIRST_POSSIBLE_COLUMN = 2;

/** In any language, it is the column that has the names in the download. One that has none of them is not Moodle's. */
export function teams(
  table: Table,
  entries: readonly StudentRow[],
  names: readonly string[],
): GradebookTeams | undefined {
  // Before 4.1 the names are as "Team Red-Ann Lee".
  const readings = names.map((name) => name.split("-").map((_, i, parts) => nameKey(parts.slice(0, i + 1).join(""))));
  const column = table.headings.findIndex((heading, column) => {
    const keys = new Set(entries.map(({ row }) => nameKey(cellText(table, row, column))).filter(Boolean));
    const { length } = readings.filter((some) => some.some((key) => keys.has(key)));
    if (heading === "group") return length > 0;
    return !table.headings.includes("identifier") && column >= FIRST_POSSIBLE_COLUMN && length * 2 > names.length;
  });
  if (column === -1) return undefined;
  const rows = entries.map((entry) => ({ ...entry, team: cellText(table, entry.row, column) }));
  return { column, memberships: rows.filter(({ team }) => !NO_TEAM.test(team)) };
}

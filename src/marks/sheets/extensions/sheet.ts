// The sheet of extensions.

import { badCell, cellAt, filledCell } from "../../../intake/sheets/cells.ts";
import { allColumns, type Column, otherColumns } from "../../../intake/sheets/columns.ts";
import { studentColumns } from "../../../intake/sheets/entries.ts";
import type { Table } from "../../../intake/sheets/table.ts";
import type { Deadline } from "../../lateness.ts";
import { type Decision, outcomeOf } from "../reading/decisions.ts";
import type { Fact } from "../reading/facts.ts";
import type { SheetKind, SheetLayout } from "../reading/sheet-kind.ts";
import { type CellReading, inZone, zoneColumns } from "../times.ts";
import { type Meaning, meaningOf } from "./headings.ts";
import { type ExtensionCell, RENAME, readRow } from "./row.ts";

type Known = Column & Meaning;

const ROLES = { asked: "requested", granted: "granted", given: "given" };
const HOLDS = {
  date: "the due date",
  clock: "the due time",
  any: "the extension",
  days: "days",
  hours: "hours",
  weeks: "weeks",
};

export function extensionSheet(deadline: Deadline, reading: CellReading): SheetKind {
  return {
    isHeading: (text: string): boolean => ![undefined, "made", "original", "time"].includes(meaningOf(text)?.role),
    example: "student,due (or student,days)",
    requests: true,
    open(table: Table): SheetLayout {
      const known = knownColumns(table);
      const [zone] = zoneColumns(table);
      const valuesIn = (row: number): ExtensionCell[] =>
        known.flatMap((column) =>
          filledCell(table, row, column.index) ? [{ ...column, ...cellAt(table, row, column.index) }] : [],
        );
      // Under "Extension granted" there may be "5 days", or just "Yes".
      const outcome = ({ role, holds, text }: ExtensionCell): Decision["outcome"] | undefined =>
        role === "granted" || (role === "given" && holds === "any") ? outcomeOf(text) : undefined;
      return {
        columns: [
          ...known.flatMap((it): [Column, string][] =>
            it.holds ? [[it, `${HOLDS[it.holds]} ${ROLES[it.role]}`]] : [],
          ),
          ...(zone ? [[zone, "the zone"] as [Column, string]] : []),
        ],
        checked: known.filter(({ role }) => role === "unclear" || role === "date"),
        decisions: (row: number): Decision[] =>
          valuesIn(row).flatMap((cell) => [outcome(cell) ?? []].flat().map((outcome) => ({ outcome, cell }))),
        read(row: number, decision: Decision | undefined): Fact[] {
          const values = valuesIn(row).filter((it) => !(it.role === "asked" ? outcomeOf(it.text) : outcome(it)));
          const times = inZone(reading, filledCell(table, row, zone?.index));
          const granted = known.find(({ role }) => role === "granted");
          return readRow(values, decision, granted && cellAt(table, row, granted.index), deadline, times);
        },
      };
    },
  };
}

function knownColumns(table: Table): Known[] {
  const known = allColumns(table).map(
    (column): Known => ({ ...column, ...(meaningOf(column.text) ?? { role: "other" }) }),
  );
  const has = (test: (it: Known) => boolean): boolean => known.some(test);
  if (has(({ holds }) => holds !== undefined)) {
    const isClock = ({ role, index }: Known): boolean => role === "time" && known[index - 1]?.holds === "date";
    return known.map((it) =>
      isClock(it) ? ({ ...it, role: known[it.index - 1]?.role, holds: "clock" } as Known) : it,
    );
  }
  // A bare "Date" is the new due date only where it can be nothing else.
  const { ids, names } = studentColumns(table);
  const bare = known.filter(({ role }) => role === "date" || role === "time");
  const rest = otherColumns(table, bare).filter(
    ({ index, text }) => text !== "" && ![...ids, ...names].includes(index),
  );
  if (rest.length === 0)
    return bare.map((it) => ({ ...it, role: "given", holds: it.role === "date" ? "date" : "clock" }));
  const unclear = known.find(({ role }) => role === "unclear") ?? known.find(({ role }) => role === "date");
  if (unclear) throw badCell(unclear, "does not say what the column holds", RENAME);
  return known;
}

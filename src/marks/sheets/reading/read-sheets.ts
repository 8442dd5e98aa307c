// Reading the sheets that say something about single students: which rows count, and whose they are.

import { badCell, type Cell, disagreement, filledCell } from "../../../intake/sheets/cells.ts";
import { type Column, columnAt, describeColumns, otherColumns } from "../../../intake/sheets/columns.ts";
import {
  entriesOf,
  readStudentTable,
  type StudentRow,
  SUMMARY_ROW,
  studentColumns,
} from "../../../intake/sheets/entries.ts";
import { candidatesFor, type Person, refuseMixedRows } from "../../../intake/sheets/match.ts";
import { type Paths, pathsOf } from "../../../intake/sheets/paths.ts";
import { dataRows } from "../../../intake/sheets/table.ts";
import { assignmentColumn, assignmentFilter } from "./assignments.ts";
import { decisionsIn, settle } from "./decisions.ts";
import { type ClassFacts, type Fact, factsOf } from "./facts.ts";
import type { SheetKind } from "./sheet-kind.ts";
import { refuseTeamRows } from "./team-rows.ts";

/** What the tutor is told. */
export interface SheetLog {
  notices: string[];
  columnsUsed: string[];
}

export interface SheetContext {
  people: readonly Person[];
  /** The suite's name and title. */
  names: readonly string[];
  log: SheetLog;
  /** Filled with what each file says by itself. */
  byFile?: Map<string, ClassFacts>;
}

export interface SheetFacts {
  facts: ClassFacts;
  /** Rows that say something, and match nobody. */
  unmatched: Pick<StudentRow, "ids" | "name" | "cell">[];
}

export function readSheets(files: Paths | undefined, kind: SheetKind, context: SheetContext): SheetFacts {
  const reading: SheetFacts = { facts: new Map(), unmatched: [] };
  const rows = pathsOf(files).flatMap((file) => readSheet(file, kind, context, reading));
  // A refusal beside an approval of the same thing may be an appeal that succeeded, or a grant taken back.
  for (const { id, says, declined } of rows) {
    const granted =
      declined && rows.find((it) => it.id === id && !it.declined && (says === undefined || says === it.says));
    if (granted) throw disagreement(declined, granted.cell, "Keep the row that stands.");
  }
  return reading;
}

/** `says` is the value of the row's first fact. */
type RowRead = { id: string; says: Fact["value"]; cell: Cell; declined?: Cell };

function readSheet(
  file: string,
  kind: SheetKind,
  { people, names, log, byFile }: SheetContext,
  reading: SheetFacts,
): RowRead[] {
  const table = readStudentTable(file, kind.example, kind.isHeading);
  const { columns, remarks = [], checked = [], read, decisions: ownDecisions } = kind.open(table);
  const values = [...columns.map(([column]) => column), ...remarks];
  const student = studentColumns(
    table,
    values.map(({ index }) => index),
  );
  const who = [...student.ids, ...student.names].map((index) => columnAt(table, index));
  const spare = otherColumns(table, [...who, ...values]);
  const assignment = assignmentColumn(spare);
  const isOurs = assignmentFilter(table, assignment, names);
  const decisions = decisionsIn(table, spare, kind.requests);
  const as = (some: readonly Column[], role: string): [Column, string][] => some.map((column) => [column, role]);
  log.columnsUsed.push(
    describeColumns(table, [
      ...as(who, "the student"),
      ...as(assignment ? [assignment] : [], "the assignment"),
      ...columns,
      ...as(decisions.columns, "the decision"),
      ...as(remarks, "a remark"),
    ]),
  );

  const own: ClassFacts = new Map();
  byFile?.set(file, own);
  const entries = entriesOf(table, student);
  refuseMixedRows(entries, people);
  refuseTeamRows(entries, people);
  const candidates = candidatesFor(entries, people);
  const byRow = new Map(entries.map((entry, i) => [entry.row, { entry, found: candidates[i] ?? [] }]));
  const filled = (row: number, among: readonly Column[]): Cell[] =>
    among.flatMap(({ index }) => filledCell(table, row, index) ?? []);
  return dataRows(table).flatMap((row): RowRead[] => {
    const { entry, found: [person, ...namesakes] = [] } = byRow.get(row) ?? {};
    const [first] = filled(row, [...values, ...checked]);
    const decided = [...decisions.of(row), ...(ownDecisions?.(row) ?? [])];
    if ((!first && decided.every(({ outcome }) => outcome === "undecided")) || !isOurs(row)) return [];
    if (!person || !entry) {
      const cell = entry?.cell ?? first;
      if (!cell) return [];
      log.notices.push(
        `${cell.name}: "${cell.text}" ${entry ? "matches" : "is in a row that names"} no student, so the row was not used.`,
      );
      const isSummary = table.cells[row]?.some((text) => SUMMARY_ROW.test(text.trim()));
      if (!isSummary && !decided.some(({ outcome }) => outcome === "declined")) {
        reading.unmatched.push(entry ?? { ids: [], name: "", cell });
      }
      return [];
    }
    if (namesakes.length > 0) {
      throw badCell(entry.cell, `could be ${[person, ...namesakes].map(({ id }) => id).join(" or ")}`, "Write the id.");
    }
    const decision = settle(decided);
    const stated = read(row, decision);
    const says = stated[0]?.value;
    if (decision?.outcome === "declined") {
      if (stated[0])
        log.notices.push(`${decision.cell.name}: "${decision.cell.text}", so this row for ${person.id} was not used.`);
      return [{ id: person.id, says, cell: entry.cell, declined: decision.cell }];
    }
    for (const facts of [factsOf(reading.facts, person.id), factsOf(own, person.id)]) {
      for (const fact of stated) facts.add(fact);
      for (const { text } of filled(row, remarks)) facts.addRemark(text);
    }
    return stated.slice(0, 1).map(({ cell }) => ({ id: person.id, says, cell }));
  });
}

// Marks that a tutor sets by hand.

import { badCell, filledCell } from "../../intake/sheets/cells.ts";
import { bestColumns, type Column, otherColumns } from "../../intake/sheets/columns.ts";
import type { Paths } from "../../intake/sheets/paths.ts";
import { heading, type Table } from "../../intake/sheets/table.ts";
import type { Override } from "../final.ts";
import type { Decision } from "./reading/decisions.ts";
import type { Fact } from "./reading/facts.ts";
import { checkRowScale, checkScale, marksIn, revisionsOf } from "./reading/mark-cells.ts";
import { readSheets, type SheetContext } from "./reading/read-sheets.ts";
import type { SheetKind, SheetLayout } from "./reading/sheet-kind.ts";
import { refuseUnmatched } from "./reading/unmatched.ts";

const HEADINGS = {
  final: [["final", "final mark", "override"], ["mark"]],
  auto: [["auto"]],
  slips: [["slips"]],
  file: [["chosen file"]],
};
const KEYS = ["final", "auto"] as const;

type Highest = Record<(typeof KEYS)[number], number>;

/** Each student's override, by id. */
export function readOverrides(files: Paths | undefined, most: Highest, context: SheetContext): Map<string, Override> {
  const reading = readSheets(files, overrideSheet(most), context);
  refuseUnmatched(reading, () => context.people);
  return new Map(
    [...reading.facts].map(([id, it]) => [
      id,
      {
        final: it.get("final"),
        auto: it.get("auto"),
        ...(it.get("slips") && { allSlips: true as const }),
        ...(it.text("file") && { file: it.text("file") }),
        reason: it.remarks ?? "",
      },
    ]),
  );
}

function slipsIn(table: Table, row: number, columns: readonly Column[]): Fact[] {
  return columns
    .flatMap(({ index }) => filledCell(table, row, index) ?? [])
    .map((cell) => {
      if (cell.text.toLowerCase() === "all") return { key: "slips", value: 1, cell };
      throw badCell(
        cell,
        "does not say which slips count",
        'Write "all" to count every slip, or leave the cell empty.',
      );
    });
}

function filesIn(table: Table, row: number, columns: readonly Column[]): Fact[] {
  return columns
    .flatMap(({ index }) => filledCell(table, row, index) ?? [])
    .map((cell) => ({ key: "file", value: cell.text, cell }));
}

function overrideSheet(most: Highest): SheetKind {
  return {
    isHeading: (text: string): boolean => Object.values(HEADINGS).flat(2).map(heading).includes(heading(text)),
    example: "student,final,reason",
    requests: true,
    open(table: Table): SheetLayout {
      const remarks = bestColumns(table, ["reason"], ["comment"], ["note"]);
      const found = KEYS.map((key) => ({ key, outOf: most[key], columns: bestColumns(table, ...HEADINGS[key]) }));
      const slips = bestColumns(table, ...HEADINGS.slips);
      const files = bestColumns(table, ...HEADINGS.file);
      const spare = otherColumns(table, [...remarks, ...slips, ...files, ...found.flatMap(({ columns }) => columns)]);
      const marks = found.map((it) => ({
        ...it,
        revisions: revisionsOf(spare, it.key === "auto" ? ["auto"] : ["final", "mark", "grade", "score"]),
      }));
      for (const { columns, outOf } of marks) for (const column of columns) checkScale(column, outOf);
      const read = (row: number, decision: Decision | undefined): Fact[] => {
        const facts = [
          ...marks.flatMap((columns) => marksIn(table, row, columns)),
          ...slipsIn(table, row, slips),
          ...filesIn(table, row, files),
        ];
        if (decision?.outcome === "declined") return facts;
        const [given, reason] = [facts[0], filledCell(table, row, remarks[0]?.index)];
        const stray = reason ?? decision?.cell;
        if (!given && stray) throw badCell(stray, "is in a row with no mark", "Fill in the final or auto column.");
        if (!given) return [];
        if (!reason)
          throw badCell(given.cell, "overrides a mark without a reason", "Say why in a column headed reason.");
        const signed = facts.find(({ key, cell }) => key !== "file" && cell.text.startsWith("+"));
        if (signed) throw badCell(signed.cell, "could be a mark, or marks to add", "Write the whole new mark.");
        checkRowScale(table, row, spare, given.key === "auto" ? most.auto : most.final);
        // A row that sets only auto disagrees with one that sets final.
        const unset = [...KEYS, "slips"].filter((key) => !facts.some((fact) => fact.key === key));
        return [...facts, ...unset.map((key) => ({ key, value: undefined, cell: given.cell }))];
      };
      const columns = marks.flatMap(({ key, outOf, columns }) =>
        columns.map((it): [Column, string] => [it, `${key} out of ${outOf}`]),
      );
      return {
        columns: [
          ...columns,
          ...slips.map((it): [Column, string] => [it, "whether every slip counts"]),
          ...files.map((it): [Column, string] => [it, "the file to mark"]),
        ],
        remarks,
        read,
      };
    },
  };
}

// The marks that people give. Tutors may share the students or the parts among their sheets.

import { bestColumns, type Column, otherColumns } from "../../intake/sheets/columns.ts";
import type { Person } from "../../intake/sheets/match.ts";
import { type Paths, pathsOf } from "../../intake/sheets/paths.ts";
import { heading, type Table } from "../../intake/sheets/table.ts";
import type { ManualPart } from "../../model/scheme.ts";
import { UsageError } from "../../support/errors.ts";
import type { Fact } from "./reading/facts.ts";
import { checkRowScale, checkScale, marksIn, revisionsOf } from "./reading/mark-cells.ts";
import { readSheets, type SheetContext } from "./reading/read-sheets.ts";
import type { SheetKind, SheetLayout } from "./reading/sheet-kind.ts";
import { refuseUnmatched } from "./reading/unmatched.ts";

export interface ManualMarks {
  /** In the order of the scheme's manual parts. */
  marks: (number | undefined)[];
  comment?: string;
}

/** Each student's marks, by id.  */
export function readManualMarks(
  files: Paths | undefined,
  parts: readonly ManualPart[],
  context: SheetContext,
): Map<string, ManualMarks> {
  if (pathsOf(files).length > 0 && parts.length === 0) {
    throw new UsageError("the suite has no manual marks for --manual to give", "List them under marking: manual.");
  }
  const reading = readSheets(files, manualSheet(parts), context);
  // Any other part leaves the final mark empty until it is given.
  const suggested = parts.filter((part) => part.useStyleSuggestion);
  const isSuggested = ({ id }: Person): boolean =>
    suggested.some((part) => reading.facts.get(id)?.get(part.id) === undefined);
  refuseUnmatched(reading, () => context.people.filter(isSuggested));
  return new Map(
    [...reading.facts].map(([id, facts]) => [
      id,
      { marks: parts.map((part) => facts.get(part.id)), comment: facts.remarks },
    ]),
  );
}

/** The headings of a part's column, the best first. A title that could be another part's is not one. */
function headingsOf(part: ManualPart, parts: readonly ManualPart[]): string[][] {
  const others = parts.filter((other) => other !== part).flatMap(({ id, title }) => [id, title].map(heading));
  const own = [part.id, ...[part.title, `${part.id} mark`].filter((name) => !others.includes(heading(name)))];
  return parts.length === 1 ? [own, ["manual", "manual mark"], ["mark"]] : [own];
}

function manualSheet(parts: readonly ManualPart[]): SheetKind {
  const headings = parts.flatMap((part) => headingsOf(part, parts).flat()).map(heading);
  return {
    isHeading: (text: string): boolean => headings.includes(heading(text)),
    example: ["student", ...parts.map(({ id }) => id)].join(),
    requests: false,
    open(table: Table): SheetLayout {
      const found = parts.map((part) => ({
        ...part,
        key: part.id,
        columns: bestColumns(table, ...headingsOf(part, parts)),
      }));
      const spare = otherColumns(
        table,
        found.flatMap(({ columns }) => columns),
      );
      const given = found
        .filter(({ columns }) => columns.length > 0)
        .map((part) => ({
          ...part,
          revisions: revisionsOf(spare, [part.id, part.title, ...part.columns.map(({ text }) => text)]),
        }));
      for (const { columns, outOf } of given) for (const column of columns) checkScale(column, outOf);
      return {
        columns: given.flatMap(({ id, outOf, columns }) =>
          columns.map((it): [Column, string] => [it, `${id} out of ${outOf}`]),
        ),
        remarks: bestColumns(table, ["comment", "comments"]),
        read(row: number): Fact[] {
          if (given.length === 1 && given[0]) checkRowScale(table, row, spare, given[0].outOf);
          return given.flatMap((part) => marksIn(table, row, part));
        },
      };
    },
  };
}

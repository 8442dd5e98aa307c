// Marks in cells, and the columns that hold them.
import { badCell, type Cell, cellAt, decimal, disagreement, filledCell } from "../../../intake/sheets/cells.ts";
import { type Column, wordsOf } from "../../../intake/sheets/columns.ts";
import type { Table } from "../../../intake/sheets/table.ts";
import type { Fact } from "./facts.ts";

/** "17.5", "17,5" or "17.5/20". A percentage is a mark only out of 100: else 17% may be of this part, or of the whole. */
function markIn(cell: Cell, outOf: number): number {
  if (cell.text.endsWith("%") && outOf !== 100) {
    throw badCell(cell, `is a percentage, not a mark from 0 to ${outOf}`, `Write the mark out of ${outOf}.`);
  }
  const [, given = "", scale] = /^(.*?)(?: *%| *\/ *(.*))?$/s.exec(cell.text) ?? [];
  const mark = decimal(given);
  if (!(mark <= outOf) || (scale !== undefined && decimal(scale) !== outOf)) {
    throw badCell(cell, `is not a mark from 0 to ${outOf}`, "Write a number, or leave the cell empty.");
  }
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(given) && mark * 1000 <= outOf) {
    throw badCell(cell, `could be ${mark} or ${Math.round(mark * 1000)}`, "Write it without a thousands separator.");
  }
  return mark;
}

/** Refuses a heading such as "Style (/10)" or "Style %" that gives another scale. */
export function checkScale(column: Column, outOf: number): void {
  const text = column.text.normalize("NFKC");
  const [, stated = text.includes("%") ? "100" : undefined] = /(?:\/|\bout of) *([\d.,]+) *[)\]]? *$/i.exec(text) ?? [];
  if (stated === undefined || decimal(stated) === outOf) return;
  throw badCell(
    column,
    `is out of ${stated}, but the mark is out of ${outOf}`,
    `Give marks out of ${outOf}, under a heading that says so.`,
  );
}

const SCALE = /^(out of|max|maximum|max marks?|maximum (marks?|grade)|points possible)$/;

/** Refuses a row whose "Out of" column gives another scale. */
export function checkRowScale(table: Table, row: number, spare: readonly Column[], outOf: number): void {
  const cell = filledCell(table, row, spare.find(({ words }) => SCALE.test(words))?.index);
  if (!cell || decimal(cell.text) === outOf) return;
  throw badCell(cell, `is not what the mark is out of`, `Give marks out of ${outOf}, or remove this column.`);
}

const REVISION =
  /\b(new|revised|moderated|adjusted|agreed|updated|corrected|amended|re ?mark(ed)?|re ?graded?|second|2nd|final|approved|granted|awarded)\b/;

/** Columns such as "Style (moderated)", which may hold the mark that stands. `subjects` are what the mark is called. */
export function revisionsOf(spare: readonly Column[], subjects: readonly string[]): Column[] {
  const about = subjects.map((subject) => ` ${wordsOf(subject)} `);
  return spare.filter(({ words }) => REVISION.test(words) && about.some((subject) => ` ${words} `.includes(subject)));
}

export interface MarkColumns {
  key: string;
  outOf: number;
  columns: Column[];
  revisions: Column[];
}

/** Each mark that the row gives. A revision is not believed, but may not differ. */
export function marksIn(table: Table, row: number, { key, outOf, columns, revisions }: MarkColumns): Fact[] {
  const cellsIn = (some: Column[]): Cell[] => some.flatMap(({ index }) => filledCell(table, row, index) ?? []);
  const facts = cellsIn(columns).map((cell) => ({ key, value: markIn(cell, outOf), cell }));
  const revised = cellsIn(revisions).find(
    ({ text }) => /^[+-]?[\d.,]+ *(%|\/.*)?$/.test(text) && decimal(text.replace(/ *[%/].*/, "")) !== facts[0]?.value,
  );
  if (!revised || !columns[0]) return facts;
  throw disagreement(revised, cellAt(table, row, columns[0].index), "Keep one column, with the marks that stand.");
}

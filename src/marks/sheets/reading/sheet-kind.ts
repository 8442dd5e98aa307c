import type { Column } from "../../../intake/sheets/columns.ts";
import type { Table } from "../../../intake/sheets/table.ts";
import type { Decision } from "./decisions.ts";
import type { Fact } from "./facts.ts";

/** How to read one kind of sheet. */
export interface SheetKind {
  /** The header must have one such cell. */
  isHeading(text: string): boolean;
  example: string;
  /** Its rows may be requests, which count only if they were approved. */
  requests: boolean;
  open(table: Table): SheetLayout;
}

/** How to read one file. */
export interface SheetLayout {
  /** Each column that holds values, with what it is read as. */
  columns: [Column, string][];
  remarks?: Column[];
  /** Columns that are not used, but may hold something that `read` must refuse. */
  checked?: Column[];
  /** Decisions that stand in place of values. */
  decisions?(row: number): Decision[];
  /** What the row gives, or would have given had it not been declined. The chief fact comes first. */
  read(row: number, decision: Decision | undefined): Fact[];
}

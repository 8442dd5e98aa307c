// Drawing on a terminal: colour, widths and wrapping. The libraries that measure text take longer to load than many a
// test run, so each is required only by text that needs it.
import { styleText } from "node:util";

const STYLES = {
  good: "green",
  bad: "red",
  warn: "yellow",
  dim: "dim",
  bold: "bold",
  wanted: ["bold", "inverse", "green"],
  wrong: ["bold", "inverse", "red"],
} satisfies Record<string, Parameters<typeof styleText>[0]>;

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export interface Screen {
  paint: Paint;
  columns: number;
}

const MIN_COLUMNS = 40;

export function painter(colour: boolean): Paint {
  return (style, text) => (colour && text !== "" ? styleText(STYLES[style], text, { validateStream: false }) : text);
}

export function screenFor({ colour, columns }: { colour: boolean; columns: number }): Screen {
  return { paint: painter(colour), columns: Math.max(MIN_COLUMNS, columns) };
}

/** The columns that text takes up: East Asian letters and emoji take two, and accents none. */
export function widthOf(text: string): number {
  return /^[ -~…·]*$/.test(text) ? text.length : require("string-width").default(text);
}

/** Cut short with an ellipsis if it is too wide. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  // cli-truncate needs Node 22, and its earlier versions let a wide letter overrun.
  const anywhere = { hard: true, wordWrap: false, trim: false };
  const lines: string = require("wrap-ansi").default(text, Math.max(1, columns - 1), anywhere);
  const [start = ""] = lines.split("\n", 1);
  return `${widthOf(start) < columns ? start : ""}…`;
}

/** Breaks at spaces. Lines after the first are indented by `hanging`. */
export function wrap(text: string, columns: number, hanging = 0): string[] {
  if (widthOf(text) <= columns) return [text];
  const [first = "", ...rest]: string[] = require("wrap-ansi").default(text, columns).split("\n");
  if (hanging === 0 || rest.length === 0) return [first, ...rest];
  return [first, ...wrap(rest.join(" "), columns - hanging).map((line) => " ".repeat(hanging) + line)];
}

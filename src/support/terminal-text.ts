// Drawing on a terminal: colour, widths and wrapping.

const CODES = { good: "32", bad: "31", warn: "33", dim: "2", bold: "1", wanted: "1;7;32", wrong: "1;7;31" } as const;

export type Paint = (style: keyof typeof CODES, text: string) => string;

export interface Screen {
  paint: Paint;
  columns: number;
}

const FEWEST_COLUMNS = 40;

export function screenFor({ colour, columns }: { colour: boolean; columns: number }): Screen {
  const paint: Paint = (style, text) => (colour && text !== "" ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
  return { paint, columns: Math.max(FEWEST_COLUMNS, columns) };
}

/** The columns that text takes up: East Asian letters and emoji take two, and accents none. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f300}-\u{1faff}]/gu;
  return [...text.replace(/\p{M}/gu, "").replace(wide, "  ")].length;
}

/** Cut short with an ellipsis if it is too wide. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const chars = [...text].slice(0, Math.max(0, columns));
  while (chars.length > 0 && widthOf(chars.join("")) >= columns) chars.pop();
  return `${chars.join("")}…`;
}

/** Breaks at spaces. Lines after the first are indented by `hanging`. */
export function wrap(text: string, columns: number, hanging = 0): string[] {
  const [first = "", ...words] = text.split(" ");
  const lines: string[] = [];
  let line = first;
  for (const word of words) {
    if (widthOf(`${line} ${word}`) > columns) {
      lines.push(line.trimEnd());
      line = " ".repeat(hanging) + word;
    } else line += ` ${word}`;
  }
  return [...lines, line];
}

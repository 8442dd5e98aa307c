/** The line, counted from 1, that an offset is on. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The columns that source text takes up, where a tab goes to the next stop. */
export function columnsOf(text: string, tabWidth: number): number {
  let columns = 0;
  for (const char of text) columns += char === "\t" ? tabWidth - (columns % tabWidth) : 1;
  return columns;
}

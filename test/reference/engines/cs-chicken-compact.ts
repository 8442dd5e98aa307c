const DIVIDER = "+---+---+---+---+---+---+---+---+---+---+\n";
const TITLE = "|          C S   C H I C K E N          |\n";
const EMPTY_ROW = "|   |   |   |   |   |   |   |   |   |   |";
const WELCOME = String.raw`_________________________________________
   \\                               \\
   (o>   !!    Welcome to    !!     (o>
\\_//)         CS CHICKEN        \\_//)
 \_/_)                            \_/_)
  _|_                              _|_
_________________________________________

============== Setup Phase ==============
`;

/**
 * A transcript without its trailing spaces, and with the opening and each board's frame and empty rows folded away.
 * Only an exact opening or frame is folded, so two transcripts that differ in anything else still differ.
 */
export function compact(transcript: string): string {
  const divider = DIVIDER.replaceAll("+", "\\+");
  const board = new RegExp(`${divider}${TITLE.replaceAll("|", "\\|")}${divider}((?:.{41}\\n${divider}){10})`, "g");
  const filledRows = (rows: string): string[] =>
    rows.split(`\n${DIVIDER}`, 10).flatMap((row, index) => (row === EMPTY_ROW ? [] : [`${index} ${row}\n`]));
  return transcript
    .replace(/ +$/gm, "")
    .replace(WELCOME, "{opening}\n")
    .replace(board, (_, rows) => `{board}\n${filledRows(rows).join("")}`)
    .trimEnd();
}

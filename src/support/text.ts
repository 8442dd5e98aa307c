import damerauLevenshtein from "damerau-levenshtein";

/** "1 test", "2 tests". */
export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

/** "a, b and c", or "a, b or c". */
export function inWords(items: Iterable<string>, joiner: "and" | "or" = "and"): string {
  return new Intl.ListFormat("en-GB", { type: joiner === "and" ? "conjunction" : "disjunction" }).format(items);
}

/** "a, b, c and 4 more". */
export function firstFew(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** A mark for people to read: at most two decimals. */
export function formatMark(mark: number): string {
  return String(Math.round(Number((mark * 100).toPrecision(12))) / 100);
}

/** Text that is safe on a terminal and hides nothing: control and invisible characters become escapes. */
export function printable(text: string): string {
  return text.replace(/[^\P{C}\n\t]|[^\P{Z} ]/gu, (char) => {
    const code = char.codePointAt(0) ?? 0;
    if (char === "\r") return "\\r";
    if (code === 0) return "\\0";
    return code < 0x80 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

/** One word of a shell command, quoted only if it needs to be. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The library's table grows with the square of the length. No file's name is longer. */
const MAX_COMPARED = 255;

/** Edits (insert, delete, replace, swap neighbours) between two strings. */
export function editDistance(a: string, b: string): number {
  return damerauLevenshtein(a.slice(0, MAX_COMPARED), b.slice(0, MAX_COMPARED)).steps;
}

/** The choice that a mistyped word is closest to. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 100);
  const distances = choices.map((choice) => editDistance(typed, choice.toLowerCase()));
  return choices[distances.indexOf(Math.min(...distances))];
}

/** From 0, for lines with no word in common, to 1 for lines with the same words, whatever their numbers and case. */
export function likeness(a: string, b: string): number {
  const wordsOf = (line: string): Set<string> =>
    new Set(
      line
        .toLowerCase()
        .replace(/[+-]?\d+(?:\.\d+)?/g, "0")
        .match(/\w+|\S/g),
    );
  const [these, those] = [wordsOf(a), wordsOf(b)];
  const shared = [...these].filter((word) => those.has(word)).length;
  return shared && (2 * shared) / (these.size + those.size);
}

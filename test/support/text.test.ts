import { expect, test } from "vitest";
import { sourceText } from "../../src/languages/source-text.ts";
import { formatCsv } from "../../src/support/csv.ts";
import { cleanText, decodeText } from "../../src/support/encoding.ts";
import { editDistance, formatMark, printable, shellWord } from "../../src/support/text.ts";
import { splitWords } from "../../src/support/words.ts";

const TEXT = "café €5\nline two\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["CR alone", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["two byte order marks", Buffer.from(`\ufeff\ufeff${TEXT}`)],
  ["Windows-1252", Buffer.from("caf\xe9 \x805\nline two\n", "latin1")],
])("a file saved with %s reads as the clean one", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each([[[0, 0, 13, 10, 255]], [[1, 0, 2, 0, 13, 0, 10, 0]]])("the binary file %j is left alone", (bytes) => {
  expect([...cleanText(Buffer.from(bytes))]).toEqual(bytes);
});

test("a source file's own bytes are kept, whatever its encoding", () => {
  const saved = (text) => Buffer.from(text, "latin1");
  expect(sourceText("a.c", saved('puts("caf\xe9 \x80");\r\n'))).toEqual(saved('puts("caf\xe9 \x80");\n'));
});

test("source code in UTF-16 with no mark is refused by name, and a data file is let through", () => {
  expect(() => sourceText("a.c", utf16(TEXT))).toThrow(/a\.c is .* UTF-16 without a byte order mark/);
  expect(sourceText("a.dat", utf16(TEXT))).toEqual(utf16(TEXT));
});

test.each([
  ["recieve", "receive", 1],
  ["abcdefghijkl", "xyzabcdefghijkl", 3],
  ["", "abc", 3],
])("%j is so many edits from %j", (a, b, edits) => expect(editDistance(a, b)).toBe(edits));

test("text that could drive a terminal or hide is spelt out", () => {
  expect(printable("é\t\x1b[2J\0\r\u202e\u00a0\n")).toBe("é\t\\x1b[2J\\0\\r\\u{202e}\\u{a0}\n");
});

test("a formula stays text in a sheet, and a negative number a number", () => {
  expect(formatCsv([["=1+1", " @x", -1, undefined, "a,b"]])).toBe(`'=1+1,' @x,-1,,"a,b"\n`);
});

test.each([
  [1.005, "1.01"],
  [100 / 3, "33.33"],
  [7.5, "7.5"],
])("the mark %d is printed as %s", (mark, printed) => {
  expect(formatMark(mark)).toBe(printed);
});

test("quoted words split back into themselves", () => {
  const words = ["plain", "two words", "it's", '"$x"', "", "a\\b"];
  expect(splitWords(words.map(shellWord).join(" "))).toEqual(words);
});

import { expect, test } from "vitest";
import { testText } from "../../src/author/import/test-text.ts";
import { read, yamlWith } from "./fixtures.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  { key: "stdin_file", saved: utf16("5\r\n") },
  { key: "stdout_file", saved: utf16("café €2\n") },
  { key: "stdout_file", saved: utf16("42\n").swap16() },
])("$key in UTF-16 with no mark is refused by name", ({ key, saved }) => {
  const cause = /a\.txt seems to be UTF-16 without a byte order mark/;
  expect(() => read(yamlWith({ test: `${key}: a.txt\nexit_code: 0` }), { "a.txt": saved })).toThrow(cause);
  expect(() => testText("a.txt", saved)).toThrow(cause);
});

test.each([
  { name: "a.bin", saved: utf16("42\n") },
  { name: "ints", saved: Buffer.from(new Int32Array([65, 66]).buffer) },
  { name: "shorts", saved: Buffer.from(new Int16Array([1, 65, 66]).buffer) },
  { name: "names.txt", saved: Buffer.from("one\0two\0") },
])("$name is taken byte for byte", ({ name, saved }) => {
  const [{ expected }] = read(yamlWith({ test: `stdout_file: ${name}` }), { [name]: saved }).stages[0].tests;
  expect(expected.output).toEqual(saved);
});

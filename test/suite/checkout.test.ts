import { expect, test } from "vitest";
import { read, yamlWith } from "./fixtures.ts";

test.each([
  { yaml: "\r\n", name: "a.txt", saved: "a\r\nb\r\n", meant: "a\nb\n" },
  { yaml: "\r\n", name: "a.bin", saved: "a\r\nb\r\n", meant: "a\r\nb\r\n" },
  { yaml: "\r\n", name: "a.txt", saved: "a\r\nb\n", meant: "a\r\nb\n" },
  { yaml: "\r\n", name: "a.txt", saved: "1%\r2%\r\n", meant: "1%\r2%\r\n" },
  { yaml: "\r\n", name: "a.txt", saved: "\0\r\n", meant: "\0\r\n" },
  { yaml: "\n", name: "a.txt", saved: "a\r\nb\r\n", meant: "a\r\nb\r\n" },
])("under exact, a checkout's line endings are no part of a test: %j", ({ yaml, name, saved, meant }) => {
  const text = yamlWith({ test: `stdin_file: ${name}\nstdout_file: ${name}\ncompare: { exact: true }` });
  const [{ input, expected }] = read(text.replaceAll("\n", yaml), { [name]: saved }).stages[0].tests;
  expect([input.text, expected.output].map(String)).toEqual([meant, meant]);
});

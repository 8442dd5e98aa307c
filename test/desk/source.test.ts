import fc from "fast-check";
import { expect, test } from "vitest";
import { HIDDEN, nameHider } from "../../src/desk/app/source/hide-names.ts";
import { highlight } from "../../src/desk/app/source/highlight.ts";
import { dealShares } from "../../src/desk/shares.ts";
import { groupsOf } from "../../src/support/group.ts";

const textOf = (lines) => lines.map((tokens) => tokens.map(({ text }) => text).join("")).join("\n");

test.each([
  ["a.c", "return 0;"],
  ["A.CPP", "return 0;"],
  ["lib/a.py", "return 0"],
  ["A.java", "return 0;"],
  ["a.sh", "if true; then :; fi"],
  ["a.hs", "import Data.List"],
  ["a.rs", "fn main() {}"],
  ["a.s", "addi $t0, $t0, 1"],
])("%s is highlighted", (file, source) => {
  expect(highlight(file, source)[0][0].kind).toBe("keyword");
});

test("highlighting keeps every character on its line", () => {
  const pieces = fc.constantFrom("/*", "*/", '"', "'''", "\n", "\r\n", "#", "<b>", "&amp;", " ", "if", "é", "\\");
  const property = fc.property(fc.constantFrom("a.c", "a.py", "a.xyz"), fc.array(pieces), (file, parts) => {
    const source = parts.join("");
    expect(textOf(highlight(file, source))).toBe(source.replaceAll("\r\n", "\n").replace(/\n$/, ""));
  });
  fc.assert(property, { seed: 1 });
});

const hider = nameHider([{ id: "z5551234", name: "Max Émery", identifiers: ["memery"] }]);

test.each([
  ["a.c", "// Max Emery (z5551234)\nint max = 1000000;", "// _ (_)\nint max = 1000000;"],
  [
    "a.c",
    "/* Written by Maxie on 3 May\n * m.e@uni.example, 7654321 */\nint x;",
    "/* Written by _ on 3 May\n * _, _ */\nint x;",
  ],
  ["a.c", 'int max_emery; // by Émery\nputs("Max");', 'int _; // by _\nputs("_");'],
  ["a.py", '"""\nAuthor: M. E.\n"""\nname = input("Name: here")', '"""\nAuthor: _\n"""\nname = input("Name: here")'],
  ["A.java", "class A {}\n/** @author someone else */", "class A {}\n/** @author _ */"],
  ["a.txt", "Name: Maxie", "Name: _"],
])("names are hidden in %s: %j", (file, source, hidden) => {
  expect(textOf(hider.source(highlight(file, source))).replaceAll(HIDDEN, "_")).toBe(hidden);
});

test("names are hidden in file names, and in a header's line by itself", () => {
  expect(hider.text("// Author: Maxie")).toBe(`// Author: ${HIDDEN}`);
  expect(hider.text("Emery_Max-z5551234/memery_lab1.c").replaceAll(HIDDEN, "_")).toBe("_-_/__lab1.c");
});

test("shares are even, keep teams together, and hardly move when a student joins", () => {
  const students = Array.from({ length: 100 }, (_, i) => ({ id: `s${i}`, hasWork: true }));
  const before = dealShares("a", students, ["jo", "kim", "lee"]);
  expect(
    groupsOf(before.values(), ({ share }) => share)
      .map(({ length }) => length)
      .sort(),
  ).toEqual([33, 33, 34]);
  const absent = students.map(({ id }) => ({ id: `absent-${id}`, hasWork: false }));
  const after = dealShares("a", [{ id: "new", hasWork: true }, ...absent, ...students], ["lee", "kim", "jo"]);
  expect(students.filter(({ id }) => after.get(id).share !== before.get(id).share).length).toBeLessThan(3);
  const inTeams = dealShares(
    "a",
    students.map(({ id }, i) => ({ id, hasWork: true, team: `t${i % 2}` })),
    ["jo", "kim"],
  );
  expect(new Set(students.filter((_, i) => i % 2).map(({ id }) => inTeams.get(id).share)).size).toBe(1);
});

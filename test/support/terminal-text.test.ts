import { expect, test } from "vitest";
import { clip, painter, widthOf, wrap } from "../../src/support/terminal-text.ts";

const FAMILY = "👨\u200d👩\u200d👧";

test.each([
  ["plain…", 6],
  ["e\u0301", 1],
  ["日本", 4],
  ["✅", 2],
  ["👍🏽", 2],
  [FAMILY, 2],
])("%s takes %d columns", (text, columns) => expect(widthOf(text)).toBe(columns));

test.each([
  ["abcdef", 6, "abcdef"],
  ["abcdef", 4, "abc…"],
  ["abcdef", 0, "…"],
  [FAMILY.repeat(3), 5, `${FAMILY.repeat(2)}…`],
  ["日本語", 4, "日…"],
  ["日本語", 2, "…"],
])("%s is clipped to %d columns", (text, columns, clipped) => expect(clip(text, columns)).toBe(clipped));

test.each([
  ["one two three four", 0, ["one two", "three", "four"]],
  ["one two six ten", 2, ["one two", "  six", "  ten"]],
  ["a  b unbreakable c", 0, ["a  b", "unbreakable", "c"]],
  ["✅✅ ✅✅", 0, ["✅✅", "✅✅"]],
])("%s is wrapped with an indent of %d", (text, hanging, lines) => expect(wrap(text, 7, hanging)).toEqual(lines));

test("colour is used when it is asked for, whatever stdout is", () => {
  expect([painter(true)("bad", "x"), painter(false)("bad", "x")]).toEqual(["\x1b[31mx\x1b[39m", "x"]);
});

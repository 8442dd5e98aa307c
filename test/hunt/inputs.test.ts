import { expect, test } from "vitest";
import { Habits } from "../../src/hunt/inputs/habits.ts";
import { literalsIn } from "../../src/hunt/inputs/literals.ts";
import { withTokensDropped } from "../../src/hunt/inputs/smaller.ts";

const inputOf = (typed: string) => ({ text: `${typed.replaceAll(";", "\n")}\n`, args: [] });
const habitsOf = (own: string[], words = [], numbers = []) => new Habits(own.map(inputOf), { words, numbers });

test.each([
  ["lines", ["2;5;6", "1;9"], "2;5;6;7", "3;5;6;7"],
  ["lines, less one that ends the input", ["2;5;6;end", "1;9;end"], "1;5;6;7;end", "3;5;6;7;end"],
  ["the next line's numbers", ["3;1 2 3", "2;7 7"], "3;1 2", "2;1 2"],
  ["the rest of its line", ["3 1 2 4", "1 7"], "3 1", "1 1"],
  ["rows and columns", ["2 3;1 2 3;4 5 6", "1 2;7 8"], "2 3;1", "1 1;1"],
  ["nothing", ["2;5;6", "7;9"], "2;5", "2;5"],
])("a first number that counts %s", (_, own, edited, mended) => {
  expect(habitsOf(own).mended(inputOf(edited))).toEqual(inputOf(mended));
});

const SCRIPT = ["4;push 1;turn left;quit", "2;push 20;pop;turn right;quit"];
test.each([
  ["9;pop;pop;push 3;quit", true],
  ["9;push;quit", false],
  ["9;push one;quit", false],
  ["9;turn lef;quit", false],
  ["9;pup;quit", false],
  ["pop;quit", false],
  ["9;pop", false],
  ["9;quit;pop;quit", false],
  ["9;peek;quit", false],
])("among commands, %s has a usual form: %s", (typed, isUsual) => {
  const habits = habitsOf(SCRIPT, ["push", "pop", "peek", "turn", "left", "quit"]);
  expect(habits.hasUsualForm(inputOf(typed))).toBe(isUsual);
});

test("a command of the model's that no input has is tried only when asked for", () => {
  const habits = habitsOf(SCRIPT, ["push", "pop", "peek", "turn", "left", "quit"]);
  expect(habits.hasUsualForm(inputOf("9;peek 2;quit"), true)).toBe(true);
  expect(habits.hasUsualForm(inputOf("9;pup;quit"), true)).toBe(false);
});

test("prose may have any words, and a pair of numbers stays a pair", () => {
  expect(habitsOf(["the cat sat", "a dog"]).hasUsualForm(inputOf("one two three four"))).toBe(true);
  expect(habitsOf(["1 2", "3 4"]).hasUsualForm(inputOf("1"))).toBe(false);
  expect(habitsOf(["1 2", "3 4"]).hasUsualForm(inputOf("1 2;3 4"))).toBe(false);
});

test.each([
  [["5", "7"], "101", true],
  [["5", "7"], "102", false],
  [["5", "7"], "-1", false],
  [["5", "-7"], "-100", true],
])("beside %j and a model with 100 in it, %s is a usual number: %s", (own, typed, isUsual) => {
  expect(habitsOf(own, [], [100]).hasUsualNumbers(inputOf(typed))).toBe(isUsual);
});

test("literals are what input could be compared with, and not messages or comments", () => {
  const source = `#include "list.h"\n#define MOST 12 // "no" 7\nif (c == 'q' || !strcmp(w, "undo")) printf("%d left\\n", x2);`;
  expect(literalsIn([{ name: "a.c", content: Buffer.from(source) }])).toEqual({ words: ["q", "undo"], numbers: [12] });
});

test("dropping tokens leaves the rest of a line as it was typed", () => {
  const smaller = [...withTokensDropped(inputOf("a  b,c"))].map(({ text }) => text);
  expect(smaller).toEqual(expect.arrayContaining(["a  b,\n", "a  bc\n", "a  b\n"]));
});

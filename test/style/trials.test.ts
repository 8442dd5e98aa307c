import { expect, test } from "vitest";
import { reviewStyle } from "../../src/style/review.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { folderWith } from "../support/cli.ts";
import { filesOf, times } from "./support.ts";

const SOURCE = `int scale(void) { return 7; }
int area(int w, int h) { return w * h * scale(); }
void try_area(void) { area(3, 1); }
int main(void) {
    try_area();
${times(200, () => "    area(5, 1);")}
}
`;
const FUNCTIONS = 'functions: { prototypes: "int area(int w, int h);" }';
const CALLS = '{ id: a, calls: "area(1, 1) => 7" }';
const PROGRAM = "{ id: b, stdout: b }";

test.each([
  ["tests only call functions", `files: [a.c]\n${FUNCTIONS}\nstages: [{ id: 1, marks: 1, tests: [${CALLS}] }]`, [1]],
  [
    "another stage runs the program",
    `files: [a.c]\n${FUNCTIONS}\nstages: [{ id: 1, marks: 1, tests: [${CALLS}] }, { id: 2, marks: 1, tests: [${PROGRAM}] }]`,
    [1, 3, 4, 6],
  ],
  [
    "only another exercise is run as a program",
    `stages: [{ id: 1, files: [a.c], ${FUNCTIONS}, marks: 1, tests: [${CALLS}] }, { id: 2, files: [b.c], marks: 1, tests: [${PROGRAM}] }]`,
    [1],
  ],
])("the lines whose numbers, length or repetition count when %s", async (_, yaml, lines) => {
  const suite = await loadSuite(folderWith({ "suite.yaml": `version: 1\nname: s\n${yaml}\n` }));
  const { findings } = await reviewStyle(suite, filesOf(SOURCE));
  const judged = findings.filter(({ rule }) => ["magic-number", "function-length", "repeated-code"].includes(rule));
  expect([...new Set(judged.map(({ line }) => line))].slice(0, 4)).toEqual(lines);
});

import { expect, test } from "vitest";
import { explainOne } from "./runs.ts";

const BOARD = "#####\n#  X#\n# # #\n#####\n";
const SOLID = "####\n".repeat(4);
const NO_NEWLINE = "\n(the line above has no newline)\n";

test.each([
  ["the first of two boards", `${BOARD}Set up:\n${BOARD}Play:\n`, `Set up:\n${BOARD}Play:\n`, "does not print a board"],
  ["every board", `${`${BOARD}Score: 0\n`.repeat(30)}Game over\n`, "Game over\n", "does not print a board"],
  ["a line that comes again", "Go\none\ntwo\nGo\nsix\n", "one\ntwo\nGo\nsix\n", 'does not print "Go"'],
  ["nothing", `${BOARD}Set up:\n${BOARD}`, `Set up:\n${BOARD}Set up:\n${BOARD}`, 'prints "Set up:" when it should not'],
])("leaving out %s is not blamed on the next line", (_, expected, actual, does) => {
  expect(explainOne({ expected, actual }).summary).toBe(`Your program ${does}.`);
});

test.each([
  [BOARD, `\n${BOARD}`, "prints a blank line before the board"],
  [SOLID, `\n${SOLID}`, "prints a blank line before the board"],
  [SOLID + SOLID, `\n${SOLID}\n${SOLID}`, "prints a blank line before the board"],
  [BOARD, `\n\n${BOARD}`, "prints 2 blank lines before the board"],
  [BOARD, BOARD.replaceAll("\n", "\n\n"), "blank line"],
  [BOARD, `n=5\n${BOARD}`, '"n=5", which looks like a leftover debug line'],
  [BOARD, `0 ${BOARD}`, 'prints extra text, "0 "'],
  [`${BOARD}Done\n`, "#####\n# # #\n#####\nDone\n", 'does not print "# X#", in row 1 of the board'],
])("a board that is only displaced has no wrong cells: %j as %j", (expected, actual, does) => {
  const { summary, evidence } = explainOne({ expected, actual });
  expect(summary).toContain(does);
  expect(evidence.difference.kind).toBe("line");
});

test.each([
  ["=> f returned 1\n", `0 ${NO_NEWLINE}=> f returned 1\n`, 'prints "0", which looks like a leftover debug line'],
  ["Hi\n=> f returned 1\n", `Hi${NO_NEWLINE}=> f returned 1\n`, 'leaves out the newline after "Hi"'],
  [`Hi${NO_NEWLINE}=> f returned 1\n`, "Hi\n=> f returned 1\n", 'prints an extra newline after "Hi"'],
  [`*${NO_NEWLINE}=> f returned 1\n`, "=> f returned 1\n", 'does not print "*"'],
])("stagemark's own note is never quoted as the student's: %j as %j", (expected, actual, does) => {
  expect(explainOne({ kind: "calls", expected, actual }).summary).toBe(`Your code ${does}.`);
});

const GAME = "Score: 0\nScore: 5\nScore: 10\nYou win\n";
const WRONG = "Score: 0\nScore: 1\nScore: 2\n";

test.each([
  [WRONG + "Move?\n".repeat(900), { kind: "output-limit", where: "stdout" }, "is stuck in an endless loop"],
  [`Score: 0\n${"Score: 1\n".repeat(900)}`, { kind: "output-limit", where: "stdout" }, "is stuck in an endless loop"],
  [WRONG, { kind: "time-limit" }, "is still running after 1 s"],
  [WRONG, { kind: "crashed", signal: "SIGSEGV" }, "crashes with a segmentation fault"],
])("a wrong line is told before what follows from it: %#", (actual, ending, later) => {
  const { summary, evidence } = explainOne({ expected: GAME, actual, ending });
  expect(summary).toContain(`Your program prints 1 instead of 5 after "Score:"; later it ${later}`);
  expect(evidence.difference.kind).toBe("line");
  const hidden = explainOne({ expected: GAME, actual, ending, hidden: true });
  expect(hidden.summary).toContain(`your program prints a wrong number; later it ${later}`);
  expect(JSON.stringify(hidden)).not.toMatch(/Score|Move/);
});

test("a line that a crash cut short is not a wrong line", () => {
  const ending = { kind: "crashed", signal: "SIGSEGV" };
  expect(explainOne({ expected: GAME, actual: "Score: 0\nScore: ", ending }).summary).toBe(
    "Your program crashes with a segmentation fault.",
  );
});

test.each([
  [
    { expected: "Sum: 3\nBye\n", actual: "Bye\n", stderr: "Sum: 3\n" },
    'prints "Sum: 3" on stderr instead of stdout',
    "Print it like the rest of your output, not as an error message.",
  ],
  [
    { expected: "Bye\n", expectedStderr: "Bad size\n", actual: "Bad size\nBye\n" },
    'prints "Bad size" on stdout instead of stderr',
    "Print it as an error message, not like the rest of your output.",
  ],
  [
    { expected: "Bye\n", expectedStderr: "Bad size\n", actual: "Bye\n", stderr: "got here\nBad size\n" },
    'prints "got here", which looks like a leftover debug line, on stderr',
    "Remove it.",
  ],
  [
    { expected: "Bye\n", expectedStderr: "", actual: "got here\nBye\n" },
    'prints "got here", which looks like a leftover debug line',
    "Remove it.",
  ],
  [
    { expected: "Bye\n", actual: "got here\nBye\n" },
    'prints "got here", which looks like a leftover debug line',
    "Remove it, or print it to stderr instead.",
  ],
])("advice about stderr fits where the line is: %#", (run, does, advice) => {
  expect(explainOne(run)).toMatchObject({ summary: `Your program ${does}.`, advice });
});

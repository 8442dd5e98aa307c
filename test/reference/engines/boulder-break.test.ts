import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DECLARATIONS } from "../../../reference/boulder-break/functions.ts";
import engine from "../../../reference/boulder-break/index.ts";
import { Random } from "../../../src/reference/random.ts";
import { asOf, transcribe } from "../../../src/reference/transcript.ts";
import { ALL_TESTS, boulder, edited, failuresOf, outcomesOf } from "../../languages/c/calls/support.ts";
import { boulderSolution, mistakes } from "../../solutions/index.ts";
import { repoPath, stagemark } from "../../support/cli.ts";

const ROOM =
  '#define CAVE_SIZE 5\nint cave[5][5] = {0};\nInitialiseCave(cave, "11111" "10001" "1000E" "10001" "11111");\n';
const add = (row, col, item) => `AddItem(cave, ${row}, ${col}, "${item}");\n`;
const moves = (keys) => [...keys].map((key) => `MakeMove(cave, '${key}');\n`).join("");
const testsOf = (stage) => ALL_TESTS.filter((test) => test.stage === stage);

describe("the engine", () => {
  test("declares what the suite declares", () => {
    expect(DECLARATIONS).toEqual(boulder.functions);
  });

  test("plays the handout's game at size 5", () => {
    const calls = `${ROOM}${add(2, 3, "boulder")}${add(3, 1, "treasure")}${add(1, 2, "player")}${moves("assddwwd")}PrintCave(cave);`;
    expect(transcribe(engine, calls, "10").stdout).toBe(
      `${"=> MakeMove returned 0\n".repeat(7)}=> MakeMove returned 2\n#####\n#  O#\n#   X\n#   #\n#####\n`,
    );
  });

  test.each([
    [`${ROOM}show(cave)`, "no single right value"],
    [`${ROOM.replace("0E", "01")}IsExitAccessible(cave)`, "no exit or several"],
    [`${ROOM}${add(1, 1, "hole")}IsExitUnique(cave)`, "holds items"],
    [`${ROOM.replace("0E", "00")}RotateCave(cave)`, "not valid"],
    [ROOM + add(2, 4, "hole"), "on the exit"],
    [ROOM + add(1, 1, "dragon"), "dragon"],
    [ROOM + moves("w"), "no player"],
    [ROOM + add(2, 1, "player") + moves("x"), "other than"],
    [ROOM + add(2, 1, "player") + add(2, 2, "boulder") + moves("d"), "onto the exit"],
    [ROOM + add(1, 1, "player") + add(1, 2, "boulder") + add(1, 3, "hole") + moves("d"), "directly behind"],
    [ROOM + add(2, 3, "player") + moves("da"), "ended"],
    [ROOM.replace('"11111" ', ""), "does not fit"],
    ["int cave[10][10] = {0};\nIsBorderComplete(cave);", "has not filled"],
    ["PrintCave(cave);", "not a valid call"],
  ])("leaves case %# open", (calls, words) => {
    expect(transcribe(engine, calls, "10").unspecified).toContain(words);
  });

  test("generates calls that the handout covers, that reach every rule, and on which the C solution agrees", async () => {
    const random = new Random(1);
    const games = engine.stages.flatMap((stage) =>
      Array.from({ length: stage === "09" ? 80 : 15 }, () => {
        const calls = engine.generate(random, asOf(engine, stage));
        return { calls, ...transcribe(engine, calls, stage) };
      }),
    );
    expect(games.filter((game) => game.unspecified)).toEqual([]);
    expect(new Set(games.flatMap((game) => [...game.rules]))).toEqual(new Set(Object.keys(engine.rules)));
    const { outcomes } = await outcomesOf(
      boulder,
      boulderSolution(),
      games.map((game) => game.calls),
    );
    expect(outcomes.map(({ output }) => output.toString())).toEqual(games.map(({ stdout }) => stdout));
  });

  test("shrinks by starting further on, in a smaller cave, or with fewer walls", () => {
    const calls = `#define CAVE_SIZE 6\nInitialiseCave(cave, "111111" "100001" "101001" "100001" "10000E" "111111");\n${add(4, 3, "player")}${moves("dd")}`;
    const simpler = [...engine.shrink(calls)];
    expect(simpler).toContain(calls.replace(add(4, 3, "player") + moves("d"), add(4, 4, "player")));
    expect(simpler).toContain(
      `#define CAVE_SIZE 5\nInitialiseCave(cave, "11111" "10001" "10001" "1000E" "11111");\n${add(3, 2, "player")}${moves("dd")}`,
    );
    expect(simpler).toContain(calls.replace("101001", "100001"));
  });

  test.each([
    ["d d d wwa ss ddddddd", "You escaped with 1 of 3 treasures!\n"],
    ["x s s d", "You fell into a hole.\n"],
    ["r", "You give up, for now.\n"],
  ])("plays the game on %j", async (input, last) => {
    expect((await stagemark(["play", "boulder-break"], { input })).stdout.slice(-last.length)).toBe(last);
  });
});

describe("the suite", () => {
  test("has ten tasks of 10 marks, each with hidden tests that no visible test contains", () => {
    expect(boulder.stages.map(({ id, marks, tests }) => [id, marks, tests.some((test) => test.hidden)])).toEqual(
      engine.stages.map((id) => [id, 10, true]),
    );
    const visible = ALL_TESTS.flatMap((test) => (test.hidden ? [] : [test.id, test.input.text])).join("\n");
    expect(
      ALL_TESTS.filter((test) => test.hidden && (visible.includes(test.id) || visible.includes(test.input.text))),
    ).toEqual([]);
  });

  test("is up to date with the engine, and passes the C solution", async () => {
    expect((await stagemark(["generate", "boulder-break", "--check"])).exitCode).toBe(0);
    expect(await failuresOf(boulderSolution(), ALL_TESTS)).toEqual({});
  });

  test("gives the starter code nothing", async () => {
    const starter = readFileSync(repoPath("suites/boulder-break/starter/boulder_break.c"));
    expect(Object.keys(await failuresOf(starter, ALL_TESTS))).toHaveLength(ALL_TESTS.length);
  });

  test.each([
    ["0", "InitialiseStory IsBorderComplete IsExitUnique IsExitAccessible RotateCave MakeMove", "01 04 05 06 08 09"],
    ["1", "IsBorderComplete IsExitUnique IsExitAccessible MakeMove", "04 05 06 09"],
    ["2", "PrintCave MakeMove", "02 09"],
    ["0", "AddItem", "07"],
    ["0", "InitialiseCave", "03"],
  ])("gives nothing for return %s in %s, when the rest is right", async (value, names, stages) => {
    const edits = names
      .split(" ")
      .map((name) => [
        new RegExp(`^\\w+ ${name}\\(.*\\n\\{`, "m"),
        (head) => `${head} return ${head.startsWith("int") ? value : ""};`,
      ]);
    const tests = stages.split(" ").flatMap(testsOf);
    expect(Object.keys(await failuresOf(edited(boulderSolution(), ...edits), tests))).toHaveLength(tests.length);
  });

  // bench/functions.mjs tries them all.
  const planted = mistakes("boulder-break");
  test.each(planted.filter(({ caughtBy }) => !caughtBy).filter((_, index) => index % 8 === 6))(
    "catches it when $name",
    async ({ source, stage }) => {
      const tests = testsOf(stage).filter((test) => !test.hidden);
      expect(await failuresOf(source, tests)).not.toEqual({});
    },
  );

  test.each(planted.filter(({ caughtBy }) => caughtBy))("$caughtBy fails when $name", async ({ source, caughtBy }) => {
    const tests = ALL_TESTS.filter(({ stage, id }) => `${stage}/${id}` === caughtBy);
    expect(Object.keys(await failuresOf(source, tests))).toEqual([caughtBy]);
  });

  test("names a write to a negative row", async () => {
    const failures = await failuresOf(edited(boulderSolution(), ["row < 0 || ", ""]), testsOf("07"));
    expect(failures["07/negative-row"]).toBe(
      "AddItem wrote outside its array: cave[-1][3] is 7 elements before the start",
    );
  });
});

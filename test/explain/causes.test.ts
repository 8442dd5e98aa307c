// Planted mistakes in real programs: which failures go together, and which step is blamed.
import { describe, expect, test } from "vitest";
import { groupFailures } from "../../src/explain/groups.ts";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { renderReport } from "../../src/report/formats.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { boulderSolution, chickenSolution, mistakes } from "../solutions/index.ts";

async function grader(name, sandbox = "preferred") {
  const suite = await loadSuite(name);
  const machine = await openMachine(suite, { sandbox });
  return async (source, options = {}) => {
    const files = [{ name: suite.files[0].name, content: Buffer.from(source) }];
    const result = await gradeSubmission(suite, { label: files[0].name, files }, machine, {
      jobs: 1,
      slips: false,
      ...options,
    });
    const groups = groupFailures(result);
    return { result, groups, failure: groups[0]?.example.failure };
  };
}

function planted(suite, ...names) {
  const chosen = names.map((name) => mistakes(suite).find((mistake) => mistake.name === name));
  const solution = suite === "cs-chicken" ? chickenSolution() : boulderSolution();
  return chosen.reduce((source, { find, replace }) => source.replace(find, () => replace), solution);
}

describe("CS Chicken", async () => {
  const grade = await grader("cs-chicken");

  test("opposite mistakes have different causes, in one program or in two", async () => {
    const lenient = chickenSolution().replace("position.row < ROWS", "position.row <= ROWS");
    const strict = (source) => source.replace("position.row >= 0", "position.row > 0");
    const causes = async (source) =>
      (await grade(source, { stage: "01_02" })).groups.map(({ example }) => example.failure.cause);
    const apart = [...(await causes(lenient)), ...(await causes(strict(chickenSolution())))];
    expect(new Set(apart).size).toBe(2);
    expect((await causes(strict(lenient))).sort()).toEqual(apart.sort());
  });

  test.each(["the first jump is long", "Penny stops on the far opening", "a blocked car that faces left never turns"])(
    "a bug that breaks several rules is one cause: %s",
    async (name) => {
      const { groups } = await grade(planted("cs-chicken", name));
      expect(groups).toHaveLength(1);
      expect(new Set(groups[0].tests.map(({ failure }) => failure.rule.id)).size).toBeGreaterThan(1);
    },
  );

  test.each([
    ["the first", "position = start;\n    print_board(game);", "position = start;"],
    ["the second", "    print_board(game);\n}\n\n// Carries", "}\n\n// Carries"],
  ])("leaving out %s board is one cause, also in tests that end with it", async (_, from, to) => {
    const { groups } = await grade(chickenSolution().replace(from, to), { stage: "01" });
    expect(groups).toHaveLength(1);
    for (const { failure } of groups[0].tests) expect(failure.summary).toMatch(/does not print a board\.$/);
  });

  test("two bugs are two causes, each the same as it is alone", async () => {
    const names = ["a target of 100 is accepted", "a kangaroo lands on a tree"];
    const causes = async (...some) =>
      (await grade(planted("cs-chicken", ...some))).groups.map(({ example }) => example.failure.cause);
    expect(await causes(...names)).toEqual([...(await causes(names[0])), ...(await causes(names[1]))]);
  });

  test("stages that are not begun are one thing to do, in every format", async () => {
    const { result, groups } = await grade(chickenSolution("03_03"));
    expect(groups).toHaveLength(1);
    for (const format of ["text", "html", "github"]) {
      expect((await renderReport(result, format)).replaceAll("%2C", ",").replaceAll("%3A", ":")).toContain(
        "No test of 03_04 passes yet, nor of 2 later stages: start with 03_04/tunnel-numbers",
      );
    }
  });

  test("a bug is told apart from the stages that are not begun", async () => {
    const { groups } = await grade(chickenSolution("03_03").replace("points > MAX_TARGET", "points > 100"));
    expect(groups.map(({ example }) => example.name)).toEqual(["02_04/target-too-big", "03_04/tunnel-numbers"]);
  });

  test("without the sandbox, hidden tests still go with the visible ones", async () => {
    const bare = await grader("cs-chicken", "off");
    const { groups } = await bare(planted("cs-chicken", "trees do not block Penny"), { stage: "02_02", hidden: true });
    expect(groups.map(({ tests }) => tests.some(({ test }) => test.hidden))).toEqual([true]);
  });
});

describe("Boulder Break", async () => {
  const grade = await grader("boulder-break");

  test.each([
    ["cave[row][col] = PLAYER;", ";", 'AddItem(cave, 6, 7, "player"): An item goes on empty space'],
    [" && CountCells(cave, PLAYER) == 0", "", 'AddItem(cave, 2, 2, "player"): AddItem never adds a second'],
  ])("the call that is blamed is the one for the wrong cell: %s", async (from, to, words) => {
    const { result } = await grade(boulderSolution().replace(from, to), { only: ["07/second-player"] });
    expect(await renderReport(result, "text")).toContain(`Rule from 07, for ${words}`);
  });

  test.each([
    ["    for (int line = 0;", 'printf("\\n");'],
    ["    if (cave[row][col] != EMPTY) {", 'printf("0 ");'],
  ])("a stray print is one cause, whatever is printed next: %s", async (place, stray) => {
    expect((await grade(boulderSolution().replace(place, stray + place))).groups).toHaveLength(1);
  });

  test("a function that is not written is one thing to do, also where a later task calls it", async () => {
    const { groups } = await grade(boulderSolution().replace("    Position player =", "    return 0;\n$&"));
    expect(groups.map(({ example }) => [example.name, example.failure.cause])).toEqual([["09/walk-up", "unbegun:09"]]);
  });
});

import { basename } from "node:path";
import { expect, test } from "vitest";
import { standInFor } from "../../src/cli/stand-in.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { labYaml, stage } from "../support/labs.ts";

const stages = oneStage([{ id: "t", stdout: "4" }]);

test.each([
  [["Main.java", "Helper.java"], "Main.java"],
  [["Twice (1).java"], "Twice (1).java"],
  [["Main.java", "TwiceBob.java"], undefined],
  [["Halve.java"], undefined],
  [["TwiceGiven.java", "twice_test.java"], undefined],
])("of %j, test takes %s for Twice.java", async (names, taken) => {
  const suite = await suiteOf(
    { files: ["Twice.java"], provided: ["TwiceGiven.java"], stages },
    { "TwiceGiven.java": "" },
  );
  const found = standInFor(suite, folderWith(Object.fromEntries(names.map((name) => [name, ""]))));
  expect(found && basename(found)).toBe(taken);
});

test("an exercise is picked by its name, even beside a compiled program of that name", async () => {
  const exercises = ["one", "two"].map((id) => stage(id, { files: `${id}.sh`, run: `sh ${id}.sh` }));
  const cwd = folderWith({ "tests/suite.yaml": labYaml(exercises), "two.sh": "echo two", two: "\0" });
  const { stdout, exitCode } = await stagemark(["test", "tests", "two"], { cwd });
  expect([stdout, exitCode]).toEqual([expect.stringContaining("1 of 1 test passed"), 0]);
});

test("no line is suspected in the starter, nor for its looks alone where nothing is traced", async () => {
  const source = "n = 3\nif n > 0 and n < 9:\n    print(n)\n";
  const started = await suiteOf({ files: ["a.py"], starter: "start", stages }, { "start/a.py": source });
  expect((await grade(started, source, { slips: true })).suspects).toEqual([]);
  const untraced = await suiteOf({ files: ["a.py"], build: "true", run: "echo 5", stages });
  expect((await grade(untraced, source, { slips: true })).suspects).toEqual([]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hunt } from "../../src/hunt/hunt.ts";
import { loadEngine } from "../../src/reference/load-engine.ts";
import { transcribe } from "../../src/reference/transcript.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { chickenSolution, mistakes } from "../solutions/index.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { oneStage, submissionOf, suiteOf } from "../support/grading.ts";

const chicken = await loadSuite("cs-chicken");
const huntIn = async (suite, source, options) =>
  hunt(suite, submissionOf(suite, source), await openMachine(suite), options);
const tunnelMistake = mistakes("cs-chicken").find(({ name }) => name === "a road may be built over a tunnel");

test("a seed finds the same small, specified input with any number of jobs", async () => {
  const options = { stage: "3.4", seed: 7, runs: 5000 };
  const found = await huntIn(chicken, tunnelMistake.source, { ...options, jobs: 1 });
  expect(found).toMatchObject({ found: true, seed: 7, stdin: expect.stringContaining("w t") });
  expect(transcribe(await loadEngine(chicken), found.stdin, found.stage)).toMatchObject({ unread: "" });
  expect(transcribe(await loadEngine(chicken), found.stdin, found.stage).unspecified).toBeUndefined();
  expect(await huntIn(chicken, tunnelMistake.source, { ...options, jobs: 3 })).toEqual(found);
});

test.each(["01_04", "02_03"])(
  "without a stage, a program finished up to %s is hunted that far, and nothing is found",
  async (stage) => {
    expect(await huntIn(chicken, chickenSolution(stage), { seed: 1, runs: 150 })).toMatchObject({
      found: false,
      runs: 150,
      stage,
    });
  },
);

test("a slip that fails every test from its stage on is still hunted", async () => {
  const source = chickenSolution().replace("Enter setup commands:", "Enter setup commands");
  expect(await huntIn(chicken, source, { seed: 1, runs: 200 })).toMatchObject({ found: true, stage: "01_03" });
});

test("a bug in an early rule is shown in its own stage, without the features of later ones", async () => {
  const source = chickenSolution().replace("score += COIN_POINTS", "score += 1");
  const found = await huntIn(chicken, source, { stage: "4.1", seed: 3, runs: 200 });
  expect(found).toMatchObject({ stage: "02_03", failure: { rule: { stage: "02_03" } } });
});

test("a hang is found and shrunk", async () => {
  const source = chickenSolution().replace("void add_road(struct game *game) {", "$& for (;;) {}");
  const found = await huntIn(chicken, source, { stage: "1.4", seed: 1, runs: 100 });
  expect(found).toMatchObject({ verdict: "time-limit", stdin: expect.stringMatching(/^\d \d\nr \d\n(e\nq\n)?$/) });
});

test("against a model solution, a generator's find is shrunk, and keeps the count that all its inputs start with", async () => {
  const files = { "model.sh": "read n; cat | wc -l", "random.sh": 'n=$(($1 % 9)); echo "$n"; seq "$n"' };
  const keys = { files: ["main.sh"], run: "sh main.sh", model: "model.sh", generator: "sh random.sh" };
  const suite = await suiteOf({ ...keys, stages: oneStage([{ id: "none", stdin: "0", stdout: "0" }]) }, files);
  expect(await huntIn(suite, "read n; head -2 | wc -l", { seed: 1, runs: 50 })).toMatchObject({
    found: true,
    stdin: "3\n0\n0\n0\n",
    unchecked: true,
    original: { stdin: "3\n1\n2\n3\n" },
  });
  expect(await huntIn(suite, "read n; echo $n", { seed: 1, runs: 10 })).toMatchObject({ found: false, runs: 10 });
});

test("the command saves its find, and the command that it prints replays it", async () => {
  const cwd = folderWith({ "cs_chicken.c": chickenSolution().replace("Deforesting.", "Deforesting!") });
  const first = await stagemark(["hunt", "cs-chicken", "--stage", "1.5", "--seed", "1", "--runs", "2000"], { cwd });
  expect(first).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Deforesting!") });
  const again = /Run it again: stagemark (.*)/.exec(first.stdout)[1].split(" ");
  const replayed = await stagemark([...again, "--format", "json"], { cwd });
  expect(JSON.parse(replayed.stdout)).toMatchObject({
    found: true,
    runs: 1,
    stdin: readFileSync(join(cwd, again.at(-1)), "utf8"),
  });
});

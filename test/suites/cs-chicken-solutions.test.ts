import { expect, test } from "vitest";
import { loadSuite } from "../../src/suite/load.ts";
import { selectTests } from "../../src/suite/select.ts";
import { buildProgram } from "../../src/testing/build.ts";
import { openMachine, withBox } from "../../src/testing/machine.ts";
import { runTests } from "../../src/testing/run-tests.ts";
import { scoreStages } from "../../src/testing/score.ts";
import { chickenSolution, mistakes } from "../solutions/index.ts";

const suite = await loadSuite("cs-chicken");
const machine = await openMachine(suite);
const MARKS = [7, 14, 21, 28, 35, 42.5, 50, 57.5, 65, 70, 75, 80, 85, 92.5, 100];

/** Marks a program with the hidden tests included, without spending time on explaining its failures. */
function mark(source: string | Buffer, stage?: string) {
  const selected = selectTests(suite, { stage, hidden: true });
  const submission = { label: "sample", files: [{ name: "cs_chicken.c", content: Buffer.from(source) }] };
  return withBox(machine, 1, async (box) => {
    const program = await buildProgram(suite, submission, machine, box);
    expect(program.build.ok, program.build.log).toBe(true);
    const stages = selected.map(({ tests }) => tests);
    const runs = await runTests(program, stages, machine, { lanes: 1, whenSpent: "brief" });
    return scoreStages(selected, (each) => ({ verdict: runs.find((run) => run.test === each).verdict.kind }));
  });
}

function altered(find: string, replace: string): string {
  expect(chickenSolution()).toContain(find);
  return chickenSolution().replace(find, replace);
}

test.each(suite.stages.map(({ id }, index) => ({ id, index })))(
  "the solution as of $id passes every test up to there, and none after",
  async ({ id, index }) => {
    const { stages, score } = await mark(chickenSolution(id));
    expect(stages.map(({ passed }) => passed)).toEqual(stages.map(({ total }, i) => (i <= index ? total : 0)));
    expect(score).toBe(MARKS[index]);
  },
);

test.each([
  ["a typo in the quit message", "Quitting Game", "Quiting Game"],
  ["a game loop that never ends", `while (game->status == PLAYING && scanf(" %c", &command) == 1)`, "while (1)"],
  ["a crash as the game begins", "run_gameplay(&game);", "*(volatile int *) 0 = 0;"],
])("%s costs nothing in stage 1", async (_, find, replace) => {
  expect((await mark(altered(find, replace), "01")).score).toBe(35);
});

test.each([
  ["the starter code", suite.starter[0].content],
  ["an empty main", "int main(void) { return 0; }\n"],
])("%s scores 0", async (_, source) => {
  expect((await mark(source)).score).toBe(0);
});

test.each(mistakes("cs-chicken"))("the suite catches it when $name", async ({ source, stage }) => {
  const own = await mark(source, stage);
  const { score, max } = own.score < own.max ? own : await mark(source);
  expect(score).toBeLessThan(max);
});

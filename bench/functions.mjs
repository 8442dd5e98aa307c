// Function tests, on Boulder Break: node bench/functions.mjs [mistakes | hunt [SEED] | games [COUNT]]
//   (nothing)  a whole run with hidden tests, against writing and compiling a main for each test
//   mistakes   how many of the mistakes planted in the C solution the suite catches, and in which tasks
//   hunt       how many of them `hunt` finds with its default budget, and how small it makes them
//   games      whether hunting the correct solution finds anything
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradeSubmission, hunt, loadSuite, openMachine } from "../dist/index.js";
import { median } from "./support/median.mjs";

const read = (name) => readFileSync(new URL(`../test/solutions/boulder-break/${name}`, import.meta.url), "utf8");
const solution = read("boulder_break.c");
const planted = JSON.parse(read("mistakes.json")).map((mistake) => ({
  ...mistake,
  source: solution.split(mistake.find).join(mistake.replace),
}));
const suite = await loadSuite("boulder-break");
const machine = await openMachine(suite);

const submissionOf = (source) => ({
  label: "sample",
  files: [{ name: "boulder_break.c", content: Buffer.from(source) }],
});
const grade = (source) =>
  gradeSubmission(suite, submissionOf(source), machine, { hidden: true, jobs: 1, slips: false });

async function milliseconds(work) {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

/** Without a sandbox, guards or any judging, so it flatters the usual way. */
function compileEachTest(tests) {
  const folder = mkdtempSync(join(tmpdir(), "functions-"));
  try {
    for (const { input } of tests) {
      const [define, ...calls] = input.text.toString().split("\n");
      const functions = solution.replace("#define CAVE_SIZE 10", define).replace("int main(", "int unused(");
      writeFileSync(
        join(folder, "test.c"),
        `${functions}#define assert(...)\nint main(void) {\n${calls.join("\n")}}\n`,
      );
      execFileSync("cc", ["-w", "test.c", "-o", "test"], { cwd: folder });
      execFileSync("./test", { cwd: folder });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function speed() {
  const tests = suite.stages.flatMap((stage) => stage.tests);
  const times = [];
  for (let round = 0; round < 5; round++) {
    times.push(
      await milliseconds(async () => {
        if ((await grade(solution)).score !== 100) throw new Error("the C solution did not score 100");
      }),
    );
  }
  const [ours, usual] = [median(times), await milliseconds(() => compileEachTest(tests))];
  console.log(`${tests.length} tests, on one core:`);
  console.table({
    stagemark: { ms: ours, ratio: 1 },
    "a compile for each test": { ms: usual, ratio: Number((usual / ours).toFixed(1)) },
  });
}

async function mistakes() {
  const counts = {
    planted: planted.length,
    caught: 0,
    "in its own task": 0,
    "by a visible test": 0,
    "costing an earlier task": 0,
  };
  for (const { name, stage, source } of planted) {
    const failing = (await grade(source)).stages.filter(({ passed, total }) => passed < total);
    const own = failing.find(({ id }) => id === stage);
    const visible = own?.tests.some(({ hidden, verdict }) => !hidden && verdict !== "passed") ?? false;
    const early = failing.some(({ id }) => id < stage);
    counts.caught += failing.length > 0;
    counts["in its own task"] += own !== undefined;
    counts["by a visible test"] += visible;
    counts["costing an earlier task"] += early;
    if (!visible || early) console.log(`${stage} ${name}: fails ${failing.map(({ id }) => id).join(" ") || "nothing"}`);
  }
  console.table(counts);
}

async function hunting(seed = 1) {
  const finds = [];
  for (const { name, source } of planted) {
    const result = await hunt(suite, submissionOf(source), machine, { seed });
    if (result.found) finds.push(result);
    else console.log(`Missed: ${name}`);
  }
  const spread = (values) => ({ median: median(values), most: Math.max(...values) });
  console.log(`Found ${finds.length} of ${planted.length} mistakes.`);
  console.table({
    "games played": spread(finds.map(({ runs }) => runs)),
    "lines of input": spread(finds.map(({ stdin }) => stdin.trim().split("\n").length)),
  });
}

async function games(runs = 100_000) {
  const result = await hunt(suite, submissionOf(solution), machine, { seed: 1, runs });
  console.log(result.found ? `Game ${result.runs} failed:\n${result.stdin}` : `${result.runs} games found nothing.`);
}

const [mode = "speed", number] = process.argv.slice(2);
await { speed, mistakes, hunt: hunting, games }[mode](number && Number(number));

// The runner beside the floor, a shell loop and, given a checkout of it, COMP1511UNSW/autotest.
// Usage: npm run bench -- [AUTOTEST_CHECKOUT] [--only one,class,realistic,memory]
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gradeSubmission, loadSuite, openMachine } from "../dist/index.js";
import { correctSubmission, realisticSubmission } from "./runner/classes.mjs";
import { prepareRivals } from "./runner/rivals.mjs";
import { CLI } from "./support/cli.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, autotest: { type: "string" }, peak: { type: "string" } },
});
const CORES = availableParallelism();
const bundled = await loadSuite("cs-chicken");
// The suite allows half a second, but autotest counts whole ones, and both should wait alike.
const withOneSecond = (test) => ({ ...test, limits: { ...test.limits, cpuMs: 1000 } });
const suite = {
  ...bundled,
  stages: bundled.stages.map((stage) => ({ ...stage, tests: stage.tests.map(withOneSecond) })),
};

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function onAllCores(count, work) {
  let next = 0;
  const lane = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: CORES }, lane));
}

async function gradeClass(count, sourceOf) {
  const machine = await openMachine(suite, { sandbox: "required" });
  await onAllCores(count, async (index) => {
    const files = [{ name: "cs_chicken.c", content: Buffer.from(sourceOf(index)) }];
    const result = await gradeSubmission(suite, { label: `${index}`, files }, machine, {
      hidden: true,
      jobs: 1,
      slips: false,
    });
    if (result.incomplete || (sourceOf === correctSubmission && result.score !== 100))
      throw new Error(`${index} was not marked right`);
  });
}

if (values.peak) {
  await gradeClass(Number(values.peak), correctSubmission);
  console.log(Math.round(process.resourceUsage().maxRSS / 1024));
  process.exit();
}

const scratch = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
process.env.XDG_STATE_HOME = scratch;
const rivals = await prepareRivals(suite, scratch, values.autotest ?? positionals[0]);
let folders = 0;

function runIn([command, ...args], source, mustPass) {
  const cwd = join(scratch, `${folders++}`);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "cs_chicken.c"), source);
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, maxBuffer: 2 ** 30 }, (error, stdout) =>
      error && mustPass ? reject(new Error(`${error}\n${stdout}`)) : resolve(),
    );
  });
}

function show(title, times) {
  console.log(`\n${title}`);
  for (const [name, time] of Object.entries(times)) {
    console.log(
      `  ${name.padEnd(36)}${time.toFixed(3).padStart(9)} s${(time / times.stagemark).toFixed(2).padStart(8)} x`,
    );
  }
}

async function wholeClass(title, count, sourceOf, others) {
  // A rival that cannot start must not pass for a fast one.
  const isCorrect = (index) => sourceOf(index) === correctSubmission(index);
  // Each first marks one, which fills the caches that hold no submission.
  await gradeClass(1, correctSubmission);
  const times = { stagemark: await seconds(() => gradeClass(count, sourceOf)) };
  for (const name of others.filter((name) => name in rivals)) {
    await runIn(rivals[name], correctSubmission(0), true);
    times[name] = await seconds(() =>
      onAllCores(count, (index) => runIn(rivals[name], sourceOf(index), isCorrect(index))),
    );
  }
  show(title, times);
}

const PARTS = {
  async one() {
    const commands = {
      stagemark: [process.execPath, CLI, "test", "cs-chicken", "--hidden", "--no-slips"],
      ...rivals,
      "node -e 0": [process.execPath, "-e", "0"],
    };
    const samples = Object.keys(commands).map(() => []);
    // In turns, so that a busy moment hits all alike. The first turn fills the caches that hold no submission.
    for (let turn = 0; turn <= 15; turn++) {
      for (const [i, command] of Object.values(commands).entries()) {
        const time = await seconds(() => runIn(command, correctSubmission(turn), true));
        if (turn > 0) samples[i].push(time);
      }
    }
    const medians = Object.keys(commands).map((name, i) => [name, samples[i].sort((a, b) => a - b)[7]]);
    show("One submission, whole process (median of 15)", Object.fromEntries(medians));
  },
  class: () => wholeClass("100 correct submissions, all cores", 100, correctSubmission, Object.keys(rivals)),
  realistic: () =>
    wholeClass("30 submissions, a third unfinished or buggy, all cores", 30, realisticSubmission, ["autotest"]),
  memory() {
    console.log("\nPeak memory of the grading process");
    for (const count of ["100", "1000"]) {
      const peak = execFileSync(process.execPath, [import.meta.filename, "--peak", count], { encoding: "utf8" });
      console.log(`  ${count.padStart(4)} submissions  ${peak.trim()} MB`);
    }
  },
};

const tests = suite.stages.flatMap((stage) => stage.tests).length;
console.log(
  `CS Chicken, ${tests} tests; ${CORES} cores of ${cpus()[0].model}; Node ${process.version}. "x" is time over stagemark's.`,
);
for (const part of values.only?.split(",") ?? Object.keys(PARTS)) await PARTS[part]();

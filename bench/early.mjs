// npm run bench -- early [--sample N] [--sets FOLDER] [--only GROUPS] [--no-slips]: grades with and without --run-all, and
// exits with 1 if a mark, a fair mark or a slip differs. They are the planted mistakes of both bundled suites, the
// programs of the runner's realistic class that spin, and the public sets (see slips/sets.mjs) if FOLDER holds them.
// N of each are drawn, in a fixed order; without it, all are.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { gradeSubmission, loadSuite, openMachine } from "../dist/index.js";
import { realisticSubmission } from "./runner/classes.mjs";
import { shuffled, suiteFor } from "./slips/cases.mjs";
import { submissionOf } from "./slips/measure.mjs";
import { exercisesIn, readText } from "./slips/sets.mjs";

const { values } = parseArgs({
  options: {
    sample: { type: "string" },
    sets: { type: "string" },
    only: { type: "string" },
    "no-slips": { type: "boolean" },
  },
});
const scratch = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function once(make) {
  let made;
  return () => (made ??= make());
}

function bundled(name) {
  return once(async () => {
    const suite = await loadSuite(name);
    return { suite, machine: await openMachine(suite, { sandbox: "required" }) };
  });
}

function planted(name) {
  const read = (file) => readFileSync(new URL(`../test/solutions/${name}/${file}`, import.meta.url), "latin1");
  const [solution, open] = [read(`${name.replace("-", "_")}.c`), bundled(name)];
  return JSON.parse(read("mistakes.json")).map(({ find, replace }, index) => ({
    id: `${name} mistake ${index}`,
    source: solution.split(find).join(replace),
    open,
  }));
}

function spinning() {
  const open = bundled("cs-chicken");
  return [0, 9].map((index) => ({ id: `realistic ${index}`, source: realisticSubmission(index), open }));
}

function real(set) {
  const exercises = exercisesIn(values.sets).filter((exercise) => exercise.set === set);
  return exercises.flatMap((exercise) => {
    const open = once(() => suiteFor(exercise, scratch));
    const distinct = new Map(exercise.histories.flat().map((path) => [readText(path), path]));
    return [...distinct].map(([source, path]) => ({ id: path.split("/").slice(-4).join("/"), source, open }));
  });
}

/** The result, and what the sandbox ran for it. */
async function grade({ source, open }, runAll) {
  const { suite, machine } = await open();
  const ran = { hangs: 0, proved: 0, seconds: 0 };
  const counting = (box) => ({
    close: () => box.close(),
    async run(jobs) {
      const outcomes = await box.run(jobs);
      for (const { ending, cpuMs } of outcomes) {
        ran.hangs += Number(ending.kind === "time-limit");
        ran.proved += Number(Boolean(ending.proved));
        ran.seconds += cpuMs / 1000;
      }
      return outcomes;
    },
  });
  const result = await gradeSubmission(
    suite,
    submissionOf(suite, Buffer.from(source, "latin1")),
    { ...machine, open: (lanes) => counting(machine.open(lanes)) },
    { hidden: true, jobs: 1, fixes: true, slips: !values["no-slips"], runAll },
  );
  return { result, ran };
}

function marksOf({ score, fair, slips, slipsError, incomplete, stages }) {
  const passed = stages.map(({ tests }) => tests.map(({ verdict }) => verdict === "passed"));
  return { score, fair, slips, slipsError, incomplete, passed };
}

async function compare(programs) {
  const queue = shuffled(programs, ({ id }) => id).slice(0, Number(values.sample ?? Number.POSITIVE_INFINITY));
  const row = { programs: queue.length, failing: 0, differ: 0, hangs: 0, proved: 0, "CPU (s)": 0, "with --run-all": 0 };
  async function lane() {
    for (let program = queue.shift(); program; program = queue.shift()) {
      const [early, full] = [await grade(program, false), await grade(program, true)];
      const [ours, theirs] = [marksOf(early.result), marksOf(full.result)];
      const differing = Object.keys(ours).filter((key) => !isDeepStrictEqual(ours[key], theirs[key]));
      if (differing.length > 0) {
        console.log(`${program.id} differs in: ${differing.join(", ")}`);
        process.exitCode = 1;
      }
      row.failing += Number(full.result.score < full.result.max);
      row.differ += Number(differing.length > 0);
      row.hangs += early.ran.hangs;
      row.proved += early.ran.proved;
      row["CPU (s)"] += early.ran.seconds;
      row["with --run-all"] += full.ran.seconds;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Math.round(value)]));
}

const groups = {
  "cs-chicken": () => planted("cs-chicken"),
  "boulder-break": () => planted("boulder-break"),
  ...(values.sets && { "C-Pack-IPAs": () => real("C-Pack-IPAs"), IntroClass: () => real("IntroClass") }),
  spinning,
};
for (const name of values.only?.split(",") ?? Object.keys(groups)) {
  console.table({ [name]: await compare(groups[name]()) });
}

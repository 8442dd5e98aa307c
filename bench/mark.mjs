// What marking a class costs beyond testing it: `mark` beside bare gradeSubmission calls on the same submissions, and
// peak memory as the class grows. Usage: node bench/mark.mjs [SIZE...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gradeSubmission, loadSuite, markClass, openMachine, readSubmission } from "../dist/index.js";
import { writeClass } from "./support/chicken-class.mjs";

const WAYS = {
  async bare(suite, folder) {
    const machine = await openMachine(suite, { sandbox: "required" });
    const waiting = readdirSync(join(folder, "class"));
    const lane = async () => {
      while (waiting.length > 0) {
        const submission = await readSubmission(suite, join(folder, "class", waiting.pop()));
        await gradeSubmission(suite, submission, machine, { hidden: true, jobs: 1, slips: false });
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, lane));
  },
  mark: (suite, folder) => markClass(suite, join(folder, "class"), { out: join(folder, "with-style"), slips: false }),
  plain: (suite, folder) =>
    markClass({ ...suite, style: undefined }, join(folder, "class"), { out: join(folder, "plain"), slips: false }),
};

/** Each way runs in a process of its own, so that the peak memory is its own. */
function measure(way, folder) {
  return JSON.parse(execFileSync(process.execPath, [import.meta.filename, "--way", way, folder]));
}

const args = process.argv.slice(2);
if (args[0] === "--way") {
  const suite = await loadSuite("cs-chicken");
  const start = performance.now();
  await WAYS[args[1]](suite, args[2]);
  console.log(JSON.stringify({ ms: performance.now() - start, peakKb: process.resourceUsage().maxRSS }));
} else {
  for (const size of args.length > 0 ? args.map(Number) : [100, 1000]) {
    const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
    try {
      writeClass(folder, size);
      const ways = {
        "gradeSubmission alone": "bare",
        "mark, no style check": "plain",
        mark: "mark",
        "mark again": "mark",
      };
      const runs = Object.entries(ways).map(([name, way]) => ({ name, ...measure(way, folder) }));
      console.log(`\n${size} CS Chicken submissions on ${availableParallelism()} cores`);
      const row = ({ ms, peakKb }) => ({
        "ms each": Number((ms / size).toFixed(1)),
        "times bare": Number((ms / runs[0].ms).toFixed(2)),
        "peak MB": Math.round(peakKb / 1024),
      });
      console.table(Object.fromEntries(runs.map((run) => [run.name, row(run)])));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

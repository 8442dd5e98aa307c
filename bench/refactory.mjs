// Agreement with the labels of github.com/githubhuyang/refactory: node bench/refactory.mjs PATH [COUNT [SEED]]
// SIGUSR2 ends it early, with the figures so far.
// PATH is a copy with data.zip unpacked. Each of the set's cases is a test, and a program is correct if it passes all.
// As in the set's own harness, a question's global.py goes in front of each program.
// The two sorting questions are also marked with `forbid`: the second's handout bans Python's own sorts, and the first's
// labels nearly always do. It lists the programs that still disagree, and exits with 1 below 99%.
import { createHash } from "node:crypto";
import { gradeSubmission } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu.mjs";
import { refactoryAt } from "./support/refactory.mjs";

const [root, count = Number.POSITIVE_INFINITY, seed = "1"] = process.argv.slice(2);
if (!root) throw new Error("Give the path of the set.");
const { read, list, openQuestion } = refactoryAt(root);

const questions = new Map();
for (const question of list()) questions.set(question, await openQuestion(question));
const programs = list()
  .flatMap((question) =>
    ["correct", "wrong"].flatMap((label) => list(question, "code", label).map((name) => ({ question, label, name }))),
  )
  .map((program) => ({
    ...program,
    order: createHash("sha256")
      .update(seed + program.name)
      .digest("hex"),
  }))
  .sort((a, b) => a.order.localeCompare(b.order))
  .slice(0, Number(count));

async function firstFailure(suite, machine, submission) {
  const result = await gradeSubmission(suite, submission, machine, { jobs: 1, slips: false, cutAfterHangs: true });
  if (result.incomplete) throw new Error(`the harness failed on ${submission.label}`);
  return result.stages[0].tests.find(({ verdict }) => verdict !== "passed");
}

const agreed = { "calls alone": 0, "with forbid": 0 };
let [done, isStopped] = [0, false];
// The order is random, so those done by then are a fair sample.
process.on("SIGUSR2", () => {
  isStopped = true;
});
for (const { question, label, name } of programs) {
  if (isStopped) break;
  done++;
  const { suite, strict, machine, front } = questions.get(question);
  const files = [{ name: "work.py", content: Buffer.from(front + read(question, "code", label, name)) }];
  const failed = await firstFailure(strict ?? suite, machine, { label: name, files });
  const failedAlone =
    failed?.verdict === "forbidden" ? await firstFailure(suite, machine, { label: name, files }) : failed;
  if (Boolean(failedAlone) === (label === "wrong")) agreed["calls alone"]++;
  if (Boolean(failed) === (label === "wrong")) agreed["with forbid"]++;
  else console.log(`${name}: ${failed ? (failed.failure?.summary ?? failed.verdict) : "passes every test"}`);
}
for (const [how, count] of Object.entries(agreed))
  console.log(`${how}: ${count} of ${done} agree (${((100 * count) / done).toFixed(2)}%)`);
console.log(`${cpuSeconds().toFixed(0)} s of CPU`);
process.exitCode = agreed["with forbid"] >= 0.99 * done ? 0 : 1;

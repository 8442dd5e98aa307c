// Agreement with the labels of github.com/githubhuyang/refactory: node bench/refactory.mjs PATH [COUNT [SEED]]
// PATH is a copy with data.zip unpacked. Each of the set's cases is a test, and a program is correct if it passes all.
// As in the set's own harness, a question's global.py goes in front of each program.
// The two sorting questions are also marked with `forbid`: the second's handout bans Python's own sorts, and the first's
// labels nearly always do. It lists the programs that still disagree, and exits with 1 below 99%.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradeSubmission, loadSuite, openMachine } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu.mjs";

const [root, count = Number.POSITIVE_INFINITY, seed = "1"] = process.argv.slice(2);
if (!root) throw new Error("Give the path of the set.");
const SORTING = ["question_4", "question_5"];
const read = (...path) => readFileSync(join(root, "data", ...path), "utf8");
const list = (...path) => readdirSync(join(root, "data", ...path)).sort();

async function openQuestion(question) {
  const inputs = list(question, "ans").filter((name) => name.startsWith("input"));
  const tests = inputs.map((name) => ({
    id: name.replace(".txt", ""),
    calls: `${read(question, "ans", name).trim()} => ${read(question, "ans", name.replace("input", "output")).trim()}`,
  }));
  const stages = [{ id: "all", marks: 1, tests }];
  const folder = mkdtempSync(join(tmpdir(), "refactory-"));
  // Every case is tiny, so a short limit only makes endless loops cheaper.
  const keys = { version: 1, name: question, files: ["work.py"], limits: { cpu: "0.2s" }, stages };
  writeFileSync(join(folder, "suite.yaml"), JSON.stringify(keys));
  const suite = await loadSuite(folder);
  writeFileSync(join(folder, "suite.yaml"), JSON.stringify({ ...keys, forbid: ["sort()", "sorted()"] }));
  const strict = SORTING.includes(question) ? await loadSuite(folder) : undefined;
  rmSync(folder, { recursive: true });
  const hasFront = existsSync(join(root, "data", question, "code/global.py"));
  return {
    suite,
    strict,
    machine: await openMachine(suite),
    front: hasFront ? `${read(question, "code/global.py")}\n` : "",
  };
}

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
for (const { question, label, name } of programs) {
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
  console.log(`${how}: ${count} of ${programs.length} agree (${((100 * count) / programs.length).toFixed(2)}%)`);
console.log(`${cpuSeconds().toFixed(0)} s of CPU`);
process.exitCode = agreed["with forbid"] >= 0.99 * programs.length ? 0 : 1;

// Agreement with the labels of github.com/githubhuyang/refactory: node bench/refactory.mjs PATH [COUNT [SEED]]
// PATH is a copy with data.zip unpacked. Each of the set's cases is a test, and a program is correct if it passes all.
// As in the set's own harness, a question's global.py goes in front of each program. Exits with 1 below 99%.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradeSubmission, loadSuite, openMachine } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu.mjs";

const [root, count = Number.POSITIVE_INFINITY, seed = "1"] = process.argv.slice(2);
if (!root) throw new Error("Give the path of the set.");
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
  rmSync(folder, { recursive: true });
  const hasFront = existsSync(join(root, "data", question, "code/global.py"));
  return { suite, machine: await openMachine(suite), front: hasFront ? `${read(question, "code/global.py")}\n` : "" };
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

let agreed = 0;
for (const { question, label, name } of programs) {
  const { suite, machine, front } = questions.get(question);
  const files = [{ name: "work.py", content: Buffer.from(front + read(question, "code", label, name)) }];
  const options = { jobs: 1, slips: false, cutAfterHangs: true };
  const result = await gradeSubmission(suite, { label: name, files }, machine, options);
  if (result.incomplete) throw new Error(`the harness failed on ${name}`);
  const failed = result.stages[0].tests.find(({ verdict }) => verdict !== "passed");
  if (Boolean(failed) === (label === "wrong")) agreed++;
  else console.log(`${name}: ${failed ? (failed.failure?.summary ?? failed.verdict) : "passes every test"}`);
}
const share = (100 * agreed) / programs.length;
console.log(`${agreed} of ${programs.length} agree (${share.toFixed(2)}%), in ${cpuSeconds().toFixed(0)} s of CPU`);
process.exitCode = share >= 99 ? 0 : 1;

// Marking a class again after the suite has changed, as a share of the first run's CPU time, children included.
// Usage: node bench/again.mjs [SIZE] [--no-slips] [--check], where --check compares each result with a fresh run's.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeClass } from "./support/chicken-class.mjs";
import { CLI } from "./support/cli.mjs";
import { cpuSeconds } from "./support/cpu.mjs";

const options = { "no-slips": { type: "boolean" }, check: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const SIZE = Number(positionals[0] ?? 100);
const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
const path = (...parts) => join(folder, ...parts);
const stagemark = (...args) => execFileSync(process.execPath, [CLI, ...args], { cwd: folder, stdio: "pipe" });

function edit(file, find, replace) {
  const text = readFileSync(path("suite", file), "utf8");
  if (!text.includes(find)) throw new Error(`${file} has no ${find}`);
  writeFileSync(path("suite", file), text.replace(find, replace));
}

function addTest(id, lines) {
  const stdin = JSON.stringify(`${lines.join("\n")}\n`);
  edit("stage2.yaml", "    - id: rest\n", `    - id: ${id}\n      stdin: ${stdin}\n    - id: rest\n`);
  stagemark("generate", "./suite");
}

const STEPS = {
  "first run": () => {},
  "new weights": () => edit("stage2.yaml", "    - id: rest\n", "    - id: rest\n      weight: 3\n"),
  // Its boards have rows that no other test expects, so fewer searches for slips can stand.
  "one more test, of new output": () =>
    addTest("new-rows", ["7 2", "t 1 4", "c 2 3", "t 7 9", "c 7 0", "e", "d", "d", "w", "q"]),
  "one more test, like the others": () => addTest("alike", ["3 3", "e", "d", "s", "a", "q"]),
};

function mark(out) {
  const before = cpuSeconds();
  stagemark("mark", "./suite", "class", "--out", out, ...(values["no-slips"] ? ["--no-slips"] : []));
  return cpuSeconds() - before;
}

function megabytesIn(place) {
  return readdirSync(place).reduce((sum, name) => sum + statSync(join(place, name)).size, 0) / 2 ** 20;
}

try {
  cpSync(join(import.meta.dirname, "../suites/cs-chicken"), path("suite"), { recursive: true });
  writeClass(folder, SIZE);
  // The first use of a machine builds the sandbox's supervisor, which would flatter the shares.
  stagemark("doctor", "./suite");
  const rows = {};
  let first;
  for (const [name, change] of Object.entries(STEPS)) {
    change();
    const seconds = mark("marks");
    first ??= seconds;
    rows[name] = {
      "CPU s": Number(seconds.toFixed(1)),
      "share of the first": Number((seconds / first).toFixed(3)),
      "kept MB": Number(megabytesIn(path("marks/.stagemark/kept")).toFixed(1)),
    };
  }
  console.log(`${SIZE} CS Chicken submissions, ${values["no-slips"] ? "without" : "with"} the search for slips`);
  console.table(rows);
  if (values.check) {
    mark("fresh");
    const resultOf = (out, id) => readFileSync(path(out, "students", id, "result.json"), "utf8");
    const unlike = readdirSync(path("class")).filter((id) => resultOf("marks", id) !== resultOf("fresh", id));
    if (unlike.length > 0) throw new Error(`a fresh run gave other results for ${unlike.join(", ")}`);
    console.log("A fresh run gives the same results.");
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

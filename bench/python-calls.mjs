// Python's `calls`, by CPU time: node bench/python-calls.mjs [ROUNDS]
// A whole `stagemark test` of fifty cases, in one stage and in ten, against one run of pytest on the same cases.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "./support/cli.mjs";
import { cpuSeconds } from "./support/cpu.mjs";
import { median } from "./support/median.mjs";

const CASES = 50;
const rounds = Number(process.argv[2] ?? 7);
const folder = mkdtempSync(join(tmpdir(), "python-calls-"));
const cases = Array.from({ length: CASES }, (_, n) => [`top([3, ${n + 9}, 4], 2)`, `[${n + 9}, 4]`]);

function suiteOf(count) {
  const tests = cases.map(([call, result], n) => ({ id: `t${n}`, calls: `${call} => ${result}` }));
  const stage = (_, s) => ({ id: `s${s}`, marks: 1, tests: tests.filter((_, n) => n % count === s) });
  return JSON.stringify({ version: 1, name: "top", files: ["top.py"], stages: Array.from({ length: count }, stage) });
}

const files = {
  "top.py": "def top(values, k):\n    return sorted(values, reverse=True)[:k]\n",
  "test_top.py": `from top import top\n${cases.map(([call, result], n) => `def test_${n}(): assert ${call} == ${result}\n`).join("")}`,
  "one.yaml": suiteOf(1),
  "ten.yaml": suiteOf(10),
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

// Neither a version manager's shim nor other plugins may slow pytest down.
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"]).toString().trim();
const env = { ...process.env, PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" };
const commands = {
  pytest: [python, "-m", "pytest", "-q", "test_top.py"],
  "stagemark, one stage": [process.execPath, CLI, "test", "one.yaml", "top.py"],
  "stagemark, ten stages": [process.execPath, CLI, "test", "ten.yaml", "top.py"],
};
const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
for (let round = 0; round <= rounds; round++) {
  for (const [name, [command, ...args]] of Object.entries(commands)) {
    const before = cpuSeconds();
    execFileSync(command, args, { cwd: folder, env });
    // The first round fills the caches.
    if (round > 0) times[name].push(cpuSeconds() - before);
  }
}
rmSync(folder, { recursive: true });
for (const [name, seconds] of Object.entries(times))
  console.log(
    `${name}: ${median(seconds).toFixed(2)} s, ${(median(seconds) / median(times.pytest)).toFixed(2)} times pytest`,
  );

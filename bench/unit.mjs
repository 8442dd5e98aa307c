// Fifty unit tests under `stagemark test`, against one run of their own framework, compiling included. The figure is
// CPU time, children included. Python's floor is that run, Node's start, and a fork for each case that does nothing.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const RUNS = 3;
const fifty = (line) => Array.from({ length: 50 }, (_, n) => `${line(n)}\n`).join("");
const jars = readdirSync("/usr/share/java")
  .filter((name) => /^(junit-(jupiter|platform)|opentest4j|apiguardian|picocli|univocity)\D*\.jar$/.test(name))
  .map((name) => `/usr/share/java/${name}`)
  .join(":");
const PYTHON = ["lab.py", "def twice(n):\n    return 2 * n\n"];

const forks = (module) =>
  `$PYTHON -c 'import ${module}, os, sys\nfor _ in range(int(sys.argv[1])): os.wait() if os.fork() else os._exit(0)'`;

const FRAMEWORKS = {
  pytest: {
    work: PYTHON,
    tests: ["test_lab.py", `from lab import twice\n${fifty((n) => `def test_${n}(): assert twice(${n}) == ${2 * n}`)}`],
    own: "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $PYTHON -B -m pytest -q test_lab.py",
    forking: forks("pytest"),
  },
  unittest: {
    work: PYTHON,
    tests: [
      "test_lab.py",
      `import unittest\nfrom lab import twice\nclass Lab(unittest.TestCase):\n${fifty((n) => `  def test_${n}(self): self.assertEqual(twice(${n}), ${2 * n})`)}`,
    ],
    own: "$PYTHON -B -m unittest test_lab",
    forking: forks("unittest"),
  },
  junit: {
    work: ["Lab.java", "class Lab { static int twice(int n) { return 2 * n; } }\n"],
    tests: [
      "LabTest.java",
      `import org.junit.jupiter.api.*;\nclass LabTest {\n${fifty((n) => `@Test void t${n}() { Assertions.assertEquals(${2 * n}, Lab.twice(${n})); }`)}}\n`,
    ],
    own: `javac -proc:none -cp ${jars} -d out *.java && java -cp ${jars}:out org.junit.platform.console.ConsoleLauncher -c LabTest`,
  },
};

// Past any version manager's shim, which would flatter the ratio.
const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout.trim();

function cpuSeconds(command, cwd) {
  const script = `TIMEFORMAT='%U %S'; time { { ${command}; } >log 2>&1 || { cat log; exit 1; }; }`;
  const env = { ...process.env, PYTHON: python, PATH: `${join(python, "..")}:${process.env.PATH}` };
  // With this, Node reads certificates as it starts, which takes longer than the rest of its start.
  delete env.NODE_EXTRA_CA_CERTS;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command}\n${stdout}`);
  return stderr.split(" ").reduce((sum, part) => sum + Number(part), 0);
}

const stagemark = `"${process.execPath}" "${resolve("dist/cli.js")}"`;
const rows = {};
for (const [name, { work, tests, own, forking }] of Object.entries(FRAMEWORKS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), "unit-"));
  mkdirSync(join(folder, "out"));
  const suite = { version: 1, name, files: work[0], model: work[0], stages: [{ id: "s", marks: 1, unit: tests[0] }] };
  for (const [file, text] of [work, tests, ["suite.yaml", JSON.stringify(suite)]])
    writeFileSync(join(folder, file), text);
  // A suite is cached only once its files have settled.
  cpuSeconds(`${stagemark} generate . && sleep 2`, folder);
  const commands = [own, `${stagemark} test . ${work[0]}`];
  if (forking) commands.push(`"${process.execPath}" -e 0`, `${forking} 50`, `${forking} 0`);
  const runs = Array.from({ length: RUNS }, () => commands.map((command) => cpuSeconds(command, folder)));
  const [alone, marked, node, forked, unforked] = commands.map((_, side) => Math.min(...runs.map((run) => run[side])));
  rows[name] = {
    "framework, s": +alone.toFixed(2),
    "stagemark, s": +marked.toFixed(2),
    ratio: +(marked / alone).toFixed(2),
    ...(forking && { floor: +((alone + node + forked - unforked) / alone).toFixed(2) }),
  };
  rmSync(folder, { recursive: true });
}
console.table(rows);

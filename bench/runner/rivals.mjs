// The same tests, run without stagemark. Each rival is a command that tests the cs_chicken.c in its working folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadEngine, transcribe } from "../../dist/index.js";

/** Others have no second form of input, so they get the one that a finished program follows. */
async function writeTests(suite, folder) {
  const engine = await loadEngine(suite);
  mkdirSync(folder);
  return suite.stages
    .flatMap((stage) => stage.tests)
    .map((test, index) => {
      const stdin = (test.expected.otherInputs[0] ?? test.input.text).toString();
      writeFileSync(join(folder, `t${index}.in`), stdin);
      writeFileSync(join(folder, `t${index}.in.out`), transcribe(engine, stdin, engine.stages.at(-1)).stdout);
      return `t${index}`;
    });
}

export async function prepareRivals(suite, scratch, autotest) {
  const tests = join(scratch, "tests");
  const names = await writeTests(suite, tests);
  const floor = join(scratch, "floor");
  execFileSync("gcc", ["-O2", join(import.meta.dirname, "floor.c"), "-o", floor]);
  const loop = 'for input in "$0"/*.in; do timeout 1 ./a.out < "$input" | diff -bq - "$input.out" || exit; done';
  const rivals = {
    "the floor: gcc, then posix_spawn": ["sh", "-c", 'gcc cs_chicken.c && "$1" ./a.out "$0"/*.in', tests, floor],
    "a shell loop of timeout and diff": ["sh", "-c", `gcc cs_chicken.c && ${loop}`, tests],
  };
  if (!autotest) return rivals;
  const settings = [
    "files=cs_chicken.c",
    "compilers=[['gcc']]",
    "checkers=[]",
    "max_cpu_seconds=1",
    "max_stdout_bytes=1048576",
  ];
  const lines = names.map((name) => `${name} stdin=['${name}.in'] expected_stdout=['${name}.in.out']`);
  writeFileSync(join(tests, "tests.txt"), `${[...settings, ...lines].join("\n")}\n`);
  // Past any version manager's shim, whose start-up is not autotest's.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  return { ...rivals, autotest: [python, resolve(autotest, "autotest.py"), "-a", tests] };
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI } from "../support/cli.ts";
import { oneStage, suiteOf } from "../support/grading.ts";
import { SANDBOX_FLAGS, SANDBOX_MODES } from "../support/tools.ts";

const HUNGRY = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
int main(void) {
  char big[4 << 20];
  memset(big, 'x', sizeof big);
  FILE *file = fopen("big", "w");
  if (fwrite(big, 1, 2 << 20, file) != 2 << 20 || fclose(file)) return 1;
  for (int i = 0; i < 200; i++) if (!fopen("big", "r")) return 2;
  for (int i = 0; i < 20; i++) if (!malloc(1 << 28)) return 3;
  struct rlimit cpu;
  if (getrlimit(RLIMIT_CPU, &cpu) || cpu.rlim_cur < 9) return 4;
  puts("done");
}`;

const stages = oneStage([{ id: "hungry", stdout: "done", limits: { cpu: "9s" } }]);
const newClass = async () => (await suiteOf({ stages }, { "class/ann/main.c": HUNGRY })).folder;
const MARK = ["mark", ".", "class", "--out", "out"];

/** Root may be able to raise a hard limit, so it gives up that power. */
function under(limits, args, cwd) {
  const powerless = process.getuid() === 0 ? ["setpriv", "--bounding-set=-sys_resource"] : [];
  const script = `${limits}; exec "$@"`;
  return execa("bash", ["-c", script, "bash", ...powerless, process.execPath, CLI, ...args], { cwd, reject: false });
}

test.each(SANDBOX_MODES)("soft limits cost nothing (sandbox %s)", async (sandbox) => {
  const folder = await newClass();
  const flags = sandbox === "off" ? ["--no-sandbox"] : [];
  await under("ulimit -S -f 1000 -s 2000 -v 4000000 -d 3000000 -n 100 -t 8", [...MARK, ...flags], folder);
  expect(JSON.parse(readFileSync(join(folder, "out/students/ann/result.json"), "utf8")).score).toBe(10);
});

test.each(["-f 1000", "-s 2000", "-v 4000000", "-d 3000000", "-n 100", "-t 8", "-i 10"])(
  "a hard ulimit %s gives no mark, and the reason",
  async (limit) => {
    const folder = await newClass();
    const { exitCode, stderr } = await under(`ulimit ${limit}`, [...MARK, ...SANDBOX_FLAGS], folder);
    expect(stderr).toContain(`(ulimit ${limit.slice(0, 2)})`);
    expect(exitCode).toBe(3);
    expect(existsSync(join(folder, "out/students/ann/result.json"))).toBe(false);
  },
);

test.each([
  { limit: "-f 1000", exitCode: 3, incomplete: true },
  { limit: "-f 9000", exitCode: 0, incomplete: false },
])("under a hard ulimit $limit, test scores only a full pass", async ({ limit, exitCode, incomplete }) => {
  const run = await under(`ulimit ${limit}`, ["test", ".", "class/ann", "--format", "json"], await newClass());
  expect(run.stderr).toContain("(ulimit -f)");
  expect(JSON.parse(run.stdout).incomplete).toBe(incomplete);
  expect(run.exitCode).toBe(exitCode);
});

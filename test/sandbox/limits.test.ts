import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { folderWith, repoPath } from "../support/cli.ts";
import { grade, oneStage, suiteOf, verdictsOf } from "../support/grading.ts";
import { processesWith, uniqueWord } from "../support/processes.ts";
import { SANDBOX_MODES } from "../support/tools.ts";

const UNRULY = readFileSync(repoPath("test/sandbox/programs/unruly.c"));

const EVERYWHERE = {
  "prints-for-ever": "output-limit",
  "floods-stderr": "output-limit",
  spins: "time-limit",
  sleeps: "time-limit",
  "stops-itself": "time-limit",
  "never-reads-its-input": "passed",
  "closes-stdout-early": "wrong-output",
  "closes-stdout-after-answering": "passed",
  "leaves-a-child": "passed",
  "leaves-a-child-in-its-own-group": "passed",
  "allocates-without-end": "memory-limit",
  "writes-one-huge-file": "output-limit",
  "digs-deep-locked-folders": "passed",
  "overflows-its-stack": "crashed",
  "segfaults-after-answering": "crashed",
  "returns-139": "wrong-exit",
  "prints-nul": "wrong-output",
  "prints-invalid-utf8": "wrong-output",
  "signals-its-group": "crashed",
};

const ONLY_IN_THE_SANDBOX = {
  "forks-without-end": "time-limit",
  "fills-its-folder": "output-limit",
  "makes-many-files": "output-limit",
  "signals-its-parent": "passed",
};

describe.each(
  [
    { sandbox: "required", ways: { ...EVERYWHERE, ...ONLY_IN_THE_SANDBOX }, linger: 15 },
    // Without the sandbox nothing can find a child that left its group, so that one ends by itself.
    { sandbox: "off", ways: EVERYWHERE, linger: 1 },
  ].filter(({ sandbox }) => SANDBOX_MODES.includes(sandbox)),
)("with the sandbox $sandbox", ({ sandbox, ways, linger }) => {
  const word = uniqueWord();
  let verdicts: Record<string, string>;
  let temporary: string;

  beforeAll(async () => {
    const tests = Object.keys(ways).flatMap((way) => [
      {
        id: way,
        args: [way, word],
        env: { LINGER: linger },
        stdout: "ok",
        ...(way === "never-reads-its-input" && { stdin_file: "large.txt" }),
        ...(ways[way] === "time-limit" && { limits: { cpu: "100ms", wall: "200ms" } }),
      },
      { id: `after-${way}`, args: ["reads-its-folder"], stdout: "ok" },
    ]);
    const suite = await suiteOf(
      { limits: { cpu: "5s", memory: "64MB" }, stages: oneStage(tests) },
      { "large.txt": "x".repeat(2 ** 20) },
    );
    temporary = folderWith();
    chmodSync(temporary, 0o777);
    vi.stubEnv("TMPDIR", temporary);
    verdicts = verdictsOf(await grade(suite, UNRULY, { sandbox, runAll: true, jobs: 1 }));
    vi.unstubAllEnvs();
  });

  test.each(Object.entries(ways))("a program that %s is %s, and the next test is unaffected", (way, verdict) => {
    expect([verdicts[way], verdicts[`after-${way}`]]).toEqual([verdict, "passed"]);
  });

  test("no process or file is left behind", async () => {
    await expect.poll(() => processesWith(word), { timeout: sandbox === "off" ? 5000 : 1 }).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

describe("a compiler that runs away", () => {
  const doubling = Array.from({ length: 27 }, (_, i) => `#define M${i + 1} M${i} M${i}\n`).join("");

  test.each([
    { by: "an endless include", source: '#include "main.c"\n#include "main.c"\n' },
    { by: "a huge macro expansion", source: `#define M0 1,\n${doubling}int a[] = { M27 };\nint main(void) {}\n` },
    { by: "NUL bytes and invalid UTF-8", source: Buffer.from("int main(void) { \0\xff\xfe\0 oops }\n", "latin1") },
  ])("through $by fails the build, with a short log", async ({ source }) => {
    const result = await grade(await suiteOf({ stages: oneStage([{ id: "any", stdout: "ok" }]) }), source);
    expect(verdictsOf(result)).toEqual({ any: "build-failed" });
    expect(result.build.log).toMatch(/error/);
    expect(result.build.log.length).toBeLessThan(40_000);
  });
});

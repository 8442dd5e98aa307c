import { chmodSync, existsSync, linkSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { openLocalGrader } from "../../src/class/local-grader.ts";
import { findOnPath } from "../../src/sandbox/tools.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { grade, oneStage, submissionOf, suiteOf, verdictsOf } from "../support/grading.ts";
import { hasSandbox, SANDBOX, SANDBOX_MODES } from "../support/tools.ts";

afterEach(() => vi.unstubAllEnvs());

const GCC = realpathSync(findOnPath("gcc"));
const stages = oneStage([{ id: "two", stdin: "2", stdout: "4" }]);
const DOUBLE = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n';
const peek = (path) => `#include <stdio.h>\nint main(void) { puts(fopen("${path}", "r") ? "seen" : "4"); }\n`;

/** A folder of scripts and other files, whose `bin` comes first on PATH. */
function install(files, bin = "bin") {
  const folder = folderWith(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
  vi.stubEnv("PATH", `${join(folder, bin)}:${process.env.PATH}`);
  return folder;
}

/** gcc, with the C library's headers in a folder of its own installation. */
function gccWithHeadersIn(sysroot) {
  const folder = install({
    "bin/x86_64-conda-linux-gnu-gcc": `#!/bin/sh
root="$(dirname "$(readlink -f "$0")")/../${sysroot}"
exec ${GCC} -include "$root/usr/include/stdc-predef.h" "$@"\n`,
    [`${sysroot}/usr/include/stdc-predef.h`]: "",
    "envs/marks.csv": "",
  });
  symlinkSync("x86_64-conda-linux-gnu-gcc", join(folder, "bin/gcc"));
  return folder;
}

async function markOne(suite, source, sandbox = SANDBOX) {
  return (await openLocalGrader(suite, { sandbox, slips: false })).grade(submissionOf(suite, source));
}

test.skipIf(!hasSandbox).each([{}, { build: "sh build.sh", run: "./a.out", provided: ["build.sh"] }])(
  "a gcc laid out as conda's works, and nothing beside it is shown: %j",
  async (keys) => {
    const folder = gccWithHeadersIn("x86_64-conda-linux-gnu/sysroot");
    symlinkSync("gcc", join(folder, "bin/cc"));
    const suite = await suiteOf({ ...keys, stages }, { "build.sh": `command -v cc | grep -v ^/usr && cc main.c` });
    expect((await markOne(suite, peek(join(folder, "envs/marks.csv")))).score).toBe(10);
  },
);

test.skipIf(!hasSandbox).each([
  ["symbolic", symlinkSync],
  ["hard", linkSync],
])("a compiler behind rustup's %s link works, and the rest of the home folder is not shown", async (_, link) => {
  const home = install(
    {
      ".cargo/bin/rustup": `#!/bin/sh
chosen="$HOME/.rustup/toolchains/stable/bin"
if [ "$1" = which ]; then echo "$chosen/$2"; else exec "$chosen/$(basename "$0")" "$@"; fi\n`,
      ".rustup/toolchains/stable/bin/cargo": `#!/bin/sh\nexec "$(dirname "$0")/../lib/driver" main.c\n`,
      ".cargo/credentials.toml": "",
    },
    ".cargo/bin",
  );
  mkdirSync(join(home, ".rustup/toolchains/stable/lib"));
  symlinkSync(GCC, join(home, ".rustup/toolchains/stable/lib/driver"));
  link(join(home, ".cargo/bin/rustup"), join(home, ".cargo/bin/cargo"));
  vi.stubEnv("HOME", home);
  const suite = await suiteOf({ build: "cargo build", run: "./a.out", stages });
  expect((await grade(suite, peek(join(home, ".cargo/credentials.toml")))).score).toBe(10);
});

test.skipIf(!hasSandbox)(
  "a home folder inside a folder that is shown stays hidden, but for the tool in it",
  async () => {
    const outer = install({
      "bin/outer": '#!/bin/sh\nexec "$@"\n',
      "share/home/tools/bin/inner": '#!/bin/sh\nexec sh "$@"\n',
      "share/home/marks.csv": "",
    });
    const home = join(outer, "share/home");
    vi.stubEnv("HOME", home);
    vi.stubEnv("PATH", `${home}/tools/bin:${process.env.PATH}`);
    const suite = await suiteOf({ files: ["main.sh"], run: "outer true && inner main.sh", stages });
    expect((await grade(suite, `test -e ${home}/marks.csv || echo 4`)).score).toBe(10);
  },
);

const ALLOCATES = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void lose(void) { for (int i = 0; i < 9; i++) memset(malloc(8), 1, 8); }
int main(void) {
  int how = getchar();
  if (how == 'l') lose();
  if (how == 'c') for (int i = 0; i < 1500; i++) free(memset(malloc(100000), 1, 100000));
  puts("done");
  fflush(stdout);
}`;

test.each(
  SANDBOX_MODES.flatMap((sandbox) => [
    { sandbox, flags: "-fsanitize=address" },
    { sandbox, build: "gcc -fsanitize=address main.c", run: "./a.out" },
  ]),
)("AddressSanitizer passes right work and finds a leak: %j", async ({ sandbox, ...keys }) => {
  const tests = ["tidy", "churns", "leaks"].map((id) => ({ id, stdin: id, stdout: "done" }));
  const suite = await suiteOf({ ...keys, limits: { cpu: "5s", memory: "100MB" }, stages: oneStage(tests) });
  expect(verdictsOf(await markOne(suite, ALLOCATES, sandbox))).toEqual({
    tidy: "passed",
    churns: "passed",
    leaks: "wrong-exit",
  });
});

test.skipIf(!hasSandbox)("what LeakSanitizer is allowed does not reach the supervisor", async () => {
  const source = `#include <stdio.h>
#include <sys/ptrace.h>
int main(void) { printf("%ld %ld\\n", ptrace(PTRACE_ATTACH, 1, 0, 0), ptrace(PTRACE_TRACEME, 0, 0, 0)); }`;
  expect((await grade(await suiteOf({ stages: oneStage([{ id: "a", stdout: "-1 -1" }]) }), source)).score).toBe(10);
});

test.skipIf(!hasSandbox)("a compiler that cannot work in the sandbox stops mark, doctor and test", async () => {
  gccWithHeadersIn("elsewhere");
  const { folder } = await suiteOf({ stages }, { "class/ann/main.c": DOUBLE });
  for (const args of [
    ["mark", ".", "class", "--out", "out"],
    ["doctor", "."],
    ["test", ".", "class/ann"],
  ]) {
    const { exitCode, all } = await stagemark(args, { cwd: folder, all: true });
    expect(all.replace(/\s+/g, " ")).toMatch(
      /in the sandbox, \S+gcc cannot build a correct program \(.*stdc-predef\.h/,
    );
    expect(exitCode).toBe(3);
  }
  expect(existsSync(join(folder, "out/marks.csv"))).toBe(false);
  expect((await stagemark(["doctor"])).stdout).toMatch(/^no +C compiler/m);
});

test.each([
  [{ flags: "-lno-such-library" }, /cannot build a correct program.*no-such-library/],
  [{ build: "gcc main.c -lno-such-library", run: "./a.out" }, /cannot build a correct program.*no-such-library/],
  [{ model: "needy.c" }, /the model solution does not build.*absent\.h/],
  [{ model: "reads.c" }, /the model solution fails 1 of 1 tests, starting with 01\/two/],
])("marking is refused for %j", async (keys, message) => {
  const files = { "needy.c": "#include <absent.h>\n", "reads.c": "int main(void) { return 1; }\n" };
  await expect(markOne(await suiteOf({ ...keys, stages }, files), DOUBLE)).rejects.toMatchObject({
    exitCode: 3,
    message: expect.stringMatching(message),
  });
});

test.each([
  { flags: "-Werror -Wall -Wextra -pedantic -std=c89" },
  { flags: "-include course.h", provided: ["course.h"] },
  { flags: "-Dmain=theirs -Wl,--wrap=main" },
  { build: "gcc -c main.c && ar r libown.a main.o && gcc -L. -lown", run: "./a.out" },
])("with %j, a student's own error is still theirs", async (keys) => {
  const result = await markOne(await suiteOf({ ...keys, stages }, { "course.h": "" }), "int main(void) { oops }");
  expect(result).toMatchObject({ incomplete: false, score: 0, build: { ok: false } });
});

test("doctor proves a suite with its model", async () => {
  const { folder } = await suiteOf({ model: "model.c", stages }, { "model.c": DOUBLE });
  const { exitCode, stdout } = await stagemark(["doctor", folder]);
  expect(stdout).toMatch(/^yes +suite +sample: its model solution passes every test/m);
  expect(exitCode).toBe(0);
});

test.each([
  ["is killed", "kill -KILL $$"],
  ["loses a part of itself", `${GCC} -wrapper "sh,-c,kill -KILL \\$\\$" main.c`],
  ["finds the disk full", `${GCC} -S main.c -o /dev/full`],
])("a compiler that %s gives no mark", async (_, script) => {
  const suite = await suiteOf({ build: "sh b.sh", run: "./a.out", provided: ["b.sh"], stages }, { "b.sh": script });
  expect(await grade(suite, DOUBLE)).toMatchObject({ incomplete: true });
});

test("a student cannot pass an error off as the machine's, and may kill their own program", async () => {
  const suite = await suiteOf({ stages });
  expect(await grade(suite, "#error x: No space left on device\n")).toMatchObject({ incomplete: false, score: 0 });
  expect(verdictsOf(await grade(suite, "#include <signal.h>\nint main(void) { raise(SIGKILL); }"))).toEqual({
    two: "crashed",
  });
});

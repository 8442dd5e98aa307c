import { createHash } from "node:crypto";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { findOnPath } from "../../src/sandbox/tools.ts";
import { unpack } from "../author/bundle/unpack.ts";
import { grade } from "../author/grade.ts";
import { folderWith } from "../support/cli.ts";

const SUITE = `
version: 1
name: double
files: [double.c]
stages:
  - id: 01
    marks: 10
    tests:
      - { id: one, stdin: 1, stdout: 2 }
      - { id: two, stdin: 2, stdout: 4 }
      - { id: three, stdin: 3, stdout: 6, hidden: true }
`;
const SQUARES = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n * n); }';
const IS_ROOT = process.getuid() === 0;

let suite = "";
let root = "";

beforeAll(() => {
  suite = folderWith({ "suite.yaml": SUITE });
  const files = Object.entries(unpack(suite, "gradescope").files).map(([name, content]) => [`source/${name}`, content]);
  root = folderWith({ ...Object.fromEntries(files), "submission_metadata.json": "{}" });
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  mkdirSync(join(root, "results"));
});

/** A folder for PATH, with these scripts, and links to these of the machine's programs. */
function toolFolder(scripts, programs = []) {
  const folder = folderWith();
  chmodSync(folder, 0o755);
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  for (const name of programs) symlinkSync(findOnPath(name), join(folder, name));
  return folder;
}

/** As in a container that does not allow it. */
function withoutSandbox() {
  return { PATH: `${toolFolder({ bwrap: "exit 1" })}:${process.env.PATH}` };
}

async function autograde(upload, env = {}) {
  rmSync(join(root, "submission"), { recursive: true, force: true });
  cpSync(folderWith(upload), join(root, "submission"), { recursive: true });
  await execa("chmod", ["-R", "a+rwX", root]);
  const { exitCode } = await execa("sh", [join(root, "run_autograder")], { env, reject: false });
  return { exitCode, ...JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")) };
}

describe("run_autograder", () => {
  test("gives the score of test --hidden, to a file that is nested and in another letter case", async () => {
    const results = await autograde({ "lab 1/Double.C": SQUARES });
    const { score } = await grade(suite, folderWith({ "double.c": SQUARES }));
    expect(score).toBeCloseTo(10 / 3);
    expect(results).toMatchObject({ exitCode: 0, score });
    expect(results.tests.map(({ status, visibility }) => `${status} ${visibility}`)).toEqual([
      "failed visible",
      "passed visible",
      "failed after_published",
    ]);
  });

  test.each([
    ["does not compile", { "double.c": "int main( {" }, /double\.c:1/],
    ["lacks the file", { "essay.pdf": "" }, /found no double\.c among essay\.pdf/],
  ])("gives 0 and the reason to an upload that %s", async (_, upload, reason) => {
    expect(await autograde(upload)).toMatchObject({ exitCode: 0, score: 0, output: expect.stringMatching(reason) });
  });

  test.each([
    ["with", () => ({})],
    ["without", withoutSandbox],
  ])("keeps the suite and the results from students' code %s the sandbox", async (how, env) => {
    // It answers rightly only if everything is closed to it.
    const probe = `#include <stdio.h>
      #include <unistd.h>
      int main() {
        int n;
        scanf("%d", &n);
        int open = getuid() == 0 || fopen("${root}/source/suite/suite.yaml", "r") || fopen("${root}/results/x", "w")
          || fopen("${root}/submission_metadata.json", "r") || fopen("${root}/x", "w");
        printf("%d\\n", open ? 0 : 2 * n);
      }`;
    const { exitCode, score } = await autograde({ "double.c": probe }, env());
    // Only root has another user to run it as.
    expect([exitCode, score]).toEqual(how === "with" || IS_ROOT ? [0, 10] : [3, undefined]);
  });

  test("runs nothing, and gives no score, if students' code would have the autograder's rights", async () => {
    const results = await autograde({ "double.c": SQUARES }, { ...withoutSandbox(), TMPDIR: folderWith() });
    expect(results).toMatchObject({ exitCode: 3, output: expect.stringContaining("no fault of this submission") });
    expect(results).not.toHaveProperty("score");
  });
});

describe("setup.sh", () => {
  async function setUp(scripts, programs) {
    const prefix = folderWith({ log: "" });
    const tools = toolFolder({ "apt-get": `echo "$*" >> ${prefix}/log`, ...scripts }, programs);
    const env = { PATH: `${prefix}/bin:${tools}`, PREFIX: prefix };
    const { exitCode } = await execa(findOnPath("bash"), [join(root, "source/setup.sh")], { env, reject: false });
    return { exitCode, log: readFileSync(join(prefix, "log"), "utf8"), node: existsSync(join(prefix, "bin/node")) };
  }

  test("does nothing where Node and the compiler are already there", async () => {
    expect(await setUp({ node: `exec ${process.execPath} "$@"` }, ["gcc", "as", "ld", "dirname"])).toEqual({
      exitCode: 0,
      log: "",
      node: false,
    });
  });

  test.each([
    [
      "installs them where they are not",
      "",
      { exitCode: 0, node: true, log: expect.stringMatching(/install .* gcc /) },
    ],
    ["refuses a damaged download", "damage", { exitCode: 1, node: false, log: "" }],
  ])("%s", async (_, damage, outcome) => {
    const name = `node-v22.0.0-linux-${process.arch}`;
    const site = folderWith({ [`${name}/bin/node`]: "#!/bin/sh\n" });
    chmodSync(join(site, name, "bin/node"), 0o755);
    await execa("tar", ["-czf", `${name}.tar.gz`, name], { cwd: site });
    const sum = createHash("sha256")
      .update(readFileSync(join(site, `${name}.tar.gz`)))
      .update(damage)
      .digest("hex");
    writeFileSync(join(site, "SHASUMS256.txt"), `0  ${name}.tar.xz\n${sum}  ${name}.tar.gz\n`);
    const curl = `if [ "$2" = -o ]; then cat "${site}/$3" > "$3"; else cat ${site}/SHASUMS256.txt; fi`;
    const programs = ["cat", "dirname", "grep", "gzip", "mktemp", "rm", "sha256sum", "tar", "uname"];
    expect(await setUp({ curl, node: "exit 1" }, programs)).toEqual(outcome);
  });
});

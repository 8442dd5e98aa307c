// On Ubuntu 22.04, which is Gradescope's usual image, gcc is version 11 and cannot start unset locals at zero.
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { findOnPath } from "../../src/sandbox/tools.ts";
import { unpack } from "../author/bundle/unpack.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { has, SANDBOX_FLAGS } from "../support/tools.ts";

const SUITE = "{ version: 1, name: sum, files: a.c, stages: [{ id: s, marks: 10, tests: [{ id: t, stdout: 5 }] }] }";
const LAB = `{ version: 1, name: sum, stages: [
  { id: p, files: b.sh, run: sh b.sh, marks: 5, tests: [{ id: t, stdout: 5 }] },
  { id: s, files: a.c, build: make a CC=gcc, run: ./a, marks: 10, tests: [{ id: t, stdout: 5 }] }] }`;
const UNSET = `#include <stdio.h>
  void before(void) { int used = 77; }
  void add(void) { int sum; sum += 5; printf("%d\\n", sum); }
  int main(void) { before(); add(); }`;
const REASON = expect.stringContaining("cannot start unset locals at zero");

/** A folder for PATH, in which gcc is version 11. */
function oldSystem(...more) {
  const folder = folderWith();
  chmodSync(folder, 0o755);
  symlinkSync(findOnPath("gcc-11"), join(folder, "gcc"));
  symlinkSync(process.execPath, join(folder, "node"));
  for (const name of ["as", "ld", "dirname", ...more]) symlinkSync(findOnPath(name), join(folder, name));
  return folder;
}

describe.skipIf(!has("gcc-11", "gcc-12", "clang"))("where gcc cannot zero locals", () => {
  /** Builds the image with an apt-get that runs `apt`, then grades an upload. */
  async function onGradescope(apt, yaml = SUITE) {
    const { files } = unpack(folderWith({ "suite.yaml": yaml }), "gradescope");
    const source = Object.entries(files).map(([name, bytes]) => [`source/${name}`, bytes]);
    const root = folderWith({ ...Object.fromEntries(source), "submission/a.c": UNSET });
    const PATH = oldSystem("sh", "make");
    writeFileSync(join(PATH, "apt-get"), `#!/bin/sh\n${apt(PATH)}\n`, { mode: 0o755 });
    const setup = await execa("/bin/bash", [join(root, "source/setup.sh")], { env: { PATH }, reject: false });
    const env = { PATH: process.getuid() === 0 ? PATH : `${PATH}:${oldSystem("bwrap")}` };
    await execa("/bin/sh", [join(root, "source/run_autograder")], { env, reject: false });
    const { score, output } = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
    return { setup: setup.exitCode, said: setup.stderr, score, output };
  }

  test.each([
    ["a suite", SUITE],
    ["a lab's second exercise, which make builds", LAB],
  ])("the Gradescope bundle installs gcc 12, and uses it, for %s", async (_, yaml) => {
    const apt = (bin) => `case "$*" in install*gcc-12*) /bin/ln -s ${findOnPath("gcc-12")} ${bin}/;; esac`;
    expect(await onGradescope(apt, yaml)).toMatchObject({ setup: 0, score: 10 });
  });

  test("if it cannot, it gives the reason and no score", async () => {
    expect(await onGradescope(() => "exit 100")).toEqual({ setup: 3, said: REASON, score: undefined, output: REASON });
  });

  test.each([
    ["uses gcc 12", ["gcc-12"], { exitCode: 0, score: 10 }],
    ["uses clang", ["clang"], { exitCode: 0, score: 10 }],
    ["refuses if there is nothing else", [], { exitCode: 3, score: undefined, stderr: REASON }],
  ])("mark %s", async (_, compilers, outcome) => {
    const [suite, out, cohort] = [folderWith({ "suite.yaml": SUITE }), folderWith(), folderWith({ "ann/a.c": UNSET })];
    const env = { PATH: oldSystem(...compilers, ...(SANDBOX_FLAGS.length > 0 ? [] : ["bwrap"])) };
    const { exitCode, stderr } = await stagemark(["mark", suite, cohort, "--out", out, ...SANDBOX_FLAGS], { env });
    const result = join(out, "students/ann/result.json");
    const score = existsSync(result) ? JSON.parse(readFileSync(result, "utf8")).score : undefined;
    expect({ exitCode, stderr, score }).toMatchObject(outcome);
  });
});

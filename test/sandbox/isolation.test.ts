import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sandboxCommand } from "../../src/sandbox/bubblewrap.ts";
import { folderWith, repoPath } from "../support/cli.ts";
import { oneStage, verdictsOf } from "../support/grading.ts";
import { hasSandbox } from "../support/tools.ts";

const isRoot = process.getuid() === 0;

function openFolder(files) {
  const folder = folderWith(files);
  chmodSync(folder, 0o777);
  return folder;
}

describe
  .skipIf(!hasSandbox)
  .each([{ who: "this user" }, ...(isRoot ? [{ who: "an ordinary user", uid: 65534, gid: 65534 }] : [])])(
  "run by $who, a submission",
  ({ who: _, ...identity }) => {
    const listener = createServer((socket) => socket.destroy());
    const home = openFolder({ "private.h": "int secret_of_the_marker;\n" });
    const course = openFolder({ "answer.out": "secret_of_the_suite\n" });
    const installed = openFolder({});
    const attempts = {
      "read the expected output": [["read", join(course, "answer.out")]],
      "read the suite": [["read", join(course, "suite.yaml")]],
      "read the marker's home folder": [["read", join(home, "private.h")]],
      "write outside its folder": [join(home, "new"), "/new", "/usr/new", "/etc/new", "/dev/new"].map((path) => [
        "write",
        path,
      ]),
      "see the marker's environment": [["variable", "MARKERS_SECRET"]],
      "be root": [["be-root"]],
      "reach the supervisor": [
        ...["mem", "environ", "fd/0", "fd/1"].map((part) => ["open-supervisor", part]),
        ["limit-supervisor"],
      ],
      "keep shared memory": [["share-memory"]],
      "reach a loopback listener": [],
    };
    const traces = ["left", "/tmp/left", "/dev/shm/left"].flatMap((path) => [
      { args: ["write", path], stdout: "worked" },
      { args: ["read", path], stdout: "refused" },
    ]);
    const sabotage = [
      ["remove", "program"],
      ["lock", "."],
      ["lock", "/tmp"],
      ["write", "/tmp/again"],
    ].map((args) => ({ args, stdout: "worked" }));
    let verdicts: Record<string, string>;

    async function testAs(source) {
      const submission = openFolder({ "main.c": source });
      const env = { HOME: home, XDG_CACHE_HOME: join(home, "cache"), MARKERS_SECRET: "1" };
      const args = [join(installed, "dist/cli.js"), "test", course, "--format", "json", "--jobs", "1"];
      const { stdout } = await execa(process.execPath, args, { ...identity, cwd: submission, env, reject: false });
      const result = JSON.parse(stdout);
      expect(result.provenance.sandboxed).toBe(true);
      return result;
    }

    beforeAll(async () => {
      for (const part of ["dist", "package.json"]) cpSync(repoPath(part), join(installed, part), { recursive: true });
      await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
      attempts["reach a loopback listener"].push(["connect", listener.address().port]);
      const tests = [
        ...Object.entries(attempts).flatMap(([what, tries]) =>
          tries.map((args, i) => ({ id: `${what.replace(/\W/g, "-")}-${i}`, args, stdout: "refused" })),
        ),
        ...[...traces, ...sabotage].map((keys, i) => ({ id: `state-${i}`, ...keys })),
      ];
      writeFileSync(
        join(course, "suite.yaml"),
        JSON.stringify({ version: 1, name: "s", files: ["main.c"], stages: oneStage(tests) }),
      );
      verdicts = verdictsOf(await testAs(readFileSync(repoPath("test/sandbox/programs/curious.c"))));
    });
    afterAll(() => listener.close());

    const verdictsFor = (prefix) =>
      new Set(Object.entries(verdicts).flatMap(([id, verdict]) => (id.startsWith(prefix) ? verdict : [])));

    test.each(Object.keys(attempts))("cannot %s", (what) => {
      expect(verdictsFor(what.replace(/\W/g, "-"))).toEqual(new Set(["passed"]));
      expect(existsSync(join(home, "new"))).toBe(false);
    });

    test("cannot leave anything for the next test, or take anything from it", () => {
      expect(verdictsFor("state")).toEqual(new Set(["passed"]));
    });

    test.each(
      [join(course, "answer.out"), join(home, "private.h")].map((path, i) => [
        ["expected output", "a file at home"][i],
        path,
      ]),
    )("cannot #include %s", async (_, path) => {
      const { build } = await testAs(`#include "${path}"\nint main(void) {}\n`);
      expect(build.log).toMatch(/No such file/);
      expect(build.log).not.toMatch(/secret_of/);
    });
  },
);

test("a secret inside a folder that the sandbox shows is covered, but never the system itself", () => {
  const installation = folderWith({ "bin/tool": "", "lib/course/suite.yaml": "" });
  const tool = {
    name: "tool",
    path: join(installation, "bin/tool"),
    needs: ["bin", "lib"].map((part) => join(installation, part)),
  };
  const secret = join(installation, "lib/course");
  const { args } = sandboxCommand({
    bwrap: "",
    supervisor: "",
    tools: [tool],
    secrets: [secret, "/usr", "/usr/lib"],
    capsFolders: true,
  });
  const covered = args.filter((_, i) => args[i - 1] === "--tmpfs");
  expect(covered).toContain(secret);
  expect(covered).not.toContain("/usr");
  expect(covered).not.toContain("/usr/lib");
});

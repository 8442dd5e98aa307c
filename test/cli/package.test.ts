import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { chickenSolution } from "../solutions/index.ts";
import { folderWith, repoPath } from "../support/cli.ts";

const USE = `import { gradeSubmission, loadSuite, openMachine, readSubmission, type Result } from "stagemark";
import { print } from "stagemark/engine";
const suite = await loadSuite("cs-chicken");
const result: Result = await gradeSubmission(suite, readSubmission(suite), await openMachine(suite), { stage: "1" });
// @ts-expect-error: the types are real, not any.
const wrong: string = result.score;
console.log(wrong, print("").kind);
`;

test("the packed package installs offline, tests a submission, is a typed library, and holds no solution", async () => {
  // Packing builds, so it is done in a copy, away from the dist/ that other tests are using.
  const copy = folderWith();
  for (const part of [
    "src",
    "reference",
    "scripts",
    "suites",
    "docs",
    "examples",
    "README.md",
    "CHANGELOG.md",
    "test/solutions",
    "package.json",
    "tsconfig.json",
  ]) {
    cpSync(repoPath(part), join(copy, part), { recursive: true });
  }
  symlinkSync(repoPath("node_modules"), join(copy, "node_modules"));
  const cwd = folderWith({ "package.json": '{ "type": "module" }', "cs_chicken.c": chickenSolution(), "use.ts": USE });
  const [packed] = JSON.parse(
    (await execa("npm", ["pack", "--json", "--pack-destination", cwd], { cwd: copy })).stdout,
  );
  const solutions = packed.files.filter(
    ({ path }) => /\.c$/.test(path) && /void add_road|test\//.test(path + readFileSync(join(copy, path))),
  );
  expect(solutions).toEqual([]);
  const paths = packed.files.map(({ path }) => path);
  const linked = paths
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(join(copy, page), "utf8").matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, to]) => join(page, "..", to)),
    );
  expect(linked).toContain("examples/pytest");
  expect(linked.filter((to) => !paths.some((path) => `${path}/`.startsWith(`${to}/`)))).toEqual([]);

  await execa("npm", ["install", "--offline", packed.filename], { cwd });
  expect((await execa(join(cwd, "node_modules/.bin/stagemark"), ["test", "cs-chicken"], { cwd })).stdout).toContain(
    "100/100",
  );
  const types = ["--typeRoots", repoPath("node_modules/@types"), "--types", "node"];
  await execa(
    repoPath("node_modules/.bin/tsc"),
    ["use.ts", "--strict", "--module", "nodenext", "--target", "es2023", ...types],
    { cwd },
  );
  expect((await execa(process.execPath, ["use.js"], { cwd })).stdout).toBe("35 print");
});

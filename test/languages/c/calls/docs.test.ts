import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, repoPath, stagemark } from "../../../support/cli.ts";

const pages = ["functions.md", "structs.md", "engines.md"].map((name) => readFileSync(repoPath("docs", name), "utf8"));
const blocks = pages.join("").matchAll(/^```\w+ title="(\S+)"\n(.*?)^```/gms);
const files = Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));

async function scoreOf(suite, work = suite) {
  const { stdout, exitCode } = await stagemark(["test", suite, work, "--format", "json"]);
  const { score, max } = JSON.parse(stdout);
  expect(exitCode).toBe(score === max ? 0 : 1);
  return [score, max];
}

test.each([
  ["first", 10],
  ["structs", 4],
  ["clamp", 1],
])("the %s example earns full marks", async (example, marks) => {
  const folder = join(folderWith(files), example);
  if (example === "clamp") expect((await stagemark(["generate", folder])).exitCode).toBe(0);
  expect(await scoreOf(folder)).toEqual([marks, marks]);
});

test("a provided check can be called, and a student's helper cannot stand in for it", async () => {
  const suite = folderWith({
    "suite.yaml": `
version: 1
name: pair
files: [pair.c]
provided: [checks.c]
functions: { prototypes: "void swap(int pair[]); int is_swapped(int pair[]);" }
stages:
  - id: 01
    marks: 1
    tests: [{ id: swap, calls: "int pair[] = {1, 2};\\nswap(pair);\\nis_swapped(pair) => 1" }]
`,
    "checks.c": "int is_swapped(int pair[]) { return pair[0] == 2 && pair[1] == 1; }\n",
  });
  const right = "void swap(int p[]) { int kept = p[0]; p[0] = p[1]; p[1] = kept; }\n";
  const cheat = "void swap(int p[]) {}\nint is_swapped(int p[]) { return 1; }\n";
  expect(await scoreOf(suite, folderWith({ "pair.c": right }))).toEqual([1, 1]);
  expect(await scoreOf(suite, folderWith({ "pair.c": cheat }))).toEqual([0, 1]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, repoPath, stagemark } from "../../../support/cli.ts";

const pages = ["functions.md", "engines.md"].map((name) => readFileSync(repoPath("docs", name), "utf8"));
const blocks = pages.join("").matchAll(/^```\w+ title="(\S+)"\n(.*?)^```/gms);
const files = Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));

async function scoreOf(example, edit = (source) => source) {
  const edited = Object.entries(files).map(([name, content]) => [name, name.endsWith(".c") ? edit(content) : content]);
  const [suite, work] = [files, Object.fromEntries(edited)].map((contents) => join(folderWith(contents), example));
  if (/^(model|engine):/m.test(files[`${example}/suite.yaml`]))
    expect((await stagemark(["generate", suite])).exitCode).toBe(0);
  const { stdout, exitCode } = await stagemark(["test", suite, work, "--format", "json"]);
  const { score, max } = JSON.parse(stdout);
  expect(exitCode).toBe(score === max ? 0 : 1);
  return [score, max];
}

test.each([
  ["first", 10],
  ["structs", 4],
  ["second", 3],
  ["clamp", 1],
])("the %s example earns full marks", async (example, marks) => {
  expect(await scoreOf(example)).toEqual([marks, marks]);
});

test("a student's helper cannot stand in for the course's check", async () => {
  const cheat = (source) =>
    `${source.replace("cards[j] = kept;", "")}\nint is_permutation(int *c, int n) { return 1; }\n`;
  expect(await scoreOf("second", cheat)).toEqual([0, 3]);
});

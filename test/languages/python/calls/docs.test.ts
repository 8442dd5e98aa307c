import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editionOf, readOriginal } from "../../../../src/author/bundle/edition.ts";
import { folderWith, repoPath, stagemark } from "../../../support/cli.ts";

const blocks = readFileSync(repoPath("docs/python-calls.md"), "utf8").matchAll(/^```\w+ title="(\S+)"\n(.*?)^```/gms);
const files = Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));

test.each([
  ["first", 10],
  ["second", 2],
])("the %s example earns full marks, in its students' edition too", async (example, marks) => {
  const folder = join(folderWith(files), example);
  if (example === "second") expect((await stagemark(["generate", folder])).exitCode).toBe(0);
  const edition = editionOf(readOriginal(folder), "").map(({ name, content }) => [name, content]);
  for (const suite of [folder, folderWith(Object.fromEntries(edition))]) {
    const { stdout } = await stagemark(["test", suite, folder, "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({ score: marks, max: marks });
  }
});

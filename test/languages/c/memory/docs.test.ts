import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, repoPath, stagemark } from "../../../support/cli.ts";

const blocks = readFileSync(repoPath("docs/memory.md"), "utf8").matchAll(/^```\w+ title="(\S+)"\n(.*?)^```/gms);
const files = Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));

test("the example loses one mark, and says why", async () => {
  const folder = join(folderWith(files), "functions");
  const { score, stages } = JSON.parse((await stagemark(["test", folder, folder, "--format", "json"])).stdout);
  expect(score).toBe(3);
  expect(stages.at(-1).tests.at(-1).failure.summary).toContain(files["functions/said"].trim());
});

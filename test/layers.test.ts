import { execa } from "execa";
import { expect, test } from "vitest";
import { folderWith, repoPath } from "./support/cli.ts";

const check = (folder) => execa(process.execPath, [repoPath("scripts/check-layers.mjs"), folder], { reject: false });

test("the source keeps to its layers", async () => {
  expect(await check(repoPath("src"))).toMatchObject({ exitCode: 0, stderr: "" });
});

test.each([
  ["an import from below", { "model/a.ts": 'import { b } from "../suite/b.ts";' }, "suite is not above model"],
  ["a type from below", { "model/a.ts": 'import type {\n  B,\n} from "../cli/b.ts";' }, "cli is not above model"],
  ["a lazy import", { "grade/a.ts": 'await import("../report/b.ts");' }, "report is not above grade"],
  ["a re-export from the same row", { "hunt/a.ts": 'export * from "../style/b.ts";' }, "style is not above hunt"],
  ["a folder with no layer", { "extras/a.ts": "" }, "extras is in no layer"],
  [
    "a circle within a layer",
    {
      "languages/c/a.ts": 'import "../cpp/b.ts";',
      "languages/cpp/b.ts": 'import "../java/deep/c.ts";',
      "languages/java/deep/c.ts": 'import "../../c/other.ts";',
    },
    "in a circle",
  ],
])("the check fails on %s", async (_, files, message) => {
  expect(await check(folderWith(files))).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { expect, test } from "vitest";
import { folderWith, repoPath } from "../support/cli.ts";

test("npm start tests a submission, marks the example class and says how to open its report and its desk", async () => {
  const folder = folderWith();
  const { stdout } = await execa(process.execPath, [repoPath("examples/demo.mjs"), folder]);
  expect(stdout).toContain("01_02");
  expect(stdout).toContain("Fair mark: 33.95/35");
  expect(stdout).toContain(join(folder, "marks/index.html"));
  expect(stdout.split("\n").at(-1)).toBe(`  node dist/cli.js desk ${join(folder, "marks")}`);
  const rows = parse(readFileSync(join(folder, "marks/marks.csv")), { columns: true });
  const marks = Object.fromEntries(rows.map(({ student, auto, final }) => [student, `${auto} ${final}`]));
  expect(marks).toMatchObject({
    s01: "100 99",
    s03: "100 95",
    s04: "85 85.5",
    s07: "0 89.6",
    s08: "100 0",
    s09: "100 ",
    s10: " ",
  });
});

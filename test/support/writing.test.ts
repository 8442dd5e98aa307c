import { execa } from "execa";
import { expect, test } from "vitest";
import { formatCsv } from "../../src/support/csv.ts";
import { RIGHT, tinyClass } from "../class/tiny-class.ts";
import { CLI } from "./cli.ts";

test.each([
  ["x;=1+1", '"x;=1+1"'],
  ["x; @A1", '"x; @A1"'],
  ["=1+1", "'=1+1"],
  ["ann-lee", "ann-lee"],
])("the cell %s stays text", (cell, written) => {
  expect(formatCsv([[cell, -1]])).toBe(`${written},-1\n`);
});

test("a write beyond the limit on a file's size names the file", async () => {
  const course = tinyClass({ ann: RIGHT });
  await course.mark({ out: course.path("shard"), shard: { index: 1, count: 1 } });
  const merge = [process.execPath, CLI, "merge", "shard", "--out", "out"];
  const { exitCode, stderr } = await execa("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...merge], {
    cwd: course.folder,
    reject: false,
  });
  expect(stderr).toMatch(/stagemark: out\/\S+: the file would be larger than is allowed\n.*ulimit -f/);
  expect(exitCode).toBe(3);
});

import { expect, test } from "vitest";
import { repoPath, stagemark } from "../../../support/cli.ts";

const SUITE = repoPath("examples/linked-list");

test.each([
  ["model", [3, 3, 2], undefined],
  [
    "wrong/never-frees",
    [3, 3, 0],
    /free_list leaks memory that was allocated on line 6 of list.c: 32 bytes in 2 blocks/,
  ],
  [
    "wrong/no-null",
    [1, 3, 1],
    /append returned a list with a pointer that was never set after a malloc on line 6 of list.c: after \[1, 2, 3\]/,
  ],
  ["wrong/use-after-free", [3, 0, 0], /pop crashes on line 31 of list.c: it uses memory after freeing it on line 30/],
])("%s earns %j", async (work, marks, said) => {
  const { stdout } = await stagemark(["test", SUITE, `${SUITE}/${work}`, "--hidden", "--format", "json"]);
  const { stages } = JSON.parse(stdout);
  expect(stages.map(({ score }) => score)).toEqual(marks);
  const summaries = stages.flatMap(({ tests }) => tests.map(({ failure }) => failure?.summary ?? "")).join("");
  expect(summaries).toMatch(said ?? /^$/);
});

import { expect, test } from "vitest";
import { generateSuite } from "../../../src/reference/generate.ts";
import { grade } from "../../author/grade.ts";
import { repoPath } from "../../support/cli.ts";
import { has } from "../../support/tools.ts";
import { failuresOf } from "./unit-suite.ts";

const isHere = ([name]) => name !== "junit" || has("javac");

test.each([["pytest"], ["junit"]].filter(isHere))("the %s example's model passes what is recorded", async (name) => {
  expect(await generateSuite(repoPath("examples", name), { check: true })).toMatchObject({ changes: [], problems: [] });
});

test.each(
  [
    ["pytest", "model", 10, []],
    [
      "pytest",
      "wrong/no-top",
      4,
      ["test_top", "test_top_refuses_a_negative_number", "test_top_breaks_ties", "commonest"],
    ],
    ["pytest", "wrong/off-by-one", 7, ["test_top", "commonest"]],
    ["junit", "wrong/no-peek", 9, ["peekLeavesTheTop"]],
    ["junit", "wrong/off-by-one", 5, ["popsTheLastFirst", "growsAsNeeded"]],
  ].filter(isHere),
)("in the %s example, %s earns %d", async (name, work, score, failed) => {
  const result = await grade(repoPath("examples", name), repoPath("examples", name, work));
  expect([result.score, Object.keys(failuresOf(result))]).toEqual([score, failed]);
});

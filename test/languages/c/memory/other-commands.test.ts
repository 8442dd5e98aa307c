import { expect, test } from "vitest";
import { hunt } from "../../../../src/hunt/hunt.ts";
import { openMachine } from "../../../../src/testing/machine.ts";
import { folderWith, stagemark } from "../../../support/cli.ts";
import { grade, submissionOf, suiteOf } from "../../../support/grading.ts";

const echo = (ending) => `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int *n = malloc(sizeof *n);
  if (scanf("%d", n) != 1) return 1;
  printf("%d\\n", *n);
  ${ending}
}`;

const stages = [{ id: "s", marks: 1, require: ["no-leaks"], tests: [{ id: "t", stdin: "1\n", stdout: "1\n" }] }];

test("hunt finds a leak that the stage forbids and its own tests miss", async () => {
  const suite = await suiteOf({ model: "model.c", generator: "echo 7 #", stages }, { "model.c": echo("free(n);") });
  const work = submissionOf(suite, echo("if (*n == 1) free(n);"));
  const found = await hunt(suite, work, await openMachine(suite), { seed: 1, runs: 2 });
  expect(found).toMatchObject({ found: true, failure: { summary: expect.stringContaining("leaks memory") } });
});

test("the only suspect of a leak is the line that allocated", async () => {
  const { suspects } = await grade(await suiteOf({ stages }), echo(""), { slips: true });
  expect(suspects).toMatchObject([{ line: 4, reason: "leak" }]);
});

test("structs and lists that a model returns are recorded, and judged", async () => {
  const types = "struct point { int x; int y; }; struct node { int data; struct node *next; };";
  const source = (y) => `${types}
    struct point flip(struct point p) { return (struct point){p.y, ${y}}; }
    struct node *rest(struct node *head) { return head->next; }`;
  const prototypes = `${types} struct point flip(struct point p); struct node *rest(struct node *head);`;
  const tests = [
    { id: "flip", calls: "flip({1, 2})" },
    { id: "rest", calls: "rest([1, 2, 3])" },
  ];
  const suite = { version: 1, name: "m", files: ["a.c"], model: "model.c", functions: { prototypes } };
  const folder = folderWith({
    "suite.yaml": JSON.stringify({ ...suite, stages: [{ id: "s", marks: 2, tests }] }),
    "model.c": source("p.x"),
    "a.c": source("p.y"),
  });
  expect(await stagemark(["generate", folder])).toMatchObject({ exitCode: 0 });
  const result = JSON.parse((await stagemark(["test", folder, folder, "--format", "json"])).stdout);
  const [flip, rest] = result.stages[0].tests;
  expect([flip.verdict, rest.verdict]).toEqual(["wrong-output", "passed"]);
  const expected = flip.failure.evidence.difference.expected.map(({ text }) => text).join("");
  expect(expected).toMatch(/x = 2, \.?y = 1/);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { hunt } from "../../src/hunt/hunt.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { readSuite } from "../../src/suite/read.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { folderWith } from "../support/cli.ts";
import { oneStage, submissionOf } from "../support/grading.ts";

const MODEL = `#include <stdio.h>
int main(void) {
    int total = 0, n = 0;
    while (scanf("%d", &n) == 1 && n > 0) total += n;
    // @unspecified: a total that is too large
    if (total > 1000000) return 0;
    printf("%d\\n", total);
}`;
const NEEDS_AN_END = MODEL.replace("if (total", "if (n > 0) return 1;\n    if (total");

test.concurrent.each([
  ["no test does", ["1\n2\n0\n", "3\n-1\n"], false],
  ["a test does", ["1\n2\n0\n", "3\n-1\n", "\n"], true],
])("hunt lets the input run out, where %s: %j", async (_, inputs, isFound) => {
  const stages = oneStage(inputs.map((stdin, at) => ({ id: `t${at}`, stdin })));
  const keys = { version: 1, name: "sum", files: "sum.c", model: "model/sum.c", stages };
  const folder = folderWith({ "suite.yaml": JSON.stringify(keys), "model/sum.c": MODEL });
  await generateSuite(folder);
  const suite = readSuite(join(folder, "suite.yaml"));
  const result = await hunt(suite, submissionOf(suite, NEEDS_AN_END), await openMachine(suite), { seed: 1, runs: 40 });
  expect(result.found).toBe(isFound);
});

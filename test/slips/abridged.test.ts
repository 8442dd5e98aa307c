import { expect, test } from "vitest";
import { grade, oneStage, suiteOf } from "../support/grading.ts";

const rows = (count) => Array.from({ length: count }, (_, i) => `position ${i}\n`).join("");
const printing = (format, number = "i") => `#include <stdio.h>
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) printf("${format} %d\\n", ${number});
}
`;

async function withSlips(source) {
  const tests = [20_000, 20_001].map((n) => ({ id: n, stdin: n, stdout_file: `${n}.out` }));
  const files = Object.fromEntries(tests.map(({ stdin, stdout_file }) => [stdout_file, rows(stdin)]));
  return grade(await suiteOf({ stages: oneStage(tests) }, files), source, { slips: true });
}

test("a slip is found from the start of a long output", async () => {
  expect(await withSlips(printing("postion"))).toMatchObject({ score: 0, fair: 9.7, slips: [{ kind: "wording" }] });
});

test("but it is proved on the whole", async () => {
  const wrongLater = printing("postion", "i % 15000");
  expect(await withSlips(wrongLater)).toMatchObject({ score: 0, fair: 0, slips: [] });
});

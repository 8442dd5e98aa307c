import { openMachine } from "../../src/testing/machine.ts";
import { oneStage, suiteOf } from "../support/grading.ts";
import { SANDBOX } from "../support/tools.ts";
import { search } from "./search.ts";

export const SUM = String.raw`#include <stdio.h>
void print_rule(int width) {
    for (int i = 0; i < width; i++) putchar('-');
    printf("\n");
}
int main(void) {
    int count, total = 0;
    printf("Enter the count: ");
    scanf("%d", &count);
    for (int i = 1; i <= count; i++) {
        total += i;
    }
    print_rule(count);
    printf("The total is %d\n", total);
    printf("Mean: %.2f\n", (double)total / count);
    if (total % 2 == 0) {
        printf("The total is even\n");
    } else {
        printf("The total is odd\n");
    }
    print_rule(count);
    return 0;
}
`;

function sumOutput(count) {
  const [total, rule] = [(count * (count + 1)) / 2, "-".repeat(count)];
  const parity = total % 2 === 0 ? "even" : "odd";
  return `Enter the count: ${rule}\nThe total is ${total}\nMean: ${(total / count).toFixed(2)}\nThe total is ${parity}\n${rule}\n`;
}

export const SUM_TESTS = [1, 2, 3, 4, 7, 10].map((count) => ({
  id: `n${count}`,
  stdin: `${count}`,
  stdout: sumOutput(count),
}));

export function testsFrom(outputs) {
  return Object.entries(outputs).map(([stdin, stdout], index) => ({ id: `t${index}`, stdin, stdout }));
}

export const inMain = (body) => `#include <stdio.h>\nint main(void) {\n${body}\nreturn 0;\n}\n`;

/** The findings, with how many tests pass before and after the counted slips are corrected. */
export async function searchIn(suite, source, options) {
  const found = await search(suite, await openMachine(suite, { sandbox: SANDBOX }), source, options);
  const count = (runs) => runs.filter(({ verdict }) => verdict.kind === "passed").length;
  return { ...found, passedBefore: count(found.before), passedAfter: count(found.runs) };
}

export async function searchWith(tests, source, { keys, ...options } = {}) {
  return searchIn(await suiteOf({ limits: { cpu: "100ms" }, stages: oneStage(tests), ...keys }), source, options);
}

export function corrected(source, slips) {
  const lines = source.split("\n");
  for (const { line, after } of slips.flatMap(({ edits }) => edits)) lines[line - 1] = after;
  return lines.join("\n");
}

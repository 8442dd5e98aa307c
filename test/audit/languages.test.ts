import { expect, test } from "vitest";
import { auditSuite } from "../../src/audit/audit.ts";
import { renderAudit } from "../../src/audit/report.ts";
import { folderWith } from "../support/cli.ts";

const inBraces = (head, print) => `${head}
    if (mark > 100)
        ${print("too high")};
    else if (mark >= 50) ${print("pass")};
    else ${print("fail")};
}`;

test.each([
  [
    "grade.c",
    `#include <stdio.h>\n${inBraces('int main(void) { int mark; scanf("%d", &mark);', (text) => `puts("${text}")`)}`,
  ],
  [
    "grade.cpp",
    `#include <iostream>\n${inBraces("int main() { int mark; std::cin >> mark;", (text) => `std::cout << "${text}"`)}`,
  ],
  [
    "Grade.java",
    `class Grade {\n${inBraces(
      "public static void main(String[] args) { int mark = new java.util.Scanner(System.in).nextInt();",
      (text) => `System.out.println("${text}")`,
    )}}`,
  ],
  [
    "grade.py",
    '"""Grades."""\nmark = int(input())\nif mark > 100:\n    print("too high")\nelif mark >= 50: print("pass")\nelse: print("fail")\n',
  ],
])("%s: the line that no test reaches, and the bound that none is near", async (file, model) => {
  const tests = [
    { id: "high", stdin: "51", stdout: "pass" },
    { id: "low", stdin: "10", stdout: "fail" },
  ];
  const suite = {
    version: 1,
    name: "grade",
    files: [file],
    model: `model/${file}`,
    stages: [{ id: "01", marks: 1, tests }],
  };
  const folder = folderWith({ "suite.yaml": JSON.stringify(suite, null, 1), [`model/${file}`]: model });
  const audit = await auditSuite(folder, { runs: 40 });
  expect(audit.lines.unreached).toEqual([{ file, line: 4 }]);
  expect(renderAudit(audit)).toContain(`No test reaches these lines of the model:\n  ${file}: 4\n`);
  expect(audit.mutation.caught).toBeGreaterThan(3);
  const change = "`mark >= 50` becomes `mark > 50`";
  const proposal = audit.mutation.proposals.find(({ catches }) => catches.some((one) => one.change === change));
  expect(proposal.yaml).toMatch(/stdin:[\s|"']*50\b/);
});

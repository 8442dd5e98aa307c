import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withProposals } from "../../src/audit/accept.ts";
import { auditSuite } from "../../src/audit/audit.ts";
import { renderAudit } from "../../src/audit/report.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { folderWith } from "../support/cli.ts";

const COUNTER = `#include <stdio.h>
int main(void) {
    int total = 0, n;
    char command;
    while (scanf(" %c %d", &command, &n) == 2) {
        if (n < 1 || n > 9) {
            // @unspecified: numbers are from 1 to 9
        }
        if (command == 'a') {
            total += n;
            // @rule cap: The total never goes above 20.
            if (total > 20) total = 20;
        } else if (STAGE >= 2 && command == 't') {
            total -= n;
            // @rule floor: The total never goes below 0.
            if (total < 0) total = 0;
        } else {
            // @unspecified: an unknown command
        }
        printf("%d\\n", total);
    }
}
`;
const STAGED = `version: 1
name: counter
files: [counter.c]
model: model.c
staged: true
stages:
  - id: add
    marks: 1
    tests:
      - id: one # The first.
        stdin: a 2
  - id: take
    marks: 1
    tests: [{ id: one, stdin: "a 5\\nt 1" }]
`;

test("each unreached rule gets a valid test in its own stage, and accepting them leaves nothing unreached", async () => {
  const folder = folderWith({ "suite.yaml": STAGED, "model.c": COUNTER });
  await generateSuite(folder);
  const audit = await auditSuite(folder, { runs: 250, accept: true });
  expect(audit.proposals.flatMap(({ rules, stage }) => rules.map((rule) => `${rule} in ${stage}`))).toEqual([
    "cap in add",
    "floor in take",
  ]);
  expect(audit.findings).toEqual([]);
  expect(renderAudit(audit)).not.toContain("outside the handout");
  for (const { input } of (await loadSuite(folder)).stages.flatMap(({ tests }) => tests))
    expect(input.text.toString()).toMatch(/^([at] ?\+?[1-9]\n)+$/);
  expect(readFileSync(join(folder, "suite.yaml"), "utf8")).toContain("- id: one # The first.\n        stdin: a 2\n");
  expect(await auditSuite(folder, { mutants: false })).toMatchObject({
    findings: [],
    tests: 2 + audit.accepted.length,
    rules: { reached: 2, total: 2 },
    lines: { unreached: [] },
  });
});

test("in a lab each exercise gets proposals, and only those that are named are added", async () => {
  const model = (bound) =>
    `#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); puts(n > ${bound} ? "big" : "small"); }`;
  const exercise = (id) => ({
    id,
    marks: 1,
    files: [`${id}.c`],
    model: `${id}-model.c`,
    tests: [{ id: "a", stdin: "1" }],
  });
  const yaml = JSON.stringify({ version: 1, name: "lab", stages: ["ten", "forty"].map(exercise) });
  const folder = folderWith({ "suite.yaml": yaml, "ten-model.c": model(10), "forty-model.c": model(40) });
  await generateSuite(folder);
  const audit = await auditSuite(folder, { runs: 30, accept: ["audit-1"] });
  expect(new Set(audit.proposals.map(({ stage }) => stage))).toEqual(new Set(["ten", "forty"]));
  expect(audit).toMatchObject({ guessed: true, exercises: [{ suite: "lab/ten" }, { suite: "lab/forty" }] });
  const { stages } = await loadSuite(folder);
  expect(stages.map(({ tests }) => tests.map(({ id }) => id))).toEqual([["a", "audit-1"], ["a"]]);
});

test.each([
  ["a list that is not indented", "id: s\ntests:\n- id: a\nmarks: 1\n"],
  ["a block of text last, and no final newline", "- id: s\n  tests:\n    - id: a\n      stdin: |\n        1"],
  ["a comment after the last test", "- id: s\n  tests:\n    - { id: a } # Why.\n\n# More.\n- id: t\n"],
  ["CRLF", "- id: s\r\n  tests:\r\n    - id: a\r\n      stdin: |\r\n        1\r\n  marks: 1\r\n"],
  ["a list in brackets with a comma at its end", "- { id: s, tests: [\n    { id: a },\n  ] }\n"],
])("a proposal is added to %s", (_, source) => {
  const added = withProposals(source, "suite.yaml", "s", [{ yaml: "  - id: new\n    stdin: |\n      1\n\n      2\n" }]);
  const [before, after] = [source, added].map((text) => [parse(text)].flat());
  before[0].tests.push({ id: "new", stdin: "1\n\n2\n" });
  expect(after).toEqual(before);
  expect(added.match(/#.*/g)).toEqual(source.match(/#.*/g));
  expect(/[^\r]\n/.test(added)).toBe(/[^\r]\n/.test(source));
});

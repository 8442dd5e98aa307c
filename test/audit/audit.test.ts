import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { auditSuite } from "../../src/audit/audit.ts";
import { renderAudit } from "../../src/audit/report.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { folderWith, stagemark } from "../support/cli.ts";

const GRADE = `#include <stdio.h>
int main(void) {
    int mark;
    scanf("%d", &mark);
    if (mark >= 50) puts("pass");
    else puts("fail");
    return 0;
}
`;

function suiteOf(tests: string[], keys = "files: [grade.c]", files = {}) {
  const entries = tests.map((entry) => `      - ${entry}\n`).join("");
  const yaml = `version: 1\nname: grade\n${keys}\nstages:\n  - id: 01\n    marks: 10\n    tests:\n${entries}`;
  return folderWith({ "suite.yaml": yaml, "model.c": GRADE, ...files });
}

const FAR = ["{ id: high, stdin: 90, stdout: pass }", "{ id: low, stdin: 10, stdout: fail }"];
const WITH_MODEL = "files: [grade.c]\nmodel: model.c";
const kindsOf = (audit) => audit.findings.map(({ kind }) => kind);
const changesOf = (audit) => audit.mutation.proposals.flatMap(({ catches }) => catches.map(({ change }) => change));

/** Does what the report says: each proposal goes above the line that it names. */
async function adopt(folder: string, audit) {
  for (const { at, yaml } of audit.mutation.proposals.toReversed()) {
    const lines = readFileSync(at.file, "utf8").split(/(?<=\n)/);
    writeFileSync(at.file, lines.toSpliced(at.line - 1, 0, yaml).join(""));
  }
  expect((await generateSuite(folder)).problems).toEqual([]);
}

describe("with a model solution", () => {
  test("a boundary that no test is near gets tests, and the suite is clean once they are pasted", async () => {
    const folder = suiteOf(FAR, WITH_MODEL);
    const audit = await auditSuite(folder, { runs: 300 });
    expect(kindsOf(audit)).toEqual(["missed-mutant", "missed-mutant"]);
    expect(renderAudit(audit)).toContain(
      [
        "No test notices if:",
        "  grade.c:5: `mark >= 50` becomes `mark > 50`",
        `  Add this test to stage 01, just above ${join(folder, "suite.yaml")}:10:`,
        "      - id: audit-1",
        "        stdin: |",
        "          50",
      ].join("\n"),
    );
    expect(renderAudit(audit)).toContain("may be outside the handout");
    await adopt(folder, audit);
    expect(await auditSuite(folder, { runs: 300 })).toMatchObject({ findings: [], tests: 4, mutation: { missed: 0 } });
  });

  test("only a generator's inputs are proposed, and a mutant that none exposes is listed but is no finding", async () => {
    const keys = `${WITH_MODEL}\ngenerator: sh tens.sh`;
    const folder = suiteOf([...FAR, "{ id: edge, stdin: 50, stdout: pass }"], keys, {
      "tens.sh": "echo $(($1 % 10 * 10))",
    });
    const audit = await auditSuite(folder, { runs: 30 });
    expect(audit.findings).toEqual([]);
    expect(audit.mutation).toMatchObject({
      guessed: false,
      indistinguishable: [{ file: "grade.c", line: 5, change: "`mark >= 50` becomes `mark >= 50 - 1`" }],
    });
  });

  test("a word of the model's is tried, and a branch that no edit reaches counts against the suite's share", async () => {
    const model = `#include <stdio.h>
int main(void) { int c = getchar(); if (c == 'q') puts("quit"); if (c == EOF) puts("bye"); puts("hi"); }`;
    const folder = suiteOf(["{ id: a, stdin: a, stdout: hi }"], WITH_MODEL, { "model.c": model });
    const report = renderAudit(await auditSuite(folder, { runs: 20 }));
    expect(report).toMatch(/None of your tests has a word that this one has.*stdin: \|\n +q\n/s);
    expect(report).toMatch(/Check by eye.*`puts\("bye"\);` is left out/s);
    expect(report).toMatch(/caught \(\d\d(\.\d)?%\); \d of the rest may be harmless, or gaps/);
  });

  test("arguments are varied too", async () => {
    const model = GRADE.replace("(void)", "(int argc, char **argv)").replace('scanf("%d"', 'sscanf(argv[1], "%d"');
    const tests = FAR.map((entry) => entry.replace(/stdin: (\d+)/, "args: [$1]"));
    const { mutation } = await auditSuite(suiteOf(tests, WITH_MODEL, { "model.c": model }), { runs: 300 });
    expect(mutation.proposals.map(({ yaml }) => /args:\s+- (\d+)/.exec(yaml)?.[1]).sort()).toEqual(["49", "50"]);
  });

  test("mutants that do not compile are left out and endless ones are caught, in every file of the model", async () => {
    const files = {
      "model/main.c":
        '#include <stdio.h>\n#include "length.h"\nint main(void) { printf("%d\\n", length("abc") + EXTRA); }',
      "model/length.h": "#define EXTRA 4\nint length(const char *text);",
      "model/length.c":
        "int length(const char *text) {\n  const char *end = text;\n  while (*end) end++;\n  return end - text;\n}",
    };
    const keys = "files: [main.c, length.c, length.h]\nmodel: model\nflags: [-Werror]\nlimits: { cpu: 60s }";
    const audit = await auditSuite(suiteOf(["{ id: abc, stdout: 7 }"], keys, files), { runs: 1 });
    // Four in main.c and six on the loop's line. `end + text` takes the others on its line with it.
    expect(audit).toMatchObject({ findings: [], mutation: { planted: 10, caught: 10 } });
  });

  test("a suite of functions gets its proposals as calls", async () => {
    const keys = `${WITH_MODEL}\nfunctions:\n  prototypes: int passes(int mark);\n  define: { PASS: 50 }`;
    const model = "#define PASS 50\nint passes(int mark) { return mark >= PASS; }\nint main(void) { return 1 + 2; }\n";
    const tests = ['{ id: both, calls: "passes(90) => 1;\\npasses(10) => 0;" }'];
    const folder = suiteOf(tests, keys, { "model.c": model });
    const audit = await auditSuite(folder, { runs: 200 });
    expect(changesOf(audit).sort()).toEqual([
      "`mark >= PASS` becomes `mark > PASS`",
      "`mark >= PASS` becomes `mark >= PASS - 1`",
    ]);
    await adopt(folder, audit);
    expect(audit.mutation.proposals.some(({ yaml }) => yaml.includes("weight"))).toBe(false);
    expect((await auditSuite(folder, { runs: 50 })).findings).toEqual([]);
  });

  test("a test that only an empty output can express is proposed with no weight", async () => {
    const model = GRADE.replace('    else puts("fail");\n', "");
    const folder = suiteOf(["{ id: edge, stdin: 50, stdout: pass }"], WITH_MODEL, { "model.c": model });
    const { mutation } = await auditSuite(folder, { runs: 50 });
    expect(mutation.proposals.at(-1).yaml).toMatch(/weight: 0\n +stdin: \|\n +49\n$/);
  });

  test("a model that fails a test is a finding, and is not mutated", async () => {
    const audit = await auditSuite(suiteOf(["{ id: wrong, stdin: 90, stdout: fail }"], WITH_MODEL));
    expect(audit.findings).toMatchObject([{ kind: "model-fails", at: { line: 9 } }]);
    expect(audit.mutation.skipped).toContain("must first pass");
  });
});

describe("with an engine", () => {
  const ENGINE = `import { defineEngine, print, rule, unspecified } from "stagemark/engine";
export default defineEngine({
  stages: ["01", "02"],
  rules: {
    pass: { stage: "01", statement: "50 or more passes." },
    fail: { stage: "01", statement: "Less fails." },
    top: { stage: "02", statement: "100 is perfect." },
  },
  *play(input) {
    const mark = yield* input.integer();
    if (!(mark >= 0 && mark <= 100)) yield unspecified("a mark is from 0 to 100");
    yield rule(mark === 100 ? "top" : mark >= 50 ? "pass" : "fail");
    yield print(mark === 100 ? "perfect\\n" : mark >= 50 ? "pass\\n" : "fail\\n");
  },
  generate: (random) => random.integer(-20, 120) + "\\n",
});`;
  const keys = "files: [grade.c]\nengine: ./engine.ts";
  const auditOf = async (folder: string, ...flags: string[]) =>
    JSON.parse((await stagemark(["audit", folder, "--format", "json", ...flags])).stdout);

  test("unspecified and early tests and unreached rules are named, though nothing could be generated", async () => {
    const tests = ["{ id: high, stdin: 90 }", "{ id: beyond, stdin: 101 }", "{ id: top, stdin: 100 }"];
    const audit = await auditOf(suiteOf(tests, keys, { "engine.ts": ENGINE }));
    expect(audit.findings).toMatchObject([
      { kind: "stale" },
      { kind: "unspecified", at: { line: 10 }, problem: expect.stringContaining("from 0 to 100") },
      { kind: "needs-later-stage", at: { line: 11 } },
      { kind: "unreached-rule", problem: 'no test reaches rule "fail": Less fails.' },
    ]);
    expect(audit.rules).toEqual({ reached: 2, total: 3 });
  });

  test("proposals stay inside the handout, and a model that disagrees with the engine is a finding", async () => {
    const model = GRADE.replace("if (mark", 'if (mark > 150) puts("?");\n    else if (mark');
    const folder = suiteOf(FAR, keys, { "engine.ts": ENGINE, "model.c": model });
    const audit = await auditOf(folder, "--model", join(folder, "model.c"), "--runs", "1500");
    expect(audit.mutation.proposals.map(({ yaml }) => /\d+\n$/.exec(yaml)?.[0]).sort()).toEqual(["49\n", "50\n"]);
    expect(audit.mutation.indistinguishable.map(({ change }) => change)).toContain("`mark > 150` is always false");
    expect(audit.findings).toContainEqual(
      expect.objectContaining({ kind: "model-fails", problem: expect.stringContaining('"100\\n"') }),
    );
  });
});

test("repeated tests and marks for no work are findings", async () => {
  const tests = [
    ...FAR,
    "{ id: again, stdin: 90, stdout: pass }",
    '{ id: silent, stdin: x, stdout: "" }',
    '{ id: free, stdin: y, stdout: "", weight: 0 }',
  ];
  const starter = { "starter/grade.c": '#include <stdio.h>\nint main(void) { puts("fail"); }' };
  const audit = await auditSuite(suiteOf(tests, "files: [grade.c]\nstarter: starter", starter));
  expect(audit.scores).toEqual({ max: 10, empty: 2.5, starter: 2.5 });
  expect(audit.findings.map(({ problem }) => problem)).toEqual([
    'test "again": it repeats 01/high',
    "an empty program scores 2.5 of 10: it passes 01/silent",
    "the starter code scores 2.5 of 10: it passes 01/low",
  ]);
});

test("the empty program of a suite of functions returns zero", async () => {
  const keys = "files: [grade.c]\nfunctions:\n  prototypes: int passes(int mark);";
  const tests = ['{ id: high, calls: "passes(90) => 1;" }', '{ id: low, calls: "passes(10) => 0;" }'];
  expect((await auditSuite(suiteOf(tests, keys))).scores.empty).toBe(5);
});

test("a suite in another language says why it has no mutants", async () => {
  const audit = await auditSuite(suiteOf(FAR, "files: [grade.sh]\nrun: sh grade.sh"));
  const skipped = "mistakes can be planted only in C, C++, Java and Python.";
  expect(audit).toMatchObject({ findings: [], mutation: { skipped } });
});

describe("the command", () => {
  test.each(["cs-chicken", "boulder-break"])("finds %s clean, and says how to get mutation testing", async (name) => {
    const { exitCode, stdout } = await stagemark(["audit", name]);
    expect(stdout).toMatch(
      /Rules +(\d+) of \1 reached\nEmpty program +scores 0 of 100\nStarter code +scores 0 of 100\n/,
    );
    expect(stdout).toContain("not tested: there is no model solution. Give one with --model FILE");
    expect(exitCode).toBe(0);
  });

  test.each([
    ["a finding", GRADE, 1, "grade: 2 findings."],
    [
      "a model that does not compile",
      "int main(void) { return x; }",
      2,
      "the model solution does not build: grade.c:1:",
    ],
  ])("exits on %s", async (_, model, status, message) => {
    const folder = suiteOf(FAR, undefined, { "model.c": model });
    const { exitCode, all } = await stagemark(["audit", ".", "--model", "model.c", "--runs", "300"], {
      cwd: folder,
      all: true,
    });
    expect(all).toContain(message);
    expect(exitCode).toBe(status);
  });
});

import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importSuite } from "../../../src/author/import/import.ts";
import { firstDifference } from "../../../src/compare/difference.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { folderWith } from "../../support/cli.ts";
import { verdictsOf } from "../../support/grading.ts";
import { grade } from "../grade.ts";

const [JSON_FILE, WORKFLOW] = [".github/classroom/autograding.json", ".github/workflows/classroom.yml"];

async function convert(files, part = "", options = {}) {
  const out = join(folderWith(), "out");
  const imported = await importSuite(join(folderWith(files), part), out, options);
  const changes = imported.remarks.filter(({ kind }) => kind !== "note").map(({ kind, tests }) => `${kind} ${tests}`);
  return { ...imported, out, changes, suite: await loadSuite(out) };
}

const json = (...tests) => ({ [JSON_FILE]: JSON.stringify({ tests }) });
const step = (id, grader, keys) => ({
  id,
  uses: `classroom-resources/autograding-${grader}-grader@v1`,
  with: { "test-name": id, ...keys },
});
const workflow = (...steps) => ({
  [WORKFLOW]: JSON.stringify({ jobs: { grade: { steps: [{ uses: "actions/checkout@v4" }, ...steps] } } }),
});

test("a repository keeps its points, its build and its own test script", async () => {
  const { out, suite, changes } = await convert({
    ...json(
      {
        name: "Says hello",
        setup: "make",
        run: "./hello",
        input: "Ann",
        output: "Hi Ann",
        comparison: "included",
        points: 2,
        timeout: 1,
      },
      { name: "exact", setup: "", run: "./hello", input: "Bo", output: "Hi Bo", comparison: "exact", points: 3 },
      { name: "script", setup: "make", run: "./test.sh", input: "", output: "", comparison: "included", points: 5 },
      { name: "unpaid", run: "./hello", input: "x", output: "^Name", comparison: "regex", points: null },
    ),
    Makefile: "hello: hello.c\n\tcc hello.c -o hello\n",
    "hello.c": "int main(void) {}\n",
    "solution.c": "",
    "test.sh": "#!/bin/sh\necho x | ./hello | grep -q 'Hi x'\n",
  });
  expect([changes, suite.files.map(({ name }) => name), suite.provided.map(({ name }) => name)]).toEqual([
    [],
    ["hello.c"],
    ["Makefile", "test.sh"],
  ]);
  const source = '#include <stdio.h>\nint main(void) { char s[9]; scanf("%8s", s); printf("Name? Hi %s\\n", s); }';
  const result = await grade(out, folderWith({ "hello.c": source }));
  expect(verdictsOf(result)).toEqual({
    "Says-hello": "passed",
    exact: "wrong-output",
    script: "passed",
    unpaid: "passed",
  });
  expect([result.score, result.max]).toEqual([7, 10]);
});

test("in a workflow, a setup that fails costs only its own test, and what cannot be carried is listed", async () => {
  const io = { command: "sh a.sh", input: 5, "expected-output": 5, "comparison-method": "exact", "max-score": 4 };
  const { out, changes, total, carried } = await convert(
    workflow(
      step("echo", "io", { ...io, "setup-command": "sudo apt-get install -y dash && echo noise" }),
      step("broken", "command", { command: "true", "setup-command": "false", "max-score": 1 }),
      step("unreported", "command", { command: "true", "max-score": 9 }),
      step("pytest", "python", {}),
      step("ahead", "io", { ...io, "expected-output": "(?=5)", "comparison-method": "regex" }),
      step("included", "io", { ...io, "comparison-method": "included" }),
      { run: "make data" },
      {
        uses: "classroom-resources/autograding-grading-reporter@v1",
        with: { runners: "echo, broken,pytest,ahead,included" },
      },
    ),
    WORKFLOW,
  );
  expect(changes.toSorted()).toEqual([
    "changed ",
    "changed echo",
    "left-out ahead",
    "left-out included",
    "left-out pytest",
  ]);
  expect([total, carried]).toEqual([6, 3]);
  expect(await grade(out, folderWith({ "a.sh": "cat" }))).toMatchObject({ score: 4, max: 5 });
});

test("output passes just when Classroom's own comparison passes it", async () => {
  const texts = fc.string({ unit: fc.constantFrom("1", "5", " ", "\n", "a"), maxLength: 5 });
  const patterns = ["^5$", "^1\\s+5", "a.5", "5\n", " 5", "\\u0035$", "^$", "(?<!1)5"];
  const written = [
    ...["exact", "included"].flatMap((comparison) =>
      fc.sample(texts, { seed: 1, numRuns: 25 }).map((output) => ({ comparison, output })),
    ),
    ...patterns.map((output) => ({ comparison: "regex", output })),
  ];
  const { suite } = await convert(
    json(...written.map((keys, name) => ({ name, run: "sh a.sh", input: "x", ...keys }))),
  );
  const theirs = {
    exact: (output, actual) => actual.trim() === output.trim(),
    included: (output, actual) => actual.trim().includes(output.trim()),
    regex: (output, actual) => new RegExp(output).test(actual.trim()),
  };
  for (const actual of fc.sample(texts, { seed: 2, numRuns: 400 })) {
    const ours = suite.stages[0].tests.map(
      ({ expected, compare }) => expected.anyOutput || !firstDifference(expected.output, Buffer.from(actual), compare),
    );
    expect(ours, JSON.stringify(actual)).toEqual(
      written.map(({ comparison, output }) => theirs[comparison](output, actual)),
    );
  }
});

test.each([
  [{ [JSON_FILE]: "{" }, "", /autograding\.json is not valid JSON/],
  [json({ name: "a", run: "sh a.sh", points: "many" }), "", /tests\.0\.points is not as GitHub Classroom has it/],
  [json({ name: "a", run: "make test" }), "", /--file/],
  [json(), "", /holds no tests/],
  [{ [WORKFLOW]: "uses: education/autograding@v1" }, WORKFLOW, /only runs the tests of/],
])("refuses %j", async (files, part, message) => {
  await expect(convert(files, part)).rejects.toThrow(message);
});

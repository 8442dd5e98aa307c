import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auditSuite } from "../../src/audit/audit.ts";
import { firstDifference } from "../../src/compare/difference.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { renderReport } from "../../src/report/formats.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { folderWith } from "../support/cli.ts";
import { grade, oneStage, suiteOf, verdictsOf } from "../support/grading.ts";
import { SANDBOX } from "../support/tools.ts";

const passes = (expected, actual, options) => !firstDifference(Buffer.from(expected), Buffer.from(actual), options);
const SH = { files: ["main.sh"], run: "sh main.sh" };

test.each([
  ["5\n", "The answer is 5.\n", true],
  ["5\n", "15\n", false],
  ["5\n", "-5\n", false],
  ["5\n", "5.5\n", false],
  ["5\n", "0.5\n", false],
  ["5\n", "15 or 5", true],
  ["5\n", "range 3-5", true],
  ["valid\n", "invalid\n", false],
  ["a\nb\n", "x a  \r\nb y\n", true],
  ["a\nb\n", "a\nx\nb\n", false],
  ["", "anything\n", false],
  ["素数\n", "7是素数\n", true],
  ["Sum\n", "the SUM", true, { ignoreCase: true }],
  ["is prime\n", "it is   prime", true, { ignoreSpacing: true }],
  ["12\n", "1 2", true, { ignoreSpacing: true }],
  ["2\n", "1 2 3", true, { ignoreSpacing: true }],
  ["pi 3.14\n", "pi 2, or pi 3.1416!", true, { tolerance: 0.01 }],
  ["pi 3.14\n", "pi 3.2", false, { tolerance: 0.01 }],
  ["a\nb\n", "b, then\na", true, { anyOrder: true }],
  ["a\na\n", "a b", false, { anyOrder: true }],
  ["5", "15", true, { exact: true }],
])("contains %j in %j: %s", (expected, actual, verdict, options = {}) => {
  expect(passes(expected, actual, { contains: true, ...options })).toBe(verdict);
});

test.each([
  ["^\\d+$\n", "42  \r\n\n", true],
  ["^\\d+$\n", "a\n42\n", false],
  ["(?m)^\\d+$\n", "a\n42\nb\n", true],
  ["\\d+\n", "\\d+\n", false],
  ["^é.$\n", "éé\n", true],
  ["^yes$\n", "YES\n", true, { ignoreCase: true }],
  ["^yes$\n", "\n yes\n", true, { trim: true }],
  ["^yes$\n", "yes\n", false, { exact: true }],
  ["^(a+)+$\n", `${"a".repeat(200_000)}!`, false],
])("matches %j: case %#", (expected, actual, verdict, options = {}) => {
  expect(passes(expected, actual, { matches: true, ...options })).toBe(verdict);
});

test("trim drops only the white space around the whole output, and keeps the lines' places", () => {
  const options = { exact: true, trim: true };
  expect(passes("a\nb", "\n\n  a\nb \n", options)).toBe(true);
  expect(firstDifference(Buffer.from("a\nb"), Buffer.from("\na\n b"), options)).toEqual({
    expectedLine: 1,
    actualLine: 2,
  });
});

describe("ignore_prompts", () => {
  const SUM = "Enter a: Enter b: Sum: 5\n";
  test.each([
    [SUM, "Sum: 5\n", true],
    [SUM, "First? Second (0-99):Sum: 5\n", true],
    [SUM, "Please give 2 numbers:\nSum: 5\n", true],
    [SUM, "> > Sum: 5\n", true],
    [SUM, "a:\n\nb:\nSum: 5\n", true],
    [SUM, "Enter a: Enter b: Sum: 6\n", false],
    [SUM, "Enter a: Enter b: Total: 5\n", false],
    [SUM, "Enter a: Enter b: 5\n", false],
    [SUM, "Enter a: Enter b: Sum: 4 Sum: 5\n", false],
    [SUM, "Sum: 4\nSum: 5\n", false],
    [SUM, "Sum: 5\nSum:\n", false],
    [SUM, "Enter a: Enter b: ", false],
    ["Enter n: prime\n", "Enter n: not prime\n", false],
    ["Enter n: prime\n", "n: composite? prime\n", false],
    ["Enter n: 30\n", "12:30\n", false],
    ["Enter n: 5\n", "x > 5\n", false],
    ["Enter n: \n\n5\nEnter n: ", "\n5\n", true],
    ["Enter n:   *\n ***\n", "Rows?   *\n ***\n", true],
    ["Enter n:   *\n ***\n", "Rows?  *\n ***\n", false],
    ["Prime? yes\nEven? no\n", "Even? yes\nPrime? no\n", false],
    ["Max: 5\n", "Min: 5\n", false],
    ["25\n", "Enter a number: 25\n", true],
    ["25\n", "Not: 25\n", false],
    ["a\n\nb\n", "a\nb\n", false],
    ["Enter n: Please give a positive number.\n", "Enter n: ", false],
    ["Mark 1: Mark 2: Mean 4\n", "Mean 4\n", false],
    ["Mark 1: Mark 2: Mean 4\n", "Score 1? Score 2? Mean 4\n", true, { ignorePrompts: ["Mark 1:"] }],
    ["Zahl ä? 4\n", "Größe: 4\n", true, { ignorePrompts: ["Zahl ä?"] }],
    ["Enter r: Area 3.14\n", "r: AREA 3.141\n", true, { tolerance: 0.01, ignoreCase: true }],
  ])("%j against %j: %s", (expected, actual, verdict, options = {}) => {
    expect(passes(expected, actual, { ignorePrompts: [], ...options })).toBe(verdict);
  });

  test("whatever the prompts, output passes just when its answers are right", () => {
    const answers = fc.array(fc.constantFrom("5", "-5", "Sum: 5", "Max: 5", "prime", "not prime"), { maxLength: 3 });
    const wording = fc.constantFrom("Enter it: ", "Value? ", "Value:\n", "> ");
    const session = (lines, prompt) => `${lines.map((line) => `${prompt}${line}\n`).join("")}`;
    const property = fc.property(answers, answers, wording, (right, given, prompt) => {
      const verdict = (lines, words) =>
        passes(session(right, "Enter n: "), session(lines, words), { ignorePrompts: [] });
      expect([verdict(right, prompt), verdict(right, "")]).toEqual([true, true]);
      expect(verdict(given, prompt)).toBe(right.join() === given.join());
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  [{ compare: { matches: true }, stdout: "a(?=b)" }, /pattern of test "t" cannot be used: .*\(\?=/],
  [{ compare: { matches: true }, stdout: "(a{30}b){30}".repeat(20) }, /it is too large/],
  [{ compare: { matches: "^a$" }, stdout: "a" }, /put the text in "stdout"/],
  [{ compare: { matches: true } }, /has "matches", but no pattern/],
  [{ compare: { matches: true, tolerance: 0 }, stdout: "a" }, /"tolerance" does not apply to a pattern/],
  [{ compare: { matches: true, contains: true }, stdout: "a" }, /two ways to judge/],
  [{ compare: { ignore_prompts: true, any_order: true }, stdout: "a" }, /a prompt has no place/],
])("a suite is refused: %j", async (keys, problem) => {
  await expect(suiteOf({ model: "m.c", stages: oneStage([{ id: "t", ...keys }]) }, { "m.c": "" })).rejects.toThrow(
    problem,
  );
});

test("a model's prompts that would not be ignored are listed for the tutor", async () => {
  const keys = { version: 1, name: "a", ...SH, model: "m.sh", compare: { ignore_prompts: true } };
  const folder = folderWith({
    "suite.yaml": JSON.stringify({ ...keys, stages: oneStage([{ id: "t", stdin: "1\n2\n3" }]) }),
    "m.sh": 'for word in First "Enter more" Last; do printf "$word: "; read n; done; echo "Sum: $n"',
  });
  await generateSuite(folder, { sandbox: SANDBOX });
  await expect(loadSuite(folder)).rejects.toThrow('ignore_prompts: ["First:", "Last:"]');
});

test("failures say what was looked for, and a hidden test's say nothing of it", async () => {
  const secret = { hidden: true, stdin: "xyzzy" };
  const suite = await suiteOf({
    ...SH,
    compare: { contains: true },
    stages: oneStage([
      { id: "found", stdin: "a Total 5 b", stdout: "Total 5" },
      { id: "part", stdin: "Total 55", stdout: "Total 5" },
      { id: "case", stdin: "the total is 5", stdout: "Total is 5" },
      { id: "pattern", stdin: "Total x", stdout: "Total \\d+", compare: { matches: true } },
      { id: "prompt", stdin: "Value? Sum: 6", stdout: "Enter n: Sum: 5", compare: { ignore_prompts: true } },
      { id: "h1", ...secret, stdout: "plugh" },
      { id: "h2", ...secret, stdout: "plugh+", compare: { matches: true } },
      { id: "h3", ...secret, stdout: "Enter plugh: plugh", compare: { ignore_prompts: true } },
    ]),
  });
  const result = await grade(suite, "cat", { hidden: true });
  const failures = Object.fromEntries(result.stages[0].tests.map(({ id, failure }) => [id, failure]));
  expect(Object.values(verdictsOf(result))).toEqual(["passed", ...Array(7).fill("wrong-output")]);
  expect(failures.part).toMatchObject({ summary: 'Your program does not print "Total 5".', advice: /longer word/ });
  expect(failures.pattern.cause).not.toBe(failures.part.cause);
  expect(failures.case.advice).toMatch(/capital letters/);
  expect(failures.pattern.summary).toBe("Your program prints nothing that matches the pattern /Total \\d+/.");
  expect(failures.prompt.evidence.difference.actual).toEqual([{ text: "Sum: " }, { text: "6", marked: true }]);
  expect(JSON.stringify(result)).not.toMatch(/xyzzy|plugh/);
});

describe("all_or_nothing", () => {
  const echo = (id, keys) => ({ id, stdin: id, stdout: `Got ${id}`, ...keys });
  const stages = [
    {
      id: "a",
      marks: 4,
      all_or_nothing: true,
      tests: [echo("1"), echo("2", { weight: 0 }), echo("3", { hidden: true })],
    },
    { id: "b", marks: 6, tests: [echo("4"), echo("5", { weight: 2 })] },
  ];
  const failing = (id) => `read n; [ $n = ${id} ] || echo Got $n`;

  test.each([
    ["1", { hidden: true }, 6],
    ["2", { hidden: true }, 10],
    ["3", { hidden: true }, 6],
    ["3", {}, 10],
    ["5", { hidden: true }, 6],
    ["3", { hidden: true, only: ["1"] }, 2],
  ])("failing test %s with %j scores %d", async (id, options, score) => {
    expect((await grade(await suiteOf({ ...SH, stages }), failing(id), options)).score).toBe(score);
  });

  test("reports say why, and Gradescope's rows add up without telling how the hidden test went", async () => {
    const suite = await suiteOf({ ...SH, stages });
    const [lost, won] = [
      await grade(suite, failing(3), { hidden: true }),
      await grade(suite, failing(0), { hidden: true }),
    ];
    for (const format of ["text", "html"]) expect(await renderReport(lost, format)).toContain("(all or nothing)");
    const rows = async (result) => JSON.parse(await renderReport(result, "gradescope")).tests;
    const sum = (tests, key) => tests.reduce((total, test) => total + test[key], 0);
    expect([sum(await rows(lost), "score"), sum(await rows(won), "score"), sum(await rows(lost), "max_score")]).toEqual(
      [6, 10, 10],
    );
    const visible = async (result) => (await rows(result)).filter(({ visibility }) => visibility === "visible");
    expect(await visible(lost)).toEqual(await visible(won));
  });

  test.each([
    ["wins the stage back at the slip's cost", "Odd", { score: 0, fair: 7, cost: 3 }],
    ["earns and costs nothing where the stage fails anyway", "Uneven, as it happens", { score: 0, fair: 0, cost: 0 }],
  ])("a slip in one test of many %s", async (_, last, { cost, ...marks }) => {
    const tests = [1, 3, 5, 7, 4].map((n) => ({ id: `${n}`, stdin: n, stdout: n === 4 ? "Even number" : "Odd" }));
    const suite = await suiteOf({
      ...SH,
      marking: { slips: { cost: 3 } },
      stages: [{ id: "a", marks: 10, all_or_nothing: true, tests: [...tests, { id: "9", stdin: 9, stdout: last }] }],
    });
    const source = 'read n\nif [ $n = 4 ]; then echo "Even numbr"; else echo "Odd"; fi\n';
    const result = await grade(suite, source, { slips: true });
    expect(result).toMatchObject({ ...marks, slips: [{ cost }] });
  });

  test("of more slips than may count, the one that wins marks counts, and not the one that mends most tests", async () => {
    const tests = (outputs) => Object.entries(outputs).map(([n, stdout]) => ({ id: n, stdin: n, stdout }));
    const suite = await suiteOf({
      ...SH,
      marking: { slips: { cost: 1, most: 1 } },
      stages: [
        {
          id: "a",
          marks: 5,
          all_or_nothing: true,
          tests: tests({ 1: "Small value", 2: "Small value", 3: "Small value", 8: "Fine", 9: "42 17" }),
        },
        { id: "b", marks: 5, all_or_nothing: true, tests: tests({ 4: "Even number", 8: "Fine" }) },
      ],
    });
    const source = 'read n\ncase $n in\n[123]) echo "Smal value";;\n4) echo "Even numbr";;\n*) echo "Fine";;\nesac\n';
    expect(await grade(suite, source, { slips: true })).toMatchObject({ score: 0, fair: 4 });
  });

  test("audit gives an empty program nothing for one free test in a stage", async () => {
    const tests = [{ id: "quiet", stdout: "" }, echo("1")];
    const yaml = JSON.stringify({
      version: 1,
      name: "a",
      ...SH,
      stages: [
        { ...stages[0], tests },
        { ...stages[1], tests },
      ],
    });
    const { scores, findings } = await auditSuite(folderWith({ "suite.yaml": yaml }), { sandbox: SANDBOX });
    expect(scores.empty).toBe(3);
    expect(findings.find(({ kind }) => kind === "empty-program-scores").problem).toMatch(/it passes b\/quiet$/);
  });
});

test.each([
  [{ ignore_prompts: true }, (n) => `Enter a number: Doubled ${n}`],
  [{ contains: true }, (n) => `Doubled ${n}`],
  [{ matches: true }, (n) => `Doubled +${n}$`],
])("under %j a misspelling is the only slip", async (compare, stdout) => {
  const tests = [2, 3, 11].map((n) => ({ id: `${n}`, stdin: n, stdout: stdout(2 * n) }));
  const suite = await suiteOf({ files: ["a.py"], compare, marking: { slips: { cost: 1 } }, stages: oneStage(tests) });
  const result = await grade(suite, 'n = int(input("Value? "))\nprint("Duobled", 2 * n)\n', { slips: true });
  expect(result).toMatchObject({ score: 0, fair: 9, slips: [{ kind: "wording", edits: [{ line: 2 }] }] });
});

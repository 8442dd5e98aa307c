import { expect, test } from "vitest";
import { groupByCause } from "../../src/explain/groups.ts";
import { failureText } from "../../src/report/text.ts";
import { explainAll, explainOne, runOf } from "./runs.ts";

const causes = (...runs) => explainAll(runs.map(runOf)).map((failure) => failure.cause);

test("the transcript has the input in place", () => {
  const expected = [
    ["", [], "Name: "],
    ["Ann", [], "Hi.\nAge: "],
    ["\n7", ["age"], "You are 7.\n"],
  ];
  expect(
    failureText(explainOne({ expected, actual: "Name: Hi.\nAge: You are 8.\n", hint: "Count again." }), {
      colour: false,
      columns: 100,
    }),
  ).toBe(
    [
      'After "7" (input line 2), your program prints 8 instead of 7.',
      "Rule from 01: The rule of age.",
      "Input: Ann ↵ 7",
      "   input │ Name: Ann",
      "         │ Hi.",
      "   input │ Age: 7",
      "expected │ You are 7.",
      "   yours │ You are 8.",
      "         │         ^",
      "Hint: Count again.",
    ].join("\n"),
  );
});

test("a rule that works elsewhere is not blamed, though it applied last", () => {
  const [failure] = explainAll([
    runOf({
      expected: [
        ["double\n", ["double"], ""],
        ["show\n", ["show"], "4\n"],
      ],
      actual: "3\n",
    }),
    runOf({ expected: [["show\n", ["show"], "2\n"]], actual: "2\n" }),
  ]);
  expect(failure.rule.id).toBe("double");
  expect(failure.evidence.input).toMatchObject({ ruleAt: 1, failedAt: 2 });
});

test("a message that is printed when it should not be is blamed on its own rule", () => {
  const [failure] = explainAll([
    runOf({
      expected: [
        ["9\n", ["add"], ""],
        ["q\n", ["quit"], "Bye\n"],
      ],
      actual: "Too big\nBye\n",
    }),
    runOf({
      expected: [
        ["9\n", ["add"], ""],
        ["q\n", ["quit"], "Bye\n"],
      ],
      actual: "Too big\nBye\n",
    }),
    runOf({
      expected: [
        ["1\n", ["add"], ""],
        ["10\n", ["limit"], "Too big\n"],
        ["q\n", ["quit"], "Bye\n"],
      ],
      actual: "Too big\nBye\n",
    }),
    runOf({
      expected: [
        ["1\n", ["add"], ""],
        ["q\n", ["quit"], "Bye\n"],
      ],
      actual: "Bye\n",
    }),
  ]);
  expect(failure.rule.id).toBe("limit");
  expect(failure.summary).toContain("After one of input lines 1 to 2");
});

test("one mistake has one cause, even in lines that hold data, and another mistake has another", () => {
  const [first, second, third, fourth] = causes(
    { expected: "Hello, Ann\n", actual: "Hello,Ann\n" },
    { expected: "Hello, Bob\n", actual: "Hello,Bob\n", stage: "02" },
    { expected: "Total: 3\n", actual: "Totl: 3\n" },
    { expected: "Total: 4\n", actual: "Totl: 4\n" },
  );
  expect([second, fourth]).toEqual([first, third]);
  expect(first).not.toBe(third);
});

test("stopping early is one cause, whichever rule was next", () => {
  const stopped = (rule, output) => ({
    expected: [
      ["", [], "Go\n"],
      ["x\n", [rule], output],
    ],
    actual: "Go\n",
  });
  expect(new Set(causes(stopped("up", "Up\n"), stopped("down", "Down\n"))).size).toBe(1);
});

test("with no rules to go by, wrong results of different functions have different causes", () => {
  const runs = ["f", "g", "f"].map((name, i) =>
    runOf({
      kind: "calls",
      stdin: `${name}(${i});\n`,
      expected: `=> ${name} returned 7\n`,
      actual: `=> ${name} returned ${i}\n`,
    }),
  );
  const passing = runOf({
    kind: "calls",
    stdin: "f(7);\n",
    expected: "=> f returned 7\n",
    actual: "=> f returned 7\n",
  });
  const [f, g, again] = explainAll([...runs, passing], { functions: { prototypes: [{ name: "f" }, { name: "g" }] } });
  expect(again.cause).toBe(f.cause);
  expect(g.cause).not.toBe(f.cause);
});

test("a crash is not put down to the statement that would have judged the call", () => {
  const ending = { kind: "crashed", signal: "SIGSEGV", during: { subject: "f", did: "wrote outside its array: s[5]" } };
  const run = {
    kind: "calls",
    expected: [["f(s);\nshow(s);\n", [], '=> s is "a"\n']],
    actual: "=> f did not return\n",
    ending,
  };
  expect(explainOne(run, { functions: { prototypes: [] } }).summary).toBe("f wrote outside its array: s[5].");
});

test("of one cause, the shortest visible test is shown", () => {
  const failures = explainAll(
    [{ stdin: "1\n2\n3\n" }, { stdin: "1\n", hidden: true }, { stdin: "1\n2\n" }].map((test) =>
      runOf({ expected: "Hello there\n", actual: "Helo there\n", ...test }),
    ),
  );
  const groups = groupByCause(failures.map((failure) => ({ failure, stage: "01", begun: true })));
  expect(groups.map(({ example, tests }) => [example.failure, tests.length])).toEqual([[failures[2], 3]]);
});

test.each([
  ["lines", `Start\n${"Pick one\nNo good\n".repeat(500)}Pi`, ["Pick one", "No good"]],
  ["lines with a counter", `Start\n${Array.from({ length: 900 }, (_, i) => `Turn ${i}\n`).join("")}`, ["Turn 0"]],
  ["one endless line", `Start\n${"Again? ".repeat(5000)}`, ["Again? "]],
])("an endless loop of %s is shown once", (_, actual, repeating) => {
  const { summary, evidence } = explainOne({
    expected: "Start\nEnd\n",
    actual,
    ending: { kind: "output-limit", where: "stdout" },
  });
  expect(summary).toContain("endless loop");
  expect(evidence).toMatchObject({ repeating, transcript: [{ kind: "output", text: "Start" }] });
});

const SOURCE = [{ name: "a.c", content: Buffer.from("int a[9];\nint main(void) { return a[f()]; }\n") }];

test.each([
  { how: "a mismatch", actual: "zebra 4711 is hera\n" },
  { how: "a wrong number", actual: "zebra 4712 is here\n" },
  { how: "an echo", actual: "quokka 4711\nzebra 4711 is here\n" },
  { how: "stderr", actual: "", stderr: "quokka\n" },
  { how: "an exit status", actual: "zebra 4711 is here\n", ending: { kind: "exited", code: 47 } },
  { how: "a loop", actual: "quokka\n".repeat(99), ending: { kind: "output-limit", where: "stdout" } },
  {
    how: "an exception",
    actual: "",
    ending: { kind: "exited", code: 1 },
    stderr: '  File "a.c", line 2\nKeyError: quokka\n',
  },
  {
    how: "a sanitizer",
    actual: "",
    ending: { kind: "crashed", signal: "SIGABRT" },
    stderr: "a.c:2:1: runtime error: index 4711 out of bounds for type 'int [9]'\n",
  },
  {
    how: "a stray write",
    actual: "",
    ending: {
      kind: "crashed",
      signal: "SIGSEGV",
      during: { subject: "f", did: "wrote outside its array: quokka[4711]" },
    },
  },
  {
    how: "a call to exit",
    actual: "",
    ending: { kind: "crashed", signal: "exit", during: { subject: "f", did: "called exit(47) instead of returning" } },
  },
  { how: "a build log", actual: "", ending: { kind: "build-failed", reason: "f is missing", log: "quokka" } },
  { how: "a checker's error", actual: "", ending: { kind: "harness-error", reason: "no quokka" } },
])("a hidden test gives nothing away through $how, unless it is released", ({ how: _, ...run }) => {
  const hidden = { ...run, expected: [["quokka 4711\n", ["find"], "zebra 4711 is here\n"]], hidden: true };
  const secrets = /quokka|zebra|47|\bher[ae]/;
  expect(JSON.stringify(explainOne(hidden, { files: SOURCE }))).not.toMatch(secrets);
  expect(JSON.stringify(explainOne(hidden, { files: SOURCE, releaseHidden: true }))).toMatch(secrets);
});

import { spawnSync } from "node:child_process";
import { SaxesParser } from "saxes";
import { Parser } from "tap-parser";
import { beforeAll, expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { githubSummary, renderGithub } from "../../src/report/github.ts";
import { renderGradescope } from "../../src/report/gradescope.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { renderTap } from "../../src/report/tap.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { SUITE } from "../class/tiny-class.ts";
import { folderWith } from "../support/cli.ts";
import { has } from "../support/tools.ts";

const CONTEXT = {
  colour: false,
  columns: 100,
  command: "stagemark test double",
  paths: { "double.c": "./my, work/double.c" },
};
const HOSTILE = String.raw`::error::100%% <script>]]>\033[2J\357\277\276\n...\n\nok 9\nBail out!\n::warning::x\n`;
const results = {};

beforeAll(async () => {
  const yaml = SUITE.replace("[double.sh]\nrun: sh double.sh", "[double.c]").replace(
    "marks: 4",
    'marks: 4\n    title: "a|<b>"',
  );
  const suite = await loadSuite(folderWith({ "suite.yaml": yaml }));
  const machine = await openMachine(suite);
  const grade = (body) => {
    const content = Buffer.from(`#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\n${body}\n}\n`);
    return gradeSubmission(suite, { label: "double.c", files: [{ name: "double.c", content }] }, machine, {
      hidden: true,
      slips: false,
    });
  };
  results.mixed = await grade(`if (n == 2) puts("4"); else printf("${HOSTILE}%c", 0);`);
  results.right = await grade('printf("%d\\n", n * 2);');
  results.unbuilt = await grade("oops");
  results.incomplete = { ...structuredClone(results.mixed), incomplete: true, notRun: 1 };
  const [first, second] = results.incomplete.stages;
  first.tests[1] = {
    id: "a # SKIP \\",
    max: 2,
    verdict: "harness-error",
    failure: { summary: "no disk", cause: "harness-error" },
  };
  second.tests[0] = { id: "cut", max: 6, verdict: "not-run", failure: { summary: "not run", cause: "not-run" } };
});

function readXml(text) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }));
  parser.on(
    "text",
    (content) => elements.length > 0 && Object.assign(elements.at(-1), { text: elements.at(-1).text + content }),
  );
  parser.write(text).close();
  return (tag) => elements.filter((element) => element.tag === tag);
}

function readTap(text) {
  const events = Parser.parse(text, { strict: true });
  const all = (wanted) => events.filter(([kind]) => kind === wanted).map(([, value]) => value);
  return { points: all("assert"), extra: all("extra"), complete: all("complete")[0] };
}

/** The lines that GitHub's runner would act on. */
function commandsIn(log) {
  const [, token] = /^::stop-commands::(\w+)\n/.exec(log);
  const [, after] = log.split(`\n::${token}::\n`);
  return after.split("\n").filter(Boolean);
}

test.each([
  ["mixed", { tests: "3", failures: "2", errors: "0", skipped: "0" }],
  ["unbuilt", { tests: "3", failures: "3", errors: "0", skipped: "0" }],
  ["incomplete", { tests: "3", failures: "0", errors: "1", skipped: "1" }],
])("JUnit of a %s result is well-formed, and its counts are its elements'", (name, counts) => {
  const all = readXml(renderJunit(results[name], CONTEXT));
  const { skipped, ...totals } = counts;
  expect(all("testsuites")).toMatchObject([totals]);
  expect(all("testsuite").reduce((sum, suite) => sum + Number(suite.skipped), 0)).toBe(Number(skipped));
  expect(["testcase", "failure", "error", "skipped"].map((tag) => String(all(tag).length))).toEqual(
    Object.values(counts),
  );
});

test("JUnit keeps output and titles as text", () => {
  const all = readXml(renderJunit(results.mixed, CONTEXT));
  expect(all("testsuite")[0].name).toBe("01 a|<b>");
  expect(all("testcase")[1]).toMatchObject({ classname: "double.01", name: "five" });
  expect(all("failure")[0].text).toContain("::error::100% <script>]]>");
});

test("TAP has a point for each test, whatever the program printed", () => {
  const { points, extra, complete } = readTap(renderTap(results.mixed, CONTEXT));
  expect(points.map(({ ok, name }) => [ok, name])).toEqual([
    [true, "01/two"],
    [false, "01/five"],
    [false, "02/secret"],
  ]);
  expect(points[1].diag).toMatchObject({ verdict: "wrong-output", details: expect.stringContaining("<script>") });
  expect(extra).toEqual([]);
  expect(complete).toMatchObject({ count: 3, fail: 2, bailout: false });
  expect(readTap(renderTap(results.unbuilt, CONTEXT)).points[0].diag.details).toContain("oops");
});

test.skipIf(!has("prove")).each([
  ["right", 0, "All tests successful"],
  ["mixed", 1, "Tests: 3 Failed: 2"],
  ["unbuilt", 1, "Tests: 3 Failed: 3"],
])("prove reads the TAP of a %s result", (name, status, summary) => {
  const cwd = folderWith({ "report.tap": renderTap(results[name], CONTEXT) });
  const run = spawnSync("prove", ["--norc", "--exec", "cat", "report.tap"], { cwd, encoding: "utf8" });
  expect(run).toMatchObject({ status, stdout: expect.stringContaining(summary), stderr: "" });
  expect(run.stdout).not.toContain("Parse errors");
});

// What the schema of Jenkins's xUnit plugin allows of the elements that we write. "!" marks a required attribute.
const element = (name, attributes, children = []) => `<element name="${name}"><complexType mixed="${!children.length}">
  <choice minOccurs="0" maxOccurs="unbounded">${children.join("")}</choice>
  ${attributes.map((it) => `<attribute name="${it.replace("!", "")}" use="${it.endsWith("!") ? "required" : "optional"}"/>`).join("")}
</complexType></element>`;
const OUTCOMES = ["failure", "error", "skipped"].map((name) => element(name, ["type", "message"]));
const TEST_SUITE = element(
  "testsuite",
  ["name!", "tests!", "failures!", "errors!", "skipped", "time"],
  [
    element("properties", [], [element("property", ["name!", "value!"])]),
    element("testcase", ["name!", "classname", "time"], OUTCOMES),
  ],
);
const JENKINS = `<schema xmlns="http://www.w3.org/2001/XMLSchema">${element("testsuites", ["name", "time", "tests", "failures", "errors"], [TEST_SUITE])}</schema>`;

test.skipIf(!has("xmllint")).each(["right", "mixed", "incomplete"])(
  "Jenkins allows the JUnit of a %s result",
  (name) => {
    const cwd = folderWith({ "junit.xsd": JENKINS });
    const check = (input) =>
      spawnSync("xmllint", ["--noout", "--schema", "junit.xsd", "-"], { cwd, input, encoding: "utf8" });
    const report = renderJunit(results[name], CONTEXT);
    expect(check(report)).toMatchObject({ status: 0, stderr: "- validates\n" });
    expect(check(report.replace("<testsuites", '<testsuites skipped="0"')).stderr).toContain(
      "'skipped' is not allowed",
    );
  },
);

test("TAP bails out on a harness error, and fails no test for it", () => {
  const { points, complete } = readTap(renderTap(results.incomplete, CONTEXT));
  expect(points[1]).toMatchObject({ name: "01/a # SKIP \\", skip: "no disk" });
  expect(complete).toMatchObject({ ok: false, fail: 0, bailout: expect.stringContaining("no score") });
});

test("GitHub acts on annotations alone", () => {
  const commands = commandsIn(renderGithub(results.mixed, CONTEXT));
  expect(commands[0]).toMatch(/^::error title=01\/five fails.*100%25 <script>/);
  expect(commands.filter((line) => !line.startsWith("::error title=0"))).toEqual([]);
  expect(commandsIn(renderGithub(results.unbuilt, CONTEXT))).toEqual([
    expect.stringMatching(/^::error file=my%2C work\/double.c,line=3,title=/),
  ]);
  expect(commandsIn(renderGithub(results.incomplete, CONTEXT))).toEqual([
    expect.stringMatching(/^::warning .*::no disk/),
  ]);
});

test("GitHub's summary has no markup but its own", () => {
  const summary = githubSummary(results.mixed, CONTEXT);
  expect(summary).toContain("| ✗ | 01 a&#124;&#60;b&#62; | 1/2 | 2/4 |");
  expect(new Set(summary.match(/(?<=<\/?)\w+/g))).toEqual(new Set(["details", "summary", "pre"]));
  expect(summary).toMatch(/^<details open>.*<\/details>$/m);
});

test("Gradescope gets marks, hides hidden tests, and has no score for a harness error", () => {
  const read = (name) => JSON.parse(renderGradescope(results[name], CONTEXT));
  expect(read("mixed")).toMatchObject({
    score: 2,
    tests: [
      { name: "01/two", number: "1.1", score: 2, max_score: 2, status: "passed", visibility: "visible" },
      { score: 0, status: "failed", output_format: "text", output: expect.stringContaining("<script>") },
      { score: 0, max_score: 6, visibility: "after_published" },
    ],
  });
  expect(read("unbuilt")).toMatchObject({ score: 0, output: expect.stringContaining("oops") });
  expect(Object.keys(read("incomplete"))).toEqual(["output", "output_format", "visibility"]);
});

test.each([renderJunit, renderTap, renderGithub, githubSummary, renderGradescope])(
  "%o has no escape code and no hidden test's data",
  (render) => {
    const report = render(results.mixed, CONTEXT).replace(/\b[0-9a-f]{64}\b/g, "");
    for (const text of ["\x1b", "\\u001b", "\0", "4321", "8642"]) expect(report).not.toContain(text);
  },
);

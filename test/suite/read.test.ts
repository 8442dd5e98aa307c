import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSuite } from "../../src/suite/read.ts";
import { recordingFiles } from "../../src/suite/recordings.ts";
import { folderWith } from "../support/cli.ts";
import { MALFORMED, read, yamlWith } from "./fixtures.ts";

const MB = 2 ** 20;
const bytes = (text) => Buffer.from(text);
const file = (name, text) => ({ name, content: bytes(text) });
const FILES = { "d/a.txt": "\ufeffa\r\n", "d/a.bin": "a\r\n", "d/.hidden": "", "m/a.c": "m", "check.sh": "c" };
const testOf = (parts, files = FILES) => read(yamlWith(parts), files).stages[0].tests[0];

describe("keys", () => {
  test.each([
    [{}, { name: "lab", title: "lab", backups: false, stages: [{ id: "01", title: "", marks: 10 }] }],
    [{}, { limits: { cpuMs: 1000, wallMs: 3000, memoryBytes: 256 * MB, outputBytes: MB } }],
    [{ suite: "title: 1.10\nbackups: yes" }, { title: "1.10", backups: true }],
    [{ files: "./a.c" }, { files: [{ name: "a.c", aliases: [], optional: false }] }],
    [{ files: "[{ name: a.c, aliases: b.c, optional: true }]" }, { files: [{ aliases: ["b.c"], optional: true }] }],
    [{ suite: "build: make\nrun: ./a" }, { build: "make", run: "./a", limits: { cpuMs: 5000, wallMs: 5000 } }],
    [{ suite: "compiler: clang\nflags: -O2 '-DA=b c'" }, { compiler: "clang", flags: ["-O2", "-DA=b c"] }],
    [{ suite: "provided: d/a.txt" }, { provided: [file("d/a.txt", "a\n")] }],
    [{ suite: "starter: d" }, { starter: [{ name: "a.bin" }, file("a.txt", "a\n")] }],
    [{ suite: "model: m" }, { model: [file("a.c", "m")] }],
    [{ suite: "model: d/a.txt" }, { model: [file("a.c", "a\n")] }],
    [{ suite: "engine: cs-chicken" }, { engine: "cs-chicken" }],
    [{ suite: "engine: ./check.sh" }, { engine: expect.stringMatching(/^\/.*check\.sh$/) }],
    [{ suite: "generator: check.sh 5" }, { generator: { command: "./check.sh 5", files: [{ name: "check.sh" }] } }],
    [{ suite: "marking: { tests: 80 }\nstyle: { tab_width: 8 }" }, { marking: { tests: 80 }, style: { tabWidth: 8 } }],
    [{ stage: "title: no" }, { stages: [{ title: "no" }] }],
  ])("of a suite: %j", (parts, suite) => expect(read(yamlWith(parts), FILES)).toMatchObject(suite));

  test.each([
    [
      "stdout: 1.10\nstdin: 010",
      { input: { text: bytes("010\n") }, expected: { output: bytes("1.10\n"), exitCode: 0 } },
    ],
    ["stdout: |-\n  a\nstdin: ~", { input: { text: bytes("~\n") }, expected: { output: bytes("a") } }],
    ["stdout:", { weight: 1, hidden: false, generated: false, expected: { output: bytes("") } }],
    ["stdout_file: d\\A.TXT", { expected: { output: bytes("a\n") } }],
    ["stdout_file: d/a.txt\ncompare: { exact: true }", { expected: { output: bytes("\ufeffa\r\n") } }],
    [
      "stderr_file: d/a.txt\nstdin_file: d/a.bin",
      { input: { text: bytes("a\r\n") }, expected: { stderr: bytes("a\n") } },
    ],
    ["stdout: a#b # as in example #2\nstdin: # none", { expected: { output: bytes("a#b\n") } }],
    ["weight: 2\n<<: [{ weight: 3, stdout: a }, { stdout: b }]", { weight: 2, expected: { output: bytes("a\n") } }],
    ["stderr: e", { expected: { stderr: bytes("e\n"), anyOutput: true } }],
    ["exit_code: any\nargs: a 'b c' $d", { input: { args: ["a", "b c", "$d"] }, expected: { exitCode: "any" } }],
    ["exit_code: 3\nargs: [1.0, a b]", { input: { args: ["1.0", "a b"] }, expected: { exitCode: 3 } }],
    ["stdout: x\nrun: ls\nenv: { A: 1 }", { input: { command: "ls", env: { A: "1" } } }],
    ["stdout: x\nfiles: [d/a.txt]", { input: { files: [file("d/a.txt", "a\n")] } }],
    ["expected_files: { x: 1, y: { from: d/a.txt } }", { expected: { files: [file("x", "1\n"), file("y", "a\n")] } }],
    ["stdout: x\nweight: .5\nhidden: True\nhint: ' Look '", { weight: 0.5, hidden: true, hint: "Look" }],
    [
      "compare: { checker: sh check.sh }",
      { compare: { checker: { command: "sh check.sh", files: [file("check.sh", "c")] } } },
    ],
  ])("of a test: %j", (test, expected) => expect(testOf({ test })).toMatchObject(expected));

  test("a test inherits limits and comparison, key by key", () => {
    const suite =
      "limits: { cpu: 2min, memory: 1.5 gb }\ncompare: { ignore_case: on, any_order: on, only_characters: ab }";
    const stage =
      "limits: { cpu: 250ms, output: 4KB }\ncompare: { tolerance: 1e-3, ignore_spacing: on, strict_ending: on }";
    const test =
      "stdout: x\nlimits: { wall: 1s }\ncompare: { any_order: no, ignore_blank_lines: on, ignore_characters: ' ' }";
    const { limits, compare } = testOf({ suite, stage, test });
    expect(limits).toEqual({ cpuMs: 250, wallMs: 1000, memoryBytes: 1536 * MB, outputBytes: 4096 });
    const on = { ignoreCase: true, ignoreSpacing: true, ignoreBlankLines: true, strictEnding: true };
    expect(compare).toEqual({ ...on, anyOrder: false, tolerance: 0.001, ignoreCharacters: " ", onlyCharacters: "ab" });
  });

  test.each([
    ["ignore_case: on", "exact: on", { exact: true }],
    ["exact: on", "ignore_case: on", { exact: false, ignoreCase: true }],
  ])("%s gives way to %s", (outer, inner, compare) => {
    expect(testOf({ suite: `compare: { ${outer} }`, stage: `compare: { ${inner} }` }).compare).toEqual(compare);
  });

  test("a function test is its calls, with the nearest constants", () => {
    const suite = "functions: { prototypes: int f(int a);, define: { N: 1, M: 1 } }";
    const { input } = testOf({ suite, stage: "define: { N: 2, M: 2 }", test: "calls: f(1) => 2\ndefine: { M: 3 }" });
    expect(input.text.toString()).toMatch(/#define N 2\n#define M 3\nf\(1\)/);
  });

  test("stages, the marking scheme and the rubric can be in other files, and paths are relative to each", () => {
    const stage = (id) => `{ id: ${id}, marks: 1, tests: [{ <<: { stdout_file: out }, id: t }] }`;
    const yaml = "{ version: 1, name: a, files: a.c, marking: m.yaml, style: s.yaml, stages: [d/1.yaml, d/2.yaml] }";
    const files = { "m.yaml": "tests: 5", "s.yaml": "tab_width: 2", "d/out": "o" };
    const suite = read(yaml, { ...files, "d/1.yaml": stage(1), "d/2.yaml": `[${stage(2)}, ${stage(3)}]` });
    expect(suite).toMatchObject({ marking: { tests: 5 }, style: { tabWidth: 2 } });
    expect(suite.stages.map(({ id, tests }) => `${id}${tests[0].expected.output}`)).toEqual(["1o", "2o", "3o"]);
  });
});

describe("a suite as it was saved", () => {
  const yaml = yamlWith({ test: "stdin: |\n  é’\n  b\nstdout: |-\n  c" });
  const crlf = yaml.replaceAll("\n", "\r\n");
  test.each([
    ["with a BOM", `\ufeff${yaml}`],
    ["with CRLF", crlf],
    ["with CR", yaml.replaceAll("\n", "\r")],
    ["as UTF-16", Buffer.from(`\ufeff${crlf}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${yaml}`, "utf16le").swap16()],
    ["as Windows-1252", Buffer.from(yaml.replace("’", "\x92"), "latin1")],
  ])("%s is the same suite", (_, saved) => expect(read(saved).hash).toBe(read(yaml).hash));

  test("as UTF-16 with no BOM is refused by name", () => {
    expect(() => read(Buffer.from(yaml, "utf16le"))).toThrow(/UTF-16 without a byte order mark/);
  });

  test("has a hash that follows its tests, and not its marking", () => {
    const { hash } = read(yamlWith());
    expect(read(yamlWith({ suite: "marking: { tests: 5 }" })).hash).toBe(hash);
    expect(read(yamlWith({ test: "stdout: y" })).hash).not.toBe(hash);
  });
});

describe("mistakes", () => {
  test.each(MALFORMED)("in form: %#", (yaml, message) => expect(() => read(yaml)).toThrow(message));

  const laughs = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`);
  test.each([
    [yamlWith().replace("    marks", "\tmarks"), /:11: a tab is used to indent/],
    [yamlWith().replace("    marks", "\u00a0\u00a0\u00a0\u00a0marks"), /:11: .*U\+00A0/],
    [yamlWith({ test: "stdin: a\nstdin: b" }), /:11: this key is given twice/],
    [yamlWith({ test: "stdout: Sum: 5" }), /:10: this is not valid YAML.*put quotes/s],
    [`\`\`\`yaml\n${yamlWith()}\`\`\``, /:1: this line is Markdown/],
    [yamlWith().replace("name: ", "name:\u00a0"), /:2: U\+00A0, which only looks like a space/],
    [yamlWith({ test: "stdout: {{ x }}" }), /:10: a key should be text/],
    [yamlWith({ test: "stdout: !wow" }), /:10: this is not valid YAML/],
    [yamlWith({ test: "stdout: *star" }), /:10: \*star refers to no earlier anchor/],
    [yamlWith({ test: "stdout: &wow" }), /:10: .*&wow/],
    [yamlWith({ test: "stdout: Case #1: 5" }), /:10: YAML drops the rest of "stdout" from the "#"/],
    [yamlWith({ test: "stdout: # # #" }), /:10: .*"#"/],
    [yamlWith({ test: "args: &a [*a]" }), /:10: \*a refers to no earlier anchor/],
    [yamlWith({ test: "<<: text" }), /:10: "<<" can merge only keys and values/],
    [`${yamlWith()}---\na: 1`, /:12: a second YAML document/],
    [["a0: &a0 x", ...laughs].join("\n"), /:7: aliases expand to more than 16 MB/],
    [`\na: ${"[".repeat(40)}${"]".repeat(40)}`, /:2: values are nested more than 32 deep/],
    [`\na: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /:2: values are nested more than 32 deep/],
    ["#".repeat(8 * MB + 1), /:1: the file is larger than 8 MB/],
    ["PK\x03\x04\0\0\0", /:1: this is not a text file/],
  ])("in YAML: %#", (yaml, message) => expect(() => read(yaml)).toThrow(message));

  const functions = "functions: { prototypes: int f(void); }";
  test.each([
    [{ suite: "limits: { cpu: 61min }" }, /:4: cpu: "61min" is out of range/],
    [{ files: "[a.c, A.c]" }, /:3: duplicate file name "A\.c"/],
    [{ files: "[a.rb]" }, /:3: the suite does not say how to run/],
    [{ suite: "flags: -O2\nbuild: make\nrun: ./a" }, /:4: "flags" is only for files that stagemark compiles/],
    [{ suite: "compare: { exact: on, any_order: on }" }, /:4: "exact" contradicts/],
    [{ suite: "model: d" }, /:4: the model solution has no a\.c/],
    [{ suite: "model: e" }, /:4: the model solution has no a\.c/],
    [{ suite: "provided: d" }, /:4: .*d is not an ordinary file/],
    [{ suite: "marking: absent.yaml" }, /:4: there is no file .*absent\.yaml/],
    [{ suite: "compare: { checker: python3 ../ck.py }" }, /:4: the command cannot reach \.\.\/ck\.py/],
    [{ suite: "compare: { checker: python3 absent.py }" }, /:4: there is no file .*absent\.py/],
    [{ test: "stdout_file: d/a.text" }, /:10: there is no file.*\n.*relative to suite\.yaml\. Did you mean "a\.txt"/],
    [{ test: "stdout: x\nstdout_file: d/a.txt" }, /:10: both "stdout" and "stdout_file"/],
    [{ test: "stdin: x" }, /:9: test "t" expects nothing/],
    [{ test: "stdout: x\nweight: 0" }, /:6: every test of stage 01 has weight 0/],
    [{ test: "stdout: xx\nlimits: { output: 2B }" }, /:9: the expected output of "t" is over its own output limit/],
    [{ suite: "model: m", test: "stdin: x" }, /:9: test "t" has no expected output yet\n.*stagemark generate/],
    [{ test: "calls: f()" }, /:10: the suite declares no "functions"/],
    [{ suite: functions, test: "stdin: x\ncalls: f() => 1" }, /:10: a test with "calls" cannot have "stdin"/],
    [{ suite: functions, test: "calls: |\n  f() => 1\n  g() => 1" }, /:12: .*\bg\b/],
  ])("in meaning: %j", (parts, message) => {
    expect(() => read(yamlWith(parts), { ...FILES, "e/.keep": "" })).toThrow(message);
  });

  test("are all reported at once, each in its own file", () => {
    const again = "- id: 01\n  marks: 1\n  tests:\n  - { id: a, stdout: x }\n  - { id: A, stdout: x }";
    expect(() =>
      read(`${yamlWith()}  - more.yaml\n  - bad.yaml`, { "more.yaml": again, "bad.yaml": "\n- id: 2" }),
    ).toThrow(
      /bad\.yaml:2: "marks" is missing.*more\.yaml:1: duplicate stage id "01", first used at suite\.yaml:6.*more\.yaml:5: duplicate test id "A"/s,
    );
  });

  test("a folder that links to itself is refused", () => {
    const folder = folderWith({ "suite.yaml": yamlWith({ suite: "starter: d" }), ...FILES });
    symlinkSync(".", join(folder, "d/loop"));
    expect(() => readSuite(join(folder, "suite.yaml"))).toThrow(/:4: .*loop is a link to a folder that holds it/);
  });

  test("a file over the limit is refused", () => {
    expect(() => testOf({ test: "stdout_file: big" }, { big: Buffer.alloc(32 * MB + 1) })).toThrow(/larger than 32 MB/);
  });
});

describe("recorded output", () => {
  const recording = {
    output: bytes("out\n"),
    exitCode: 3,
    files: [file("f", "x\n")],
    otherInputs: [],
    openEnded: false,
  };
  const recorded = () =>
    Object.fromEntries(
      recordingFiles(new Map([[testOf({ test: "stdin: 1\nstdout: x" }), recording]]), { rules: {} }).map(
        ({ name, content }) => [`expected/${name}`, content],
      ),
    );

  test("stands in for stdout, though nothing is left to make it again", () => {
    expect(testOf({ test: "stdin: 1\nexpected_files: [f]" }, recorded())).toMatchObject({
      generated: true,
      expected: recording,
    });
    expect(testOf({ test: "stdin: 1\nexit_code: 0" }, recorded()).expected).toMatchObject({ exitCode: 0, files: [] });
  });

  test.each([
    ["stdin: 2", {}, /:9: test "t" has changed since its output was recorded/],
    ["stdin: 1\nargs: a", {}, /has changed since/],
    ["stdin: 1\nexpected_files: [g]", {}, /has changed since/],
    ["stdin: 1", { "expected/index.json": "<<<<<<<" }, /index\.json:1: this file is damaged/],
    ["stdin: 1", { "expected/index.json": '{ "version": 99 }' }, /index\.json:1: .*newer than this stagemark/],
  ])("is refused when stale or damaged: %#", (test, files, message) => {
    expect(() => testOf({ test }, { ...recorded(), ...files })).toThrow(message);
  });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleSuite } from "../../../src/author/bundle/bundle.ts";
import { generateSuite } from "../../../src/reference/generate.ts";
import { locateSuite } from "../../../src/suite/locate.ts";
import { readSuite } from "../../../src/suite/read.ts";
import { folderWith } from "../../support/cli.ts";
import { unpack } from "./unpack.ts";

/** What decides the verdicts and reports of a suite's visible tests, with options that are off left out. */
function visiblePart({ stages, files, run, build, flags, functions, style, rules, starter }) {
  const tests = stages.flatMap(({ tests, title, marks }) =>
    tests.filter((test) => !test.hidden).map((test) => ({ ...test, title, marks, at: undefined })),
  );
  const text = JSON.stringify(
    { tests, files, run, build, flags, functions, style, rules, starter },
    function (key, value) {
      return Buffer.isBuffer(this[key]) ? this[key].toString("latin1") : value === false ? undefined : value;
    },
  );
  return JSON.parse(text);
}

function expectSameVisibleTests(original, files) {
  const edition = readSuite(join(folderWith(files), "suite.yaml"));
  expect(edition.stages.flatMap((stage) => stage.tests).filter((test) => test.hidden)).toEqual([]);
  expect(visiblePart(edition)).toEqual(visiblePart(readSuite(locateSuite(original))));
}

test.each(["cs-chicken", "boulder-break"])("the students' edition of %s has its visible tests unchanged", (name) => {
  expectSameVisibleTests(name, unpack(name, "students").files);
});

test("nothing of a hidden test, the model or the marking is in a students' edition", async () => {
  const folder = folderWith({
    "suite.yaml": `
      # The last test feeds it SECRET-comment
      version: 1
      name: echo
      files: [a.sh]
      run: sh a.sh
      provided: [common.txt, SECRET-data.txt]
      starter: starter
      model: model/a.sh
      generator: sh SECRET-generator.sh
      marking: { due: 2030-01-01 10:00, time_zone: UTC, manual: [{ id: SECRET-part, marks: 5 }] }
      stages:
        - id: one
          marks: 4
          tests:
            - { id: SECRET-id, hidden: true, stdin: &SECRET-anchor SECRET-input, hint: SECRET-hint, limits: &l { cpu: 2s } }
            - { id: shown, stdin: open, limits: *l, expected_files: [copy], weight: 2, hint: Look }
            - { id: again, hidden: true, stdin: *SECRET-anchor, expected_files: [copy] }
            - { id: saved, hidden: yes, stdin_file: t/h.in, stdout_file: t/h.out, files: [t/h.dat] }
            - { id: named, hidden: true, args: SECRET-data.txt common.txt, env: { KEY: SECRET-env } }
            - { id: checked, hidden: true, stdin: c, compare: { checker: sh t/SECRET-check.sh } }
        - more/stages.yaml`,
    "more/stages.yaml": `
      - { id: two, marks: 1, compare: { checker: sh same.sh }, tests: [{ id: v, stdin_file: ../t/v.in, args: common.txt }] }
      - { id: SECRET-stage, title: SECRET-title, marks: 1, tests: [{ id: x, hidden: true, stdin: open }] }`,
    "more/same.sh": "cmp expected actual",
    "model/a.sh": "tee copy # SECRET-model",
    "starter/a.sh": "# Write it here",
    "SECRET-generator.sh": "echo SECRET",
    "SECRET-data.txt": "SECRET",
    "common.txt": "for all",
    "manual.csv": "SECRET",
    "t/v.in": "visible",
    ...Object.fromEntries(["h.in", "h.out", "h.dat", "SECRET-check.sh"].map((name) => [`t/${name}`, "# SECRET"])),
  });
  expect((await generateSuite(folder)).problems).toEqual([]);
  const { files, notices } = unpack(folder, "students");
  expect(Object.entries(files).join("\n")).not.toMatch(/secret/i);
  expect(Object.keys(files).sort()).toEqual([
    "common.txt",
    "expected/index.json",
    "expected/one/shown.files/copy",
    "expected/one/shown.out",
    "expected/two/v.out",
    "same.sh",
    "starter/a.sh",
    "suite.yaml",
  ]);
  expect(notices.join("\n")).toMatch(/same input.*only hidden tests.*named only by hidden.*read the checker/s);
  expect(files["suite.yaml"].toString()).toContain("due: 2030-01-01 10:00");
  expectSameVisibleTests(folder, files);
  expect(bundleSuite(folder, "students").zip).toEqual(bundleSuite(folder, "students").zip);
});

function suiteWith(keys, visible = "") {
  const tests = `[{ id: v, stdout: a, ${visible} }, { id: h, hidden: true, stdin: a long hidden input, stdout: b }]`;
  return `{ version: 1, name: x, files: a.c, ${keys}, stages: [{ id: 1, marks: 1, tests: ${tests} }] }`;
}

test.each([
  [suiteWith("model: m/a.c, starter: m"), /would get the model solution, as a\.c/],
  [suiteWith("starter: ."), /would get the hidden tests, as suite\.yaml/],
  [suiteWith("provided: notes.txt"), /hidden test 1\/h in notes\.txt/],
  [suiteWith("title: t", "hint: Try a long hidden input"), /hidden test 1\/h in the hint of 1\/v/],
  [suiteWith("title: t", "hidden: true"), /every test of x is hidden/],
])("refuses to give a secret away: %#", (yaml, message) => {
  const folder = folderWith({ "suite.yaml": yaml, "m/a.c": "int main() {}", "notes.txt": "See a long hidden input." });
  expect(() => bundleSuite(folder, "students")).toThrow(message);
});

test("a tutor's own engine stays behind", () => {
  const { files, notices } = unpack(folderWith({ "suite.yaml": suiteWith("engine: ./e.ts"), "e.ts": "" }), "students");
  expect(Object.entries(files).join()).not.toMatch(/engine|e\.ts/);
  expect(notices).toEqual([expect.stringContaining("cannot play or hunt")]);
});

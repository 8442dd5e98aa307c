import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { bundleSuite } from "../../src/author/bundle/bundle.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { listFolder } from "../../src/suite/list-folder.ts";
import { readSuite } from "../../src/suite/read.ts";
import { grade } from "../author/grade.ts";
import { folderWith, repoPath, stagemark } from "../support/cli.ts";
import { SANDBOX_FLAGS } from "../support/tools.ts";

const RELEASED = repoPath("test/released/suite");
const STALE = /expected output of \w+ is stale.*\n.*stagemark generate/;

function copyOf(source) {
  const folder = folderWith();
  cpSync(source, folder, { recursive: true });
  return folder;
}

function edit(folder, name, from, to) {
  writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(from, to));
}

/** Marks one student, who by default hands in today's model solution. */
async function mark(suite, files = { "ann/total.c": readFileSync(join(suite, "model/total.c")) }) {
  const out = join(folderWith(), "marks");
  const { exitCode, stderr } = await stagemark(["mark", suite, folderWith(files), "--out", out, ...SANDBOX_FLAGS]);
  const result = join(out, "students/ann/result.json");
  return { exitCode, stderr, score: existsSync(result) ? JSON.parse(readFileSync(result, "utf8")).score : undefined };
}

async function expectRefusal(suite, files) {
  expect(await mark(suite, files)).toEqual({ exitCode: 2, stderr: expect.stringMatching(STALE), score: undefined });
  expect(() => bundleSuite(suite, "gradescope")).toThrow(STALE);
}

let recorded = "";
beforeAll(async () => {
  recorded = copyOf(RELEASED);
  await generateSuite(recorded);
});

describe("mark and bundle refuse after a change to", () => {
  test.each([
    ["the model", "model/total.c", "Total", "Sum"],
    ["a provided file", "start.h", "0", "1"],
    ["the flags", "suite.yaml", "STEP=1", "STEP=2"],
  ])("%s", async (_, ...change) => {
    const suite = copyOf(recorded);
    edit(suite, ...change);
    await expectRefusal(suite);
    await expect(grade(suite, join(suite, "model"))).rejects.toThrow(STALE);
    expect((await generateSuite(suite, { check: true })).changes).not.toEqual([]);
  });

  test("a model whose index has no hash of it, until it is recorded again", async () => {
    const suite = copyOf(RELEASED);
    edit(suite, "model/total.c", "total < 0", "0");
    await expectRefusal(suite);
    await generateSuite(suite);
    expect((await mark(suite)).score).toBe(10);
  });

  test("a file that the engine imports", async () => {
    const suite = folderWith({
      "suite.yaml":
        "{ version: 1, name: hi, files: a.sh, run: sh a.sh, engine: ./e.ts, stages: [{ id: s, marks: 1, tests: [{ id: t }] }] }",
      "e.ts": `import { word } from "./word.ts";
        export default { stages: ["s"], rules: {}, *play() { yield { kind: "print", text: word }; } };`,
      "word.ts": 'export const word = "hello";',
    });
    await stagemark(["generate", suite]);
    expect(bundleSuite(suite, "students").tests).toBe(1);
    edit(suite, "word.ts", "hello", "bye");
    await expectRefusal(suite, { "ann/a.sh": "echo bye" });
  });
});

test("mark and bundle refuse a test that a finished program fails", async () => {
  const stages = "[{ id: s, marks: 1, tests: [{ id: t }] }, { id: later, marks: 1, tests: [{ id: t }] }]";
  const suite = folderWith({
    "suite.yaml": `{ version: 1, name: hi, files: a.sh, run: sh a.sh, engine: ./e.ts, stages: ${stages} }`,
    "e.ts":
      'export default { stages: ["s", "later"], rules: {}, *play(_, { id }) { yield { kind: "print", text: id }; } };',
  });
  expect((await stagemark(["generate", suite])).stdout).toContain("finished up to later fails it");
  await expectRefusal(suite, { "ann/a.sh": "echo later" });
});

test("test gives no score for CI from a changed model's recordings", async () => {
  const suite = copyOf(recorded);
  edit(suite, "model/total.c", "Total", "Sum");
  const run = await stagemark(["test", suite, join(suite, "model"), "--format", "gradescope"]);
  expect(run).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringMatching(STALE) });
});

test("a checkout with other line endings is not stale, even where every byte counts", async () => {
  const suite = copyOf(recorded);
  for (const name of listFolder(suite)) edit(suite, name, "\n", "\r\n");
  expect(readSuite(join(suite, "suite.yaml")).hash).toBe(readSuite(join(recorded, "suite.yaml")).hash);
  expect((await mark(suite)).score).toBe(10);
  expect(bundleSuite(suite, "students").zip).toEqual(bundleSuite(recorded, "students").zip);
  expect((await generateSuite(suite, { check: true })).changes).toEqual([]);
});

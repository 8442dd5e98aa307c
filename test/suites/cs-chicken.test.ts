import { expect, test } from "vitest";
import engine from "../../reference/cs-chicken/index.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { transcribe } from "../../src/reference/transcript.ts";
import { loadSuite } from "../../src/suite/load.ts";

const suite = await loadSuite("cs-chicken");
const tests = suite.stages.flatMap((stage) => stage.tests);

test("the recorded transcripts are fresh and fair", async () => {
  expect(await generateSuite("cs-chicken", { check: true })).toMatchObject({ changes: [], problems: [] });
});

test("the tests reach every rule of the engine", () => {
  const reached = new Set(tests.flatMap(({ expected }) => expected.trace.flatMap((segment) => segment.rules)));
  expect(Object.keys(engine.rules).filter((id) => !reached.has(id))).toEqual([]);
});

test("every substage has visible and hidden tests", () => {
  const kinds = suite.stages.map((stage) => [stage.id, new Set(stage.tests.map(({ hidden }) => hidden)).size]);
  expect(kinds).toEqual(engine.stages.map((id) => [id, 2]));
});

test("no visible test gives away a hidden one", () => {
  const texts = ({ input, expected }) => [input.text, expected.output].map((text) => String(text).trim());
  const shown = tests.flatMap((each) => (each.hidden ? [] : texts(each))).join("\0");
  const leaked = tests.filter((each) => each.hidden && texts(each).some((text) => shown.includes(text)));
  expect(leaked.map(({ id }) => id)).toEqual([]);
});

test.each([
  { stage: "03_02", mode: "d", earlier: "e" },
  { stage: "03_03", mode: "s", earlier: "d" },
])("no test of $stage passes by taking $mode for $earlier", ({ stage, mode, earlier }) => {
  const passed = tests.filter(({ stage: own, input, expected }) => {
    const stdin = String(input.text).replace(`\n${mode}\n`, `\n${earlier}\n`);
    return own === stage && transcribe(engine, stdin, stage).stdout === String(expected.output);
  });
  expect(passed.map(({ id }) => id)).toEqual([]);
});

import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeSuite } from "../../src/author/write-suite.ts";
import { readSuite } from "../../src/suite/read.ts";
import { folderWith } from "../support/cli.ts";

const awkward = fc.constantFrom(..." \t\n\n\r#:-|>'\"\\&*a1é\0\x1b\x85\u2028\ufeff", "---", "...", "null");
const text = fc.string({ unit: awkward, maxLength: 8 });
const bytes = fc.oneof(text, text, fc.uint8Array({ maxLength: 6 })).map((value) => Buffer.from(value));
const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 });
const files = fc.array(bytes, { maxLength: 2 }).map((all) => all.map((content, i) => ({ name: `d/${i}`, content })));

const draftTest = fc.record({
  input: fc.record({
    text: bytes,
    args: fc.array(
      text.map((arg) => arg.replaceAll("\0", "")),
      { maxLength: 2 },
    ),
    files,
  }),
  stdout: bytes,
  stderr: sometimes(bytes),
  expectedFiles: files,
  limits: fc.record({ cpuMs: fc.constantFrom(250, 2000), outputBytes: fc.constantFrom(1000, 2 ** 21) }),
  compare: fc.oneof(
    fc.record({ exact: fc.constant(true), strictEnding: fc.constant(true) }),
    fc.record({
      strictEnding: fc.constant(true),
      ignoreCase: sometimes(fc.constant(true)),
      tolerance: sometimes(fc.constantFrom(0, 1e-9)),
      ignoreCharacters: sometimes(fc.constantFrom(" ", ",'")),
    }),
  ),
});

test("the loader gets back every byte and option of a draft", () => {
  const property = fc.property(fc.array(draftTest, { minLength: 1, maxLength: 4 }), (drafts) => {
    const tests = drafts.map((draft, i) => ({ ...draft, id: `0${i}`, keys: {} }));
    const keys = { name: "x", files: ["x.c"] };
    const written = writeSuite({ heading: [], keys, files: [], stages: [{ id: "1.10", marks: 1, tests }] });
    const folder = folderWith(Object.fromEntries(written.map(({ name, content }) => [name, content])));
    const [stage] = readSuite(join(folder, "suite.yaml")).stages;
    expect(stage.id).toBe("1.10");
    for (const [i, { id, input, stdout, stderr, expectedFiles, limits, compare }] of tests.entries()) {
      const loaded = stage.tests[i];
      expect(loaded).toMatchObject({ id, limits });
      expect(loaded.input).toEqual({ ...input, kind: "io" });
      expect([loaded.expected.output, loaded.expected.stderr]).toEqual([stdout, stderr]);
      expect(loaded.expected.files).toEqual(expectedFiles);
      expect({ ...loaded.compare, exact: loaded.compare.exact || undefined }).toEqual(compare);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

// Every key of the format has a row here, which says what it reaches. A key without a row fails the first test.
import { join } from "node:path";
import { expect, test } from "vitest";
import { editionOf, readOriginal } from "../../src/author/bundle/edition.ts";
import { hashOfModel } from "../../src/suite/hash.ts";
import { readSuite } from "../../src/suite/read.ts";
import { programSchema, suiteSchema } from "../../src/suite/schema.ts";
import { folderWith } from "../support/cli.ts";

const FILES = { "m.c": "int m;", "n.c": "int n;", "p.h": "int p;", "t.txt": "text\n", "e.ts": "", "g.sh": ":" };
const CALLS = {
  suite: { functions: { prototypes: "int f(int n);", define: { N: 1 } } },
  test: { calls: "f(N) => 1", stdout: undefined },
};

/** The suite's hash, the hash of the model that `generate` stores, and a bundle's copy of the suite. */
const [HASH, MODEL, EDITION] = ["hash", "model", "edition"];

/** For each key: a new value, what that must change, and any other keys that it needs. */
const ROWS = {
  suite: {
    name: ["other", [HASH, EDITION]],
    title: ["Other", [EDITION]],
    files: [[{ name: "a.c", aliases: ["b.c"] }], [HASH, EDITION]],
    provided: [["p.h"], [HASH, MODEL, EDITION]],
    starter: ["p.h", [EDITION]],
    build: ["make", [HASH, MODEL, EDITION], { suite: { run: "./a" } }],
    run: ["./b", [HASH, MODEL, EDITION], { suite: { run: "./a" } }],
    compiler: ["clang", [HASH, MODEL, EDITION]],
    flags: ["-O2", [HASH, MODEL, EDITION]],
    limits: [{ cpu: "9s" }, [HASH, EDITION]],
    compare: [{ ignore_case: true }, [HASH, EDITION]],
    require: [["no-leaks"], [HASH, EDITION]],
    forbid: [["goto"], [HASH, EDITION]],
    engine: ["cs-chicken", [MODEL, EDITION]],
    model: ["n.c", [MODEL]],
    staged: [true, [MODEL]],
    generator: ["sh g.sh", []],
    packed_model: ["t.txt", []],
    validator: ["sh g.sh", []],
    functions: [{ ...CALLS.suite.functions, truthy: ["f"] }, [HASH, MODEL, EDITION], CALLS],
    backups: [true, [EDITION]],
    marking: [{ due: "2030-01-01 10:00", time_zone: "UTC", late: { deduct: "5%" } }, [EDITION]],
    style: [{ tab_width: 3 }, [EDITION]],
  },
  stage: {
    id: ["other", [HASH, EDITION]],
    title: ["Other", [HASH, EDITION]],
    marks: [7, [HASH, EDITION]],
    all_or_nothing: [true, [HASH, EDITION]],
    forbid: [
      ["loop", "gets()"],
      [HASH, EDITION],
    ],
    define: [{ N: 2 }, [HASH, EDITION], CALLS],
    limits: [{ cpu: "9s" }, [HASH, EDITION]],
    compare: [{ ignore_case: true }, [HASH, EDITION]],
    require: [["no-leaks"], [HASH, EDITION]],
  },
  test: {
    id: ["other", [HASH, EDITION]],
    stdin: ["1", [HASH, EDITION]],
    stdin_file: ["t.txt", [HASH, EDITION]],
    args: ["-v", [HASH, EDITION]],
    env: [{ A: "b" }, [HASH, EDITION]],
    run: ["./program | sort", [HASH, EDITION]],
    files: [["t.txt"], [HASH, EDITION]],
    calls: ["f(5) => 1", [HASH, EDITION], CALLS],
    define: [{ N: 2 }, [HASH, EDITION], CALLS],
    stdout: ["other", [HASH, EDITION]],
    stdout_file: ["t.txt", [HASH, EDITION], { test: { stdout: undefined, stdout_file: "p.h" } }],
    stderr: ["oops", [HASH, EDITION]],
    stderr_file: ["t.txt", [HASH, EDITION]],
    exit_code: [3, [HASH, EDITION]],
    expected_files: [{ out: "text" }, [HASH, EDITION]],
    weight: [2, [HASH, EDITION]],
    hidden: [true, [HASH, EDITION]],
    require: ["no-memory-errors", [HASH, EDITION]],
    hint: ["Look", [HASH, EDITION]],
  },
  limits: {
    cpu: ["2s", [HASH, EDITION]],
    wall: ["9s", [HASH, EDITION]],
    memory: ["1GB", [HASH, EDITION]],
    output: ["2KB", [HASH, EDITION]],
  },
  compare: {
    exact: [true, [HASH, EDITION]],
    ignore_case: [true, [HASH, EDITION]],
    ignore_spacing: [true, [HASH, EDITION]],
    ignore_blank_lines: [true, [HASH, EDITION]],
    ignore_characters: [".", [HASH, EDITION]],
    only_characters: ["01", [HASH, EDITION]],
    strict_ending: [true, [HASH, EDITION]],
    tolerance: [0.5, [HASH, EDITION]],
    any_order: [true, [HASH, EDITION]],
    trim: [true, [HASH, EDITION]],
    contains: [true, [HASH, EDITION]],
    matches: [true, [HASH, EDITION]],
    ignore_prompts: [["Name:"], [HASH, EDITION]],
    checker: ["sh g.sh", [HASH, EDITION]],
  },
};

function pathOf({ suite, stage, test, limits = {}, compare = {} }) {
  const stages = [{ id: "s", marks: 1, ...stage, tests: [{ id: "t", stdout: "1", limits, compare, ...test }] }];
  const yaml = JSON.stringify({ version: 1, name: "lab", files: ["a.c"], model: "m.c", ...suite, stages });
  return join(folderWith({ "suite.yaml": yaml, ...FILES }), "suite.yaml");
}

/** All of a loaded suite, but for where it is kept, the tutor's solutions, and defaults that its tests have taken. */
function contentOf({
  folder,
  hash,
  model,
  modelAt,
  staged,
  packedModel,
  generator,
  validator,
  limits,
  compare,
  ...suite
}) {
  return JSON.parse(JSON.stringify(suite, (key, value) => (key === "at" || value === false ? undefined : value)));
}

function reachOf(keys) {
  const original = readOriginal(pathOf(keys));
  const files = editionOf(original, "").map(({ name, content }) => [name, content]);
  const edition = contentOf(readSuite(join(folderWith(Object.fromEntries(files)), "suite.yaml")));
  expect(edition).toEqual(contentOf(original.suite));
  return { hash: original.suite.hash, model: hashOfModel(original.suite), edition: JSON.stringify(edition) };
}

test("every key has a row", () => {
  const { version, stages, ...suite } = suiteSchema.shape;
  // test/test-kinds/unit/suite.test.ts has `unit`, `cases` and `ignore_stdout`, which need recordings.
  const { tests, unit, cases, ...all } = stages.element.options[0].shape;
  const stage = Object.fromEntries(Object.entries(all).filter(([key]) => !(key in programSchema.shape)));
  const { limits, compare, ignore_stdout, ...test } = tests.unwrap().element.shape;
  const shapes = { suite, stage, test, limits: limits.unwrap().shape, compare: compare.unwrap().shape };
  const names = (levels) => Object.entries(levels).map(([level, keys]) => [level, Object.keys(keys).sort()]);
  expect(names(ROWS)).toEqual(names(shapes));
});

test.each(Object.entries(ROWS).flatMap(([level, rows]) => Object.entries(rows).map((row) => [level, ...row])))(
  "what the %s's %s changes",
  (level, key, [value, changes, base = {}]) => {
    const [before, after] = [reachOf(base), reachOf({ ...base, [level]: { ...base[level], [key]: value } })];
    expect([HASH, MODEL, EDITION].filter((what) => before[what] !== after[what])).toEqual(changes);
  },
);

test("an engine's recorded rules are in the hash", () => {
  const hashWith = (statement) => {
    const index = JSON.stringify({ version: 1, rules: { r: { stage: "s", statement } }, tests: {} });
    const yaml = "{ version: 1, name: a, files: a.c, stages: [{ id: s, marks: 1, tests: [{ id: t, stdout: 1 }] }] }";
    return readSuite(join(folderWith({ "suite.yaml": yaml, "expected/index.json": index }), "suite.yaml")).hash;
  };
  expect(hashWith("One.")).toBe(hashWith("One."));
  expect(hashWith("One.")).not.toBe(hashWith("Two."));
});

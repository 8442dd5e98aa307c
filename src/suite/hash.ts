import { exercisesOf } from "../model/lab.ts";
import type { Suite, Test } from "../model/suite.ts";
import { hashOfAll } from "../support/hash.ts";

function flatten(value: unknown, parts: (string | Buffer)[]): void {
  if (Buffer.isBuffer(value)) parts.push(value);
  else if (typeof value !== "object" || value === null) parts.push(JSON.stringify(value));
  else {
    parts.push("{");
    for (const [key, inner] of Object.entries(value)) {
      if (inner === undefined) continue;
      parts.push(key);
      flatten(inner, parts);
    }
    parts.push("}");
  }
}

/** Covers all of some plain data. */
export function hashOfData(value: unknown): string {
  const parts: (string | Buffer)[] = [];
  flatten(value, parts);
  return hashOfAll(parts);
}

/** What a key can change: a test's result, and what the model solution prints. */
type Effect = "results" | "recordings";

/** A new key of `Suite` does not compile until it is here. The order is part of the hashes. */
const EFFECTS: Record<keyof Suite, Effect[]> = {
  name: ["results"],
  // It follows from the names of the files.
  language: [],
  files: ["results"],
  provided: ["results", "recordings"],
  build: ["results", "recordings"],
  run: ["results", "recordings"],
  compiler: ["results", "recordings"],
  flags: ["results", "recordings"],
  rules: ["results"],
  functions: ["results", "recordings"],
  // Each recording has a fingerprint of its own test's input.
  stages: ["results"],
  // These reach a result only through the tests, which hold their own settings and expected output.
  model: ["recordings"],
  staged: ["recordings"],
  modelAt: [],
  packedModel: [],
  engine: [],
  limits: [],
  compare: [],
  title: [],
  folder: [],
  origin: [],
  hash: [],
  recordings: [],
  // Unless a stage forbids something: see `hashOfSuite`.
  starter: [],
  generator: [],
  validator: [],
  backups: [],
  marking: [],
  style: [],
  // A lab's hashes are made of its exercises'.
  exercises: [],
  exercise: [],
};

function hashOfKeys(suite: Partial<Record<keyof Suite, unknown>>, effect: Effect): string {
  const keys = (Object.keys(EFFECTS) as (keyof Suite)[]).filter((key) => EFFECTS[key].includes(effect));
  return hashOfData(Object.fromEntries(keys.map((key) => [key, suite[key]])));
}

const KEYS_IN_HASH: Record<string, string> = { text: "stdin", output: "stdout", anyOutput: "anyStdout" };

/** Stored results cite the hash, so it goes by the suite's own names for things. A test's kind follows from its keys. */
function hashedTest(test: Test): object {
  const named = (part: object): object =>
    Object.fromEntries(Object.entries(part).map(([key, value]) => [KEYS_IN_HASH[key] ?? key, value]));
  return { ...test, at: undefined, input: named({ ...test.input, kind: undefined }), expected: named(test.expected) };
}

/** Covers what can change a test result, and nothing that depends on where the suite is kept. */
export function hashOfSuite(suite: Suite): string {
  if (suite.exercises) return hashOfAll([...exercisesOf(suite).map(hashOfSuite), ...suite.stages.map(({ id }) => id)]);
  const stages = suite.stages.map((stage) => ({
    ...stage,
    tests: stage.tests.map(hashedTest),
    // What the starter code uses is excused.
    starter: stage.forbid && suite.starter,
  }));
  return hashOfKeys({ ...suite, stages }, "results");
}

/** Covers the model solution and how it is built and run, if the recordings come from it. */
export function hashOfModel(suite: Suite): string | undefined {
  if (suite.exercises) {
    const hashes = exercisesOf(suite).flatMap((exercise) => hashOfModel(exercise) ?? []);
    return hashes.length > 0 ? hashOfAll(hashes).slice(0, 16) : undefined;
  }
  return suite.model && suite.engine === undefined ? hashOfKeys(suite, "recordings").slice(0, 16) : undefined;
}

import { judge } from "../../src/compare/judge.ts";
import { explainRuns } from "../../src/explain/explain.ts";

const LIMITS = { cpuMs: 1000, wallMs: 5000, memoryBytes: 2 ** 28, outputBytes: 2 ** 20 };

/** A judged run. `expected` is text, or steps: [input read, rules, output]. */
export function runOf({ expected, actual, stderr = "", ending = { kind: "exited", code: 0 }, compare = {}, ...rest }) {
  const steps = Array.isArray(expected) ? expected : undefined;
  const stdin = Buffer.from(rest.stdin ?? steps?.map(([read]) => read).join("") ?? "");
  const test = {
    id: "t",
    stage: "01",
    hidden: false,
    input: { kind: rest.kind ?? "io", text: stdin, args: [], files: [] },
    expected: {
      output: Buffer.from(steps?.map(([, , output]) => output).join("") ?? expected),
      exitCode: 0,
      stderr: rest.expectedStderr === undefined ? undefined : Buffer.from(rest.expectedStderr),
      files: [],
      trace: steps?.map(([read, rules, output]) => ({ read, rules, bytes: Buffer.byteLength(output) })),
    },
    limits: LIMITS,
    compare,
    ...rest,
  };
  const outcome = { ending, output: Buffer.from(actual), stderr: Buffer.from(stderr), files: [], cpuMs: 1 };
  return { test, text: stdin, outcome, verdict: judge(test.expected, outcome, compare) };
}

/** The failure of each run, as it is after a trip through JSON. Every run counts as its own replay. */
export function explainAll(runs, { releaseHidden = false, files = [], ...suite } = {}) {
  const ids = runs.flatMap(({ test }) => test.expected.trace?.flatMap((segment) => segment.rules) ?? []);
  const rules = Object.fromEntries(ids.map((id) => [id, { stage: "01", statement: `The rule of ${id}.` }]));
  const failures = explainRuns(runs, {
    suite: {
      language: "c",
      functions: { prototypes: [] },
      rules,
      stages: [{ id: "01", tests: runs.map((run) => run.test) }],
      ...suite,
    },
    files,
    releaseHidden,
    replays: new Map(runs.map((run) => [run, run.outcome])),
  });
  return runs.map((run) => failures.has(run) && JSON.parse(JSON.stringify(failures.get(run))));
}

export function explainOne(run, setting = {}) {
  return explainAll([runOf(run)], setting)[0];
}

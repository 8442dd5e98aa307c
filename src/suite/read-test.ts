import { CallError } from "../languages/c/calls/notation/cursor.ts";
import { functionTest } from "../languages/c/calls/notation/read-test.ts";
import type { FunctionSpec } from "../languages/c/calls/notation/spec.ts";
import type { Expected, Test } from "../model/suite.ts";
import type { SuiteReader } from "./reader.ts";
import { type RecordingIndex, readRecording, testName } from "./recordings.ts";
import type { StageKeys, TestKeys } from "./schema.ts";
import { limitsOf, type Settings } from "./settings.ts";
import { TestSource } from "./test-source.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

/** What reading a test needs to know of its suite. */
export interface SuiteContext {
  reader: SuiteReader;
  folder: string;
  functions?: FunctionSpec;
  /** The suite has an engine or a model solution. */
  canGenerate: boolean;
  /** Absent when the recordings are about to be made. */
  recordings?: RecordingIndex;
}

type Written = { stdin: Buffer; stdout?: Buffer; trace?: Expected["trace"] };

function readCalls(
  source: TestSource,
  stage: StageKeys,
  { functions, reader, canGenerate }: SuiteContext,
): Written | undefined {
  const { calls, define } = source.keys;
  if (!functions)
    return reader.complain(source.at("calls"), 'the suite declares no "functions"', "Add them: see docs/functions.md.");
  if (calls === undefined)
    return reader.complain(
      source.at(),
      'the test has no "calls"',
      'A suite with "functions" tests only by calling them.',
    );
  const unused = (["stdin", "stdin_file", "args", "run"] as const).find((key) => source.keys[key] !== undefined);
  if (unused) return reader.complain(source.at(unused), `a test with "calls" cannot have "${unused}"`, "Remove it.");
  try {
    const test = functionTest(functions, {
      calls,
      canGenerate,
      define: { ...stage.define, ...define },
      stdout: source.stream("stdout")?.toString(),
    });
    return {
      stdin: Buffer.from(test.stdin),
      stdout: test.stdout === undefined ? undefined : Buffer.from(test.stdout),
      trace: test.trace,
    };
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    return reader.complain(source.callAt(error.line), error.problem, error.remedy);
  }
}

export function readTest(
  keys: TestKeys,
  place: { file: YamlFile; path: KeyPath; stage: StageKeys; settings: Settings },
  context: SuiteContext,
): Test | undefined {
  const { reader } = context;
  const source = new TestSource(keys, place.file, place.path, place.settings, reader);
  const isRecorded = context.recordings?.tests[testName({ stage: place.stage.id, id: keys.id })] !== undefined;
  // A suite that was handed out has its recordings, but not what made them.
  const canGenerate = context.canGenerate || isRecorded;
  const written: Written | undefined =
    context.functions || keys.calls !== undefined || keys.define || place.stage.define
      ? readCalls(source, place.stage, { ...context, canGenerate })
      : { stdin: source.stream("stdin") ?? Buffer.alloc(0), stdout: source.stream("stdout") };
  if (!written) return undefined;

  const toRecord = Array.isArray(keys.expected_files) && written.stdout === undefined ? keys.expected_files : undefined;
  const generated = written.stdout === undefined && canGenerate;
  const test: Test = {
    id: keys.id,
    stage: place.stage.id,
    at: source.at(),
    hidden: keys.hidden ?? false,
    weight: keys.weight ?? 1,
    hint: keys.hint?.trim() || undefined,
    input: {
      stdin: written.stdin,
      args: keys.args ?? [],
      files: source.inputFiles(),
      env: keys.env,
      command: keys.run,
    },
    expected: {
      stdout: written.stdout ?? Buffer.alloc(0),
      stderr: source.stream("stderr"),
      exitCode: keys.exit_code ?? 0,
      files:
        generated && toRecord
          ? toRecord.map((name) => ({ name, content: Buffer.alloc(0) }))
          : source.files("expected_files"),
      otherInputs: [],
      openEnded: false,
      trace: written.trace,
    },
    generated,
    limits: limitsOf(source.settings),
    compare: source.settings.compare,
  };

  if (generated) {
    if (context.recordings) addRecording(test, keys, context.recordings, context);
  } else if (written.stdout === undefined && !test.compare.checker) {
    if ([test.expected.stderr, keys.exit_code, keys.expected_files].every((value) => value === undefined)) {
      const remedy = 'Give it "stdout", or give the suite a "model" or an "engine" and run "stagemark generate".';
      return reader.complain(test.at, `test "${test.id}" expects nothing`, remedy);
    }
    test.expected.anyStdout = true;
  }
  if (test.expected.stdout.length > test.limits.outputBytes) {
    reader.complain(
      test.at,
      `the expected output of "${test.id}" is over its own output limit`,
      'Raise "output" under "limits".',
    );
  }
  return test;
}

/** What the suite itself says of the exit status and of files comes before what was recorded. */
function addRecording(test: Test, keys: TestKeys, index: RecordingIndex, { folder, reader }: SuiteContext): void {
  const recording = readRecording(test, index, folder, reader);
  const listed = Array.isArray(keys.expected_files) ? keys.expected_files : undefined;
  const files = recording?.files.filter((file) => listed?.includes(file.name)) ?? [];
  if (!recording || files.length < (listed?.length ?? 0)) {
    const state = index.tests[testName(test)]
      ? "has changed since its output was recorded"
      : "has no expected output yet";
    reader.complain(test.at, `test "${test.id}" ${state}`, 'Run "stagemark generate" on the suite.');
    return;
  }
  const { stderr, files: writtenFiles } = test.expected;
  test.expected = {
    ...recording,
    stderr,
    exitCode: keys.exit_code ?? recording.exitCode,
    files: listed ? files : writtenFiles,
  };
}

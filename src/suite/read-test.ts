import { languageOf } from "../languages/find.ts";
import type { CompareOptions, Suite, Test } from "../model/suite.ts";
import type { ReadTest, TestKind, WrittenTest } from "../model/test-kind.ts";
import type { UnitListing } from "../model/unit.ts";
import { kindWithKeys } from "../test-kinds/find.ts";
import { NotationError } from "../test-kinds/notation-error.ts";
import { checkComparison } from "./check-comparison.ts";
import { notationOf } from "./notation.ts";
import type { SuiteReader } from "./reader.ts";
import { type RecordingIndex, readRecording, testName } from "./recordings.ts";
import type { StageKeys, TestKeys } from "./schema.ts";
import { limitsOf, type Settings } from "./settings.ts";
import { TestSource } from "./test-source.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

/** What reading a test needs to know of its suite. */
export interface SuiteContext extends Pick<Suite, "language" | "functions"> {
  reader: SuiteReader;
  folder: string;
  /** The suite has an engine or a model solution. */
  canGenerate: boolean;
  /** What the suite forbids in every stage. */
  forbid?: string[];
  /** Absent when the recordings are about to be made. */
  recordings?: RecordingIndex;
  listings?: ReadonlyMap<string, UnitListing>;
}

function readText(
  source: TestSource,
  kind: TestKind,
  stageKeys: StageKeys,
  context: SuiteContext,
): ReadTest | undefined {
  try {
    const stream: WrittenTest["stream"] = (name) => source.stream(name);
    return notationOf(context, kind).read({ keys: source.keys, stageKeys, stream, canGenerate: context.canGenerate });
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const at = error.key ? source.at(error.key as keyof TestKeys) : source.callAt(error.line);
    return context.reader.complain(at, error.problem, error.remedy);
  }
}

/** Only a program's own output can be searched, or has prompts. Of calls, every result counts. */
function forWholeOutput(compare: CompareOptions): CompareOptions {
  return { ...compare, contains: undefined, matches: undefined, ignorePrompts: undefined };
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
  const given = [place.stage, ...place.stage.tests].flatMap((each) => Object.entries(each));
  const kind = kindWithKeys(given.flatMap(([name, value]) => (value === undefined ? [] : name)));
  const written = readText(source, kind, place.stage, { ...context, canGenerate });
  if (!written) return undefined;

  const toRecord = Array.isArray(keys.expected_files) && written.output === undefined ? keys.expected_files : undefined;
  const generated = written.output === undefined && canGenerate;
  const test: Test = {
    id: keys.id,
    stage: place.stage.id,
    at: source.at(),
    hidden: keys.hidden ?? false,
    weight: keys.weight ?? 1,
    hint: keys.hint?.trim() || undefined,
    input: {
      kind: kind.id,
      text: written.text,
      args: keys.args ?? [],
      files: source.inputFiles(),
      env: keys.env,
      command: keys.run,
      require: source.settings.require,
    },
    expected: {
      output: written.output ?? Buffer.alloc(0),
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
    compare: kind.id === "io" ? source.settings.compare : forWholeOutput(source.settings.compare),
  };

  if (test.input.require && !languageOf(context)?.checkMemory) {
    return reader.complain(
      test.at,
      `test "${test.id}" requires ${test.input.require[0]}, which is only for C and C++`,
      'Remove "require".',
    );
  }
  if (keys.ignore_stdout) {
    if (written.output !== undefined || kind.id !== "io" || test.compare.checker)
      reader.complain(source.at("ignore_stdout"), `test "${test.id}" both judges and ignores its output`, "Keep one.");
    test.expected.anyOutput = true;
  }
  if (generated) {
    if (context.recordings) addRecording(test, keys, context.recordings, context);
  } else if (written.output === undefined && !test.compare.checker) {
    if ([test.expected.stderr, keys.exit_code, keys.expected_files].every((value) => value === undefined)) {
      const remedy = 'Give it "stdout", or give the suite a "model" or an "engine" and run "stagemark generate".';
      return reader.complain(test.at, `test "${test.id}" expects nothing`, remedy);
    }
    test.expected.anyOutput = true;
  }
  checkComparison(test, reader);
  if (test.expected.output.length > test.limits.outputBytes) {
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
  const { stderr, files: writtenFiles, anyOutput } = test.expected;
  test.expected = {
    ...recording,
    anyOutput,
    stderr,
    exitCode: keys.exit_code ?? recording.exitCode,
    files: listed ? files : writtenFiles,
    laterForms: recording.laterForms?.map((form) => ({
      ...form,
      exitCode: keys.exit_code ?? form.exitCode,
      files: listed ? form.files.filter((file) => listed.includes(file.name)) : writtenFiles,
    })),
  };
}

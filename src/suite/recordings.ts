// Expected output as `generate` stores it, beside suite.yaml:
//   expected/index.json             the format's version, the model's hash or the engine's rules, and a line for each test
//   expected/STAGE/TEST.out         stdout
//   expected/STAGE/TEST.files/NAME  files that the program must write
import { join } from "node:path";
import type { Expected, Rule, Segment, Test } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { cleanText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { hashOf, hashOfFiles } from "../support/hash.ts";
import type { SuiteReader } from "./reader.ts";

export const RECORDINGS_FOLDER = "expected";
const VERSION = 1;

interface Entry {
  /** Tells whether the test has been edited since. */
  input: string;
  /** Every byte counts and the lines ended with LF, so any CR was put there by a checkout. */
  lf?: true;
  exitCode?: number;
  files?: string[];
  otherInputs?: string[];
  openEnded?: true;
  trace?: [read: string, rules: string, bytes: number][];
}

export interface RecordingIndex {
  version: number;
  /** From `hashOfModel`. */
  model?: string;
  rules: Record<string, Rule>;
  tests: Record<string, Entry>;
}

/** What the engine or the model solution did on one input. */
export type Recording = Omit<Expected, "stderr" | "anyStdout" | "exitCode"> & { exitCode: number };

export function testName(test: Pick<Test, "stage" | "id">): string {
  return `${test.stage}/${test.id}`;
}

function fingerprint({ input: { text, args, files, env, command }, expected }: Test): string {
  const how = [args, env ?? {}, command ?? "", ...(expected.anyOutput ? ["without stdout"] : [])];
  return hashOf(text, JSON.stringify(how), hashOfFiles(files)).slice(0, 12);
}

/** The files of the `expected` folder, by their paths in it. */
export function recordingFiles(
  recorded: ReadonlyMap<Test, Recording>,
  { rules, model }: Pick<RecordingIndex, "rules" | "model">,
): NamedFile[] {
  const files: NamedFile[] = [];
  const entries: [string, Entry][] = [];
  for (const [test, recording] of recorded) {
    const name = testName(test);
    files.push({ name: `${name}.out`, content: recording.output });
    files.push(...recording.files.map((file) => ({ name: `${name}.files/${file.name}`, content: file.content })));
    const outputs = [recording.output, ...recording.files.map((file) => file.content)];
    entries.push([
      name,
      {
        input: fingerprint(test),
        lf: (test.compare.exact && outputs.every((bytes) => cleanText(bytes).equals(bytes))) || undefined,
        exitCode: recording.exitCode || undefined,
        files: recording.files.length > 0 ? recording.files.map((file) => file.name) : undefined,
        otherInputs: recording.otherInputs.length > 0 ? recording.otherInputs.map(String) : undefined,
        openEnded: recording.openEnded || undefined,
        trace: recording.trace?.map(({ read, rules, bytes }) => [read, rules.join(" "), bytes]),
      },
    ]);
  }
  // A line for each rule and test keeps a change small in version control.
  const block = (items: [string, unknown][]): string =>
    `{${items.map(([key, value]) => `\n    ${JSON.stringify(key)}: ${JSON.stringify(value)}`).join(",")}\n  }`;
  const modelLine = model === undefined ? "" : `\n  "model": "${model}",`;
  const index = `{\n  "version": ${VERSION},${modelLine}\n  "rules": ${block(Object.entries(rules))},\n  "tests": ${block(entries)}\n}\n`;
  return [{ name: "index.json", content: Buffer.from(index) }, ...files];
}

const NO_RECORDINGS: RecordingIndex = { version: VERSION, rules: {}, tests: {} };

export function readIndex(folder: string, reader: SuiteReader): RecordingIndex {
  const at = { file: join(folder, RECORDINGS_FOLDER, "index.json"), line: 1 };
  if (!reader.exists(at.file)) return NO_RECORDINGS;
  const bytes = reader.bytes(at.file, at) ?? Buffer.alloc(0);
  const index = attempt((): RecordingIndex => JSON.parse(cleanText(bytes).toString()));
  if (index?.version === VERSION && index.rules && index.tests) return index;
  if (index && index.version > VERSION) {
    const problem = `this has format version ${index.version}, which is newer than this stagemark`;
    reader.complain(at, problem, "Upgrade stagemark.");
  } else reader.complain(at, "this file is damaged", 'Run "stagemark generate" on the suite to write it again.');
  return NO_RECORDINGS;
}

/** A test's recording, unless there is none for the test as it now is. */
export function readRecording(
  test: Test,
  index: RecordingIndex,
  folder: string,
  reader: SuiteReader,
): Recording | undefined {
  const entry = index.tests[testName(test)];
  const base = join(folder, RECORDINGS_FOLDER, testName(test));
  if (entry?.input !== fingerprint(test) || !reader.exists(`${base}.out`)) return undefined;
  const read = (path: string): Buffer => {
    const bytes = reader.bytes(path, test.at) ?? Buffer.alloc(0);
    return test.compare.exact && !entry.lf ? bytes : cleanText(bytes);
  };
  return {
    output: read(`${base}.out`),
    exitCode: entry.exitCode ?? 0,
    files: (entry.files ?? []).map((name) => ({ name, content: read(`${base}.files/${name}`) })),
    otherInputs: (entry.otherInputs ?? []).map((input) => Buffer.from(input)),
    openEnded: entry.openEnded ?? false,
    trace: entry.trace?.map(([read, rules, bytes]): Segment => ({ read, rules: rules ? rules.split(" ") : [], bytes })),
  };
}

/** The files that an index refers to, by their paths in the `expected` folder. */
export function recordedNames(index: RecordingIndex): string[] {
  return Object.entries(index.tests).flatMap(([name, { files = [] }]) => [
    `${name}.out`,
    ...files.map((file) => `${name}.files/${file}`),
  ]);
}

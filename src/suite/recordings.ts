// Expected output as `generate` stores it, beside suite.yaml:
//   expected/index.json             the format's version, the model's hash or the engine's rules, and a line for each test
//   expected/STAGE/TEST.out         stdout
//   expected/STAGE/TEST.files/NAME  files that the program must write
//   expected/STAGE/TEST@LATER.out   stdout as of a later stage of a staged model, where that differs
import { join } from "node:path";
import type { Expected, LaterForm, Rule, Segment, Test } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { cleanText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { hashOf, hashOfFiles } from "../support/hash.ts";
import type { SuiteReader } from "./reader.ts";

export const RECORDINGS_FOLDER = "expected";
const FIRST_VERSION = 1;
/** Written only where a test has `later`, which an older stagemark would ignore, and so fail finished work. */
const VERSION = 2;
const MAX_QUOTED_BYTES = 4096;

interface StoredForm {
  exitCode?: number;
  files?: string[];
  otherInputs?: string[];
  openEnded?: true;
  trace?: [read: string, rules: string, bytes: number][];
  /** A model's trace of a long input, which is not repeated here. */
  steps?: [characters: number, rules: string, bytes: number][];
}

interface Entry extends StoredForm {
  /** Tells whether the test has been edited since. */
  input: string;
  /** Every byte counts and the lines ended with LF, so any CR was put there by a checkout. */
  lf?: true;
  stageBefore?: string;
  later?: (StoredForm & { stage: string })[];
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

function storedTrace(trace: readonly Segment[] | undefined, longInput?: Buffer): Pick<StoredForm, "trace" | "steps"> {
  return longInput?.toString().startsWith(trace?.map(({ read }) => read).join("") ?? "")
    ? { steps: trace?.map(({ read, rules, bytes }) => [read.length, rules.join(" "), bytes]) }
    : { trace: trace?.map(({ read, rules, bytes }) => [read, rules.join(" "), bytes]) };
}

function readTrace({ trace, steps }: StoredForm, input: Buffer): Segment[] | undefined {
  const text = steps ? input.toString() : "";
  let taken = 0;
  return (trace ?? steps)?.map(([what, rules, bytes]): Segment => {
    const read = typeof what === "string" ? what : text.slice(taken, taken + what);
    taken += read.length;
    return { read, rules: rules ? rules.split(" ") : [], bytes };
  });
}

/** No id has an "@", so a later stage's output cannot take another test's name. */
function laterName(name: string, stage: string): string {
  return `${name}@${stage}`;
}

/** The files of the `expected` folder, by their paths in it. */
export function recordingFiles(
  recorded: ReadonlyMap<Test, Recording>,
  { rules, model }: Pick<RecordingIndex, "rules" | "model">,
): NamedFile[] {
  const files: NamedFile[] = [];
  const entries: [string, Entry][] = [];
  for (const [test, recording] of recorded) {
    const store = (name: string, form: Omit<LaterForm, "stage">, otherInputs: Buffer[] = []): StoredForm => {
      files.push({ name: `${name}.out`, content: form.output });
      files.push(...form.files.map((file) => ({ name: `${name}.files/${file.name}`, content: file.content })));
      return {
        exitCode: (form.exitCode !== "any" && form.exitCode) || undefined,
        files: form.files.length > 0 ? form.files.map((file) => file.name) : undefined,
        otherInputs: otherInputs.length > 0 ? otherInputs.map(String) : undefined,
        openEnded: form.openEnded || undefined,
        ...storedTrace(form.trace, model && test.input.text.length > MAX_QUOTED_BYTES ? test.input.text : undefined),
      };
    };
    const name = testName(test);
    const forms = [recording, ...(recording.laterForms ?? [])];
    const outputs = forms.flatMap((form) => [form.output, ...form.files.map((file) => file.content)]);
    entries.push([
      name,
      {
        input: fingerprint(test),
        lf: (test.compare.exact && outputs.every((bytes) => cleanText(bytes).equals(bytes))) || undefined,
        ...store(name, recording, recording.otherInputs),
        stageBefore: recording.stageBefore,
        later: recording.laterForms?.map((form) => ({
          stage: form.stage,
          ...store(laterName(name, form.stage), form),
        })),
      },
    ]);
  }
  const version = entries.some(([, { later }]) => later) ? VERSION : FIRST_VERSION;
  // A line for each rule and test keeps a change small in version control.
  const block = (items: [string, unknown][]): string =>
    `{${items.map(([key, value]) => `\n    ${JSON.stringify(key)}: ${JSON.stringify(value)}`).join(",")}\n  }`;
  const modelLine = model === undefined ? "" : `\n  "model": "${model}",`;
  const index = `{\n  "version": ${version},${modelLine}\n  "rules": ${block(Object.entries(rules))},\n  "tests": ${block(entries)}\n}\n`;
  return [{ name: "index.json", content: Buffer.from(index) }, ...files];
}

const NO_RECORDINGS: RecordingIndex = { version: FIRST_VERSION, rules: {}, tests: {} };

export function readIndex(folder: string, reader: SuiteReader): RecordingIndex {
  const at = { file: join(folder, RECORDINGS_FOLDER, "index.json"), line: 1 };
  if (!reader.exists(at.file)) return NO_RECORDINGS;
  const bytes = reader.bytes(at.file, at) ?? Buffer.alloc(0);
  const index = attempt((): RecordingIndex => JSON.parse(cleanText(bytes).toString()));
  if (index && [FIRST_VERSION, VERSION].includes(index.version) && index.rules && index.tests) return index;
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
  if (entry?.input !== fingerprint(test)) return undefined;
  const bases = [base, ...(entry.later ?? []).map(({ stage }) => laterName(base, stage))];
  if (!bases.every((each) => reader.exists(`${each}.out`))) return undefined;
  const read = (path: string): Buffer => {
    const bytes = reader.bytes(path, test.at) ?? Buffer.alloc(0);
    return test.compare.exact && !entry.lf ? bytes : cleanText(bytes);
  };
  const form = (path: string, stored: StoredForm): Recording => ({
    output: read(`${path}.out`),
    exitCode: stored.exitCode ?? 0,
    files: (stored.files ?? []).map((name) => ({ name, content: read(`${path}.files/${name}`) })),
    otherInputs: (stored.otherInputs ?? []).map((input) => Buffer.from(input)),
    openEnded: stored.openEnded ?? false,
    trace: readTrace(stored, test.input.text),
  });
  const laterForms = entry.later?.map((stored): LaterForm => {
    const { otherInputs: _, ...later } = form(laterName(base, stored.stage), stored);
    return { stage: stored.stage, ...later };
  });
  return { ...form(base, entry), laterForms, stageBefore: entry.stageBefore };
}

/** The files that an index refers to, by their paths in the `expected` folder. */
export function recordedNames(index: RecordingIndex): string[] {
  const namesOf = (name: string, { files = [] }: StoredForm): string[] => [
    `${name}.out`,
    ...files.map((file) => `${name}.files/${file}`),
  ];
  return Object.entries(index.tests).flatMap(([name, entry]) => [
    ...namesOf(name, entry),
    ...(entry.later ?? []).flatMap((form) => namesOf(laterName(name, form.stage), form)),
  ]);
}

// A suite after checking. It is plain data with every file's content in it, so that it can be cached, hashed and sent
// to another machine. Only `folder`, `at` and `engine` refer to the disk, and testing a submission needs none of them.

import type { Position } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import type { MarkingScheme } from "./scheme.ts";
import type { StyleSettings } from "./style-settings.ts";
import type { StageUnit } from "./unit.ts";

export interface Limits {
  cpuMs: number;
  /** How long a program may spend asleep or blocked. Waiting for a busy CPU does not count. */
  wallMs: number;
  memoryBytes: number;
  /** For stdout, and separately for stderr. */
  outputBytes: number;
}

/** A shell command of the tutor's, with the files of the suite that it names. */
export interface SuiteCommand {
  command: string;
  files: NamedFile[];
}

export interface CompareOptions {
  exact?: boolean;
  ignoreCase?: boolean;
  ignoreSpacing?: boolean;
  ignoreBlankLines?: boolean;
  /** These characters do not count. */
  ignoreCharacters?: string;
  /** Only these characters, and line breaks, count. */
  onlyCharacters?: string;
  /** The final newline and blank lines at the end count, and so does any output where none is expected. */
  strictEnding?: boolean;
  tolerance?: number;
  anyOrder?: boolean;
  checker?: SuiteCommand;
  /** White space at the start and the end of the whole output does not count. */
  trim?: boolean;
  /** The expected text need only be somewhere in the output. */
  contains?: boolean;
  /** The expected text is a regular expression, to be found in the output. */
  matches?: boolean;
  /** Prompts do not count: those that plainly ask, and these. */
  ignorePrompts?: string[];
}

export type Requirement = "no-leaks" | "no-memory-errors";

/** What a program is given. */
export interface TestInput {
  /** The id of the test's kind, which says what the text and the output are. */
  kind: string;
  text: Buffer;
  args: string[];
  files: NamedFile[];
  env?: Record<string, string>;
  /** A shell command that replaces the suite's `run`. */
  command?: string;
  /** What the run is watched for, in order. Never empty. */
  require?: Requirement[];
}

/** One step of a transcript: input is consumed, rules apply, then the next `bytes` of the output are printed. */
export interface Segment {
  read: string;
  rules: string[];
  bytes: number;
}

export interface Expected {
  output: Buffer;
  /** The test checks other things, and stdout is not judged. */
  anyOutput?: true;
  /** Judged only when present. */
  stderr?: Buffer;
  /** "any" accepts every exit status, though not a crash. */
  exitCode: number | "any";
  files: NamedFile[];
  /** Other forms of stdin on which the same output is expected. The test passes on any form. */
  otherInputs: Buffer[];
  /** Nothing after `stdout` has been printed is judged: not more output, the exit status, a crash or a hang. */
  openEnded: boolean;
  /** Where the output comes from, when that is known. */
  trace?: Segment[];
  /** What a staged model prints as of later stages, where that differs. The test passes on any of them too. */
  laterForms?: LaterForm[];
  /** From `fingerprintOf`: what a staged model prints as of the stage before, as does work that has not begun this one. */
  stageBefore?: string;
}

export interface LaterForm extends Pick<Expected, "output" | "exitCode" | "files" | "openEnded" | "trace"> {
  /** The first that prints it. */
  stage: string;
}

export interface Test {
  /** Unique within its stage. */
  id: string;
  stage: string;
  at: Position;
  hidden: boolean;
  weight: number;
  hint?: string;
  input: TestInput;
  expected: Expected;
  /** The expected output comes from the engine or the model solution, through `generate`. */
  generated: boolean;
  limits: Limits;
  compare: CompareOptions;
}

export interface Rule {
  /** The stage that brings the rule in. */
  stage: string;
  /** One sentence, for a student whose output broke the rule. */
  statement: string;
}

export interface Stage {
  id: string;
  title: string;
  marks: number;
  /** It earns nothing unless all of its tests that have any weight pass. */
  allOrNothing?: true;
  /** Its own and the suite's, in order. Never empty. */
  forbid?: string[];
  tests: Test[];
  /** Present if its tests are the cases of unit tests. */
  unit?: StageUnit;
}

/** A file that students hand in. */
export interface WantedFile {
  name: string;
  /** Other names that it is accepted under. */
  aliases: string[];
  optional: boolean;
}

export interface Suite {
  name: string;
  title: string;
  folder: string;
  /** The URL that it was fetched from, if it was. Nothing of it runs outside the sandbox unless that is trusted. */
  origin?: string;
  /** Changes whenever anything that can change a test result does, and not with `marking` or `style`. */
  hash: string;
  /** The id of the language that its files are in, if stagemark knows it. */
  language?: string;
  files: WantedFile[];
  /** The course's own files, put beside every submission. */
  provided: NamedFile[];
  starter: NamedFile[];
  /** Shell commands. Without `run`, the .c files are compiled and the program is run. */
  build?: string;
  run?: string;
  /** The C compiler's command, and flags that follow the pinned ones. */
  compiler?: string;
  flags: string[];
  /** The defaults, for inputs that are not among the tests. */
  limits: Limits;
  compare: CompareOptions;
  /** A bundled engine's name, or the absolute path of a module. */
  engine?: string;
  /** A model solution, under the names in `files`. */
  model?: NamedFile[];
  /** In a students' edition: the model solution, for `play` and `hunt` alone. See reference/model/pack.ts. */
  packedModel?: Buffer;
  /** Where it is kept, for messages. */
  modelAt?: { path: string; isFile: boolean };
  /** Present if the model solution obeys STAGE: the id of every stage of its files, whose position from 1 is its value. */
  staged?: string[];
  /** A command that prints a random input for `hunt`, given a seed and a stage. */
  generator?: SuiteCommand;
  /** A command that is given an input as the program would be, and exits with 0 if the handout allows it. */
  validator?: SuiteCommand;
  /** The engine's or the model's rules, as `generate` recorded them. */
  rules: Record<string, Rule>;
  /**
   * Whether the recorded output is that of today's model solution or engine. "unchecked" can be settled only by running
   * it: an engine may import any file, and an index need not say which model it came from.
   */
  recordings: "current" | "stale" | "unchecked";
  /** What the language made of the `functions` key. Only its call notation looks inside. */
  functions?: unknown;
  stages: Stage[];
  backups: boolean;
  marking?: MarkingScheme;
  style?: StyleSettings;
  /** Present in a lab, which is two or more programs. Nothing is built from the lab itself: see `exercisesOf`. */
  exercises?: Exercise[];
  /** Present in a suite that stands for one exercise of a lab. */
  exercise?: ExerciseOfLab;
}

export interface ExerciseOfLab {
  /** The id of its first stage. */
  id: string;
  /** The files that only other exercises name, which its globs leave alone. */
  othersFiles: string[];
}

/** What all of a lab's exercises share. */
export type LabKey = "name" | "title" | "folder" | "origin" | "backups" | "marking" | "style";

/** One program of a lab: what it has of its own, and the ids of its stages. */
export interface Exercise extends Omit<Suite, LabKey | "stages" | "exercises"> {
  exercise: ExerciseOfLab;
  stageIds: string[];
}

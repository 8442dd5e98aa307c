// All that is known of a programming language is behind this interface. A language declares what it can do, and callers
// ask for the capability, never for the language. What is costly to load sits behind a function that imports it.

import type { NamedFile } from "../support/files.ts";
import type { StageMacro } from "./annotation.ts";
import type { BuildFixer } from "./build-fix.ts";
import type { Location } from "./failure.ts";
import type { Forbidding } from "./forbid.ts";
import type { HelperRules } from "./helper-files.ts";
import type { Box, Job, Outcome } from "./job.ts";
import type { Mutator } from "./mutant.ts";
import type { SlipLanguage } from "./slip-language.ts";
import type { StyleChecker } from "./style-review.ts";
import type { Limits, Requirement } from "./suite.ts";
import type { Grammar } from "./syntax.ts";
import type { Notation } from "./test-kind.ts";
import type { BuildSettings, Sample, Toolchain } from "./toolchain.ts";
import type { WatchUnset } from "./unset.ts";

export interface Language {
  /** What a checked suite calls it. */
  id: string;
  /** What people call it. */
  name: string;
  /** Of its source files, with the dot. */
  extensions: string[];
  /** Of files that are only included by others. */
  headers?: string[];
  /** What marks the file that a program starts in. */
  entry?: RegExp;
  /** A file without `entry` runs all the same. */
  entryIsOptional?: boolean;
  /** How `init` knows unit tests: what marks a case, and the files that a framework loads beside them unasked. */
  unitTests?: { caseMark: RegExp; sharedFiles?: string[] };
  /** The `build` and `run` that `init` writes for a program of these files. */
  commands(main: NamedFile, sources: readonly NamedFile[]): Commands;
  tools?: Tools;
  /** Its programs start at once, so a test needs less time than under an interpreter. */
  startsQuickly?: boolean;
  /** Builds its files for a suite that has no `build`, and runs them for one that has no `run`. */
  openToolchain?(suite: BuildSettings): Promise<Toolchain>;
  /** Whether a suite with this `run` and no `build` leaves the building to stagemark. By default it does. */
  buildsFor?(run: string): boolean;
  /**
   * For a suite that builds with its own commands. `written` runs them as they stand, and this gives them what it can of
   * the language's own toolchain, such as a student's helper files and the other modes.
   */
  fitOwnCommands?(suite: BuildSettings, written: Toolchain): Promise<Toolchain>;
  /** Without these, only the files that a suite lists are taken. */
  helpers?: HelperRules;
  /** Whether its tools have been told that a file is in some encoding other than UTF-8. */
  namesOtherEncoding?(file: NamedFile, suite: BuildSettings): boolean;
  /** Whether a program that exited with an error had reached a memory limit that its runtime keeps. */
  ranOutOfMemory?(outcome: Outcome): boolean;
  /** Proves a tool of this language that a suite's own commands start, and give these `words`. */
  selfTest?(tool: string, words: readonly string[]): Sample | undefined;
  /** Settings that its runtime needs. Every job of every suite passes through, since a script can start anything. */
  adjustJobs?(suite: BuildSettings): ((job: Job) => Job) | undefined;
  /**
   * The same box, in which programs are built and run with these checks of their memory. A run that cannot be checked is
   * a harness error. With none, it is for a "checked" build, whose leaks are reported where the machine can find them.
   */
  checkMemory?(box: Box, requirements: readonly Requirement[]): Promise<Box>;
  /** For a language that lets a variable be read before it is set. */
  watchUnset?: WatchUnset;
  /** The errors and warnings in a build's log, in order. Empty if the log is not from this language's tools. */
  diagnostics?(log: string): Diagnostic[];
  /** Why a program stopped, if the lines of its stderr hold a report by this language's runtime. */
  crash?(report: readonly string[], files: readonly NamedFile[]): Crash | undefined;
  /** What to look for in a program that a signal ended, by the signal's name, when its runtime said nothing. */
  signalAdvice?: Record<string, string>;
  /** Why a program that printed nothing, and ended well, never reached its own work, if the source shows that. */
  whyIdle?(files: readonly NamedFile[]): Crash | undefined;
  /** Shows on stderr when an uncaught exception ended the program, which its exit status does not tell. */
  uncaughtException?: RegExp;
  /** Without it, a staged model solution finds STAGE in its environment. */
  stageMacro?: StageMacro;
  /** For `similarity`. Without one, its files are split into words and symbols. */
  grammar?: Grammar;
  /** Its calls are of the functions that a suite declares under `functions`. */
  prototypes?: Prototypes;
  /** How a suite writes calls of its functions. `functions` is what it made of the suite's key of that name. */
  callNotation?(functions: unknown): Notation | undefined;
  /** Finds what a suite's `forbid` names. */
  forbid?: Forbidding;
  loadStyleChecker?(): Promise<StyleChecker>;
  /** Without it, only the wording of its programs is corrected. */
  loadSlips?(): Promise<SlipLanguage>;
  /** Without it, work that does not build is not corrected. */
  loadBuildFixer?(): Promise<BuildFixer>;
  loadMutator?(): Promise<Mutator>;
  /** Flags that leave the source's names and lines out of what is compiled, where `strip` cannot. */
  flagsWithoutNames?: string[];
}

/** A suite's `functions` key, as it is written. */
export interface FunctionKeys {
  prototypes: string | string[];
  truthy?: string[];
  frees?: string[];
  define?: Record<string, string>;
}

/** Both throw a `NotationError` at what they cannot read. */
export interface Prototypes {
  checkConstant(name: string, value: string): void;
  /** What `callNotation` is given. Types may come from the provided files. */
  read(keys: FunctionKeys & { prototypes: string }, provided: readonly NamedFile[]): unknown;
}

export interface Tools {
  /** Its compilers or interpreters, starting with the one that make would use. */
  names: string[];
  /** The one that its toolchain prefers, and what Debian installs that with. */
  usual: string;
  packages: string;
  /** What to install where the usual one is too old to give the same marks everywhere. */
  newer?: string;
  /** Of a build, where it may need more than a C compiler does. */
  limits?: Limits;
}

/** Shell commands. */
export interface Commands {
  build?: string;
  run?: string;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** As the tool named it. */
  file?: string;
  line?: number;
  message: string;
  /** The tool's own lines about it, with the code that it quotes. */
  excerpt: string;
  /** Its usual reason, where the tool's words do not make that plain. */
  advice?: string;
}

export interface CrashWords {
  /** What the program does, to follow "your program". */
  does: string;
  /** The same without any value that came from the run; absent if `does` has none. */
  concealed?: string;
  advice?: string;
}

export type Frame = Location & { function: string };

export interface Crash extends CrashWords {
  /** In the student's own files, innermost first. */
  frames: Frame[];
  /** The tool's own words say more than ours, and are the same in every run. */
  worthShowing?: boolean;
  /** None of the student's code ran, and `does` is the reason, to follow "never starts:". */
  neverStarted?: boolean;
}

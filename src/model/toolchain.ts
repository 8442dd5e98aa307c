import type { NamedFile } from "../support/files.ts";
import type { Box } from "./job.ts";
import type { BuildReport, Program } from "./program.ts";
import type { Suite } from "./suite.ts";
import type { UnitRunner } from "./unit.ts";

/** A compiler or an interpreter that has been found on this machine. */
export interface Tool {
  /** As the suite calls it. */
  name: string;
  /** What to run: past any version manager's shim. */
  path: string;
  /** The files and folders of its installation. */
  needs: string[];
}

/**
 * A "checked" program is slower, but stops at a misuse of memory, with a report on stderr. An "instrumented" one is
 * built from source that the search for slips has rewritten, with whatever that needs.
 */
export type BuildMode = "plain" | "checked" | "instrumented";

/** What a toolchain needs to know of a suite. */
export type BuildSettings = Pick<
  Suite,
  "files" | "provided" | "build" | "run" | "compiler" | "flags" | "functions" | "stages"
>;

/** A whole program, built. */
export interface Executable extends BuildReport {
  files: NamedFile[];
  /** How it is started, unless the suite or the test has a `run`. */
  argv: string[];
  /** The box that built it, with whatever settings it needs. */
  box: Box;
}

/** A language's tools on this machine, set up for one suite. `own` is a student's files, without the course's. */
export interface Toolchain {
  /** Those that it starts, the compiler or interpreter first. */
  tools: Tool[];
  /** The compilers that a suite's own commands may start, the likeliest first. */
  behind?: Tool[];
  modes: BuildMode[];
  /** Why the same source could get another mark here, if it could. */
  unsteady?: { problem: string; remedy: string };
  build(own: readonly NamedFile[], box: Box, mode: BuildMode): Promise<Executable>;
  /** Builds the files so that a trial's text can call their functions. */
  buildForCalls?(own: readonly NamedFile[], box: Box, mode: BuildMode): Promise<Program>;
  /** It only hands over programs that are already built, so a test's requirements cannot be checked. */
  buildsNothing?: true;
  /** The same box, with the settings for a program that was built in this mode on another machine. */
  boxFor?(box: Box, mode: BuildMode): Box;
  /** What it takes to call functions that were built on another machine. */
  prebuiltCalls?: {
    /** A name for the build that a test's calls need, which is the same for calls that can share one. */
    buildOf(text: Buffer): Promise<string>;
    open(filesOf: (build: string) => NamedFile[] | undefined, box: Box): Promise<Program>;
  };
  /** What runs a course's unit tests on the files. */
  loadUnitRunner?(): Promise<UnitRunner>;
  /** With the suite's flags, a program that is certainly right, and prints "ready". */
  buildSample?(box: Box): Promise<Executable>;
  /** What else `doctor` says of it. */
  examine?(box: Box): Promise<Check[]>;
}

/** A program that is certainly right, and prints "ready". */
export interface Sample {
  file: string;
  source: string;
  /** The arguments that build it with the tool. An interpreter has none. */
  build?: string[];
  run: string[];
}

/** A line of what `doctor` says. */
export interface Check {
  name: string;
  ok: boolean;
  found: string;
  remedy?: string;
}

/** What a compiled submission is called, where stagemark builds it. */
export const PROGRAM = "program";

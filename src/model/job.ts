import type { NamedFile } from "../support/files.ts";
import type { Location } from "./failure.ts";
import type { Limits } from "./suite.ts";

/** One command, run in a clean folder. Nothing of it is left for the next job. */
export interface Job {
  /** The command is looked up on PATH unless it has a slash. */
  argv: string[];
  env?: Record<string, string>;
  stdin?: Buffer;
  /** Random bytes in `stdin`, which the program only copies to its output. With any others it would do the same. */
  secret?: Buffer;
  /** Files that many jobs share, such as the built program. Pass the same array each time and it is sent once. */
  shared?: readonly NamedFile[];
  files?: readonly NamedFile[];
  /** Files to bring back from the working folder. */
  collect?: readonly string[] | "all";
  limits: Limits;
  /** End the program as `stopped` once it has printed this many lines. */
  stopAfterLines?: number;
  /** Wait for the time limit even if the program is proved to be stuck. */
  fullTime?: boolean;
}

/** What was running when a test ended badly, if the harness knows, in words for the student. */
export interface During {
  /** Such as a function's name. */
  subject: string;
  /** Only what follows a colon says anything of the test, which may be hidden. */
  did: string;
}

export type Ending =
  | { kind: "exited"; code: number }
  | { kind: "crashed"; signal: string; during?: During }
  // If it is `proved` to be stuck, it was not waited for: the rest of the outcome is what any limit would have given.
  | { kind: "time-limit"; asleep: boolean; proved?: true; during?: During }
  | { kind: "memory-limit"; during?: During }
  | { kind: "output-limit"; where: "stdout" | "stderr" | "files"; during?: During }
  | { kind: "stopped" }
  // The part of the submission that this one test needs did not build.
  | { kind: "build-failed"; reason: string; log: string }
  | { kind: "harness-error"; reason: string };

/** Memory that a program did not free. All but the totals is of the first block to have been allocated. */
export interface Leak {
  blocks: number;
  bytes: number;
  /** The tested function that lost it. */
  subject?: string;
  /** The test allocated it, as an argument. */
  wasGiven: boolean;
  /** The calls that allocated it, innermost first, with files as the compiler named them. */
  frames: (Location & { function: string })[];
}

export interface Outcome {
  ending: Ending;
  output: Buffer;
  stderr: Buffer;
  files: NamedFile[];
  cpuMs: number;
  /** Only where leaks are looked for. */
  leak?: Leak;
}

/** Where one submission's commands run: sandboxed if the machine allows it. */
export interface Box {
  /**
   * Runs jobs in order, and stops after the first that reaches its time limit, so that the caller can decide what the
   * rest deserve. Calls that overlap run side by side, up to the box's number of lanes.
   */
  run(jobs: readonly Job[]): Promise<Outcome[]>;
  close(): Promise<void>;
}

export async function runOne(box: Box, job: Job): Promise<Outcome> {
  const [outcome] = await box.run([job]);
  return outcome ?? withoutRunning({ kind: "harness-error", reason: "the command gave no outcome" });
}

export function withoutRunning(ending: Ending): Outcome {
  return { ending, output: Buffer.alloc(0), stderr: Buffer.alloc(0), files: [], cpuMs: 0 };
}

/** The same box, with every job changed on its way in. */
export function changingJobs(box: Box, change: (job: Job) => Job): Box {
  return {
    run: (jobs: readonly Job[]): Promise<Outcome[]> => box.run(jobs.map(change)),
    close: (): Promise<void> => box.close(),
  };
}

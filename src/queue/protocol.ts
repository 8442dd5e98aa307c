// How `mark` (the coordinator) and its workers meet in Redis.
//
// A run has its own BullMQ queue, whose jobs hold only numbers. The suite, the errands and the replies lie beside it, in
// keys that expire unless the coordinator keeps renewing them, so students' work cannot outlive the run.
//
// The coordinator's memory is the only record of what is owed. It sends again whatever Redis has lost, and takes the
// first reply for each task, so a job may run twice but is marked once.

import type { GradeSettings } from "../class/grader.ts";
import type { Provenance } from "../model/result.ts";
import type { Reply } from "./errands.ts";

export const PREFIX = "stagemark";
/** The ids of runs that may be under way. */
export const RUNS: string = `${PREFIX}:runs`;
/** Every worker keeps this from expiring, whether or not there is a run. */
export const ANY_WORKER: string = `${PREFIX}:any-worker`;
/** How long a run's keys outlive its coordinator. */
export const LEASE_MS = 10_000;
/** How often each side tells the other that it is alive. */
export const BEAT_MS = 250;
/** How often a job that fails is run in all. */
export const TRIES = 3;

export interface RunKeys {
  /** Every key of the run matches this, BullMQ's too. */
  pattern: string;
  notice: string;
  /** A hash with the suite under its content's hash, and each task's `Errand`s under its number. */
  blobs: string;
  /** A hash from workers to their `Presence`. The coordinator empties it as it reads it. */
  workers: string;
  /** A list of `Answer`s. */
  answers: string;
}

export function keysOf(run: string): RunKeys {
  const key = (name: string): string => `${PREFIX}:${run}:${name}`;
  return {
    pattern: key("*"),
    notice: key("notice"),
    blobs: key("blobs"),
    workers: key("present"),
    answers: key("answers"),
  };
}

/** What must be the same on every machine of a run, because marks could depend on it. */
export type Terms = Pick<Provenance, "stagemark" | "compiler" | "sandboxed">;

/** Announces a run. Every version must be able to read `title` and `terms.stagemark`, to refuse it. */
export interface Notice {
  title: string;
  terms: Terms;
  /** The suite's blob. */
  suite: string;
  settings: GradeSettings;
}

/** Every version must be able to read this too. */
export interface Presence {
  name: string;
  /** It is still proving its toolchain, which takes as long as marking one submission. */
  preparing?: boolean;
  /** Why it takes no part. */
  refusal?: string;
}

export interface Task {
  task: number;
}

export interface Answer {
  task: number;
  /** One for each of its errands. */
  replies: Reply[];
}

/** Why a worker may not take part in a run; undefined if it may. */
export function mismatch(run: Terms, worker: Terms): string | undefined {
  if (worker.stagemark !== run.stagemark)
    return `it has stagemark ${worker.stagemark}, and the run needs ${run.stagemark}`;
  if (worker.compiler !== run.compiler)
    return `its compiler is "${worker.compiler}", and the run needs "${run.compiler}"`;
  if (worker.sandboxed !== run.sandboxed) return `only ${run.sandboxed ? "the worker" : "mark"} was given --no-sandbox`;
  return undefined;
}

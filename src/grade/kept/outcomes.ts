// A job's outcome is kept under a hash of the very bytes that the sandbox is sent, so nothing that it depends on can be
// left out: the program, the input, the limits, and whether it may be ended early.

import { deserialize, serialize } from "node:v8";
import type { Box, Job, Outcome } from "../../model/job.ts";
import { machineFailure } from "../../sandbox/build-step.ts";
import { wasKilled } from "../../sandbox/machine-faults.ts";
import { encodeJob, encodeShared } from "../../sandbox/protocol.ts";
import { attempt } from "../../support/attempt.ts";
import type { NamedFile } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { oncePer } from "../../support/once.ts";
import { sealed, unsealed } from "./shelf.ts";

/** For one program, before packing. What does not fit is run again next time. */
const MAX_BYTES = 24 * 2 ** 20;

interface Run {
  outcome: Outcome;
  secret?: Buffer;
}

/** A job that is run twice has two outcomes, which may differ. */
type Runs = Map<string, Run[]>;

const hashOfShared = oncePer((files: readonly NamedFile[]): string => hashOf(encodeShared(files)));

function replaced(bytes: Buffer, old: Buffer, fresh: Buffer): Buffer {
  const copy = Buffer.from(bytes);
  for (let at = copy.indexOf(old); at !== -1; at = copy.indexOf(old, at + old.length)) fresh.copy(copy, at);
  return copy;
}

function outcomeFor({ secret }: Job, { outcome, secret: old }: Run): Outcome {
  if (!secret || !old) return outcome;
  return { ...outcome, output: replaced(outcome.output, old, secret), stderr: replaced(outcome.stderr, old, secret) };
}

/** A test's program that was killed has been given a second run by the box, so that is its own doing. A build has no input. */
function mayBeMachines({ stdin }: Job, outcome: Outcome): boolean {
  const { ending, output, stderr } = outcome;
  if (ending.kind === "harness-error") return true;
  if (wasKilled(outcome)) return stdin === undefined;
  return ending.kind === "exited" && ending.code !== 0 && machineFailure(ending, `${output}\n${stderr}`) !== undefined;
}

/** A shelf holds sealed parts, each with the outcomes that one grading added. */
function partsOf(bytes: Buffer | undefined): Buffer[] {
  return attempt(() => [...deserialize(bytes ?? serialize([]))].filter(Buffer.isBuffer)) ?? [];
}

/** The outcomes of one grading of one program. */
export class Outcomes {
  /** Whether the machine may have had a hand in any. */
  isTainted = false;
  /** Those that this grading asked for, and those of them that it ran. */
  readonly #asked: Runs = new Map();
  readonly #news: Runs = new Map();
  readonly #label: string;
  readonly #read: () => Buffer | undefined;
  readonly #asSent: (job: Job) => Job;
  #stored: { parts: Buffer[]; unasked: Runs } | undefined;
  #room = MAX_BYTES;

  /** `read` gives what `toKeep` gave before, under the same `label`. `asSent` makes the changes that the box will make to a job. */
  constructor(label: string, read: () => Buffer | undefined, asSent: (job: Job) => Job) {
    this.#label = label;
    this.#read = read;
    this.#asSent = asSent;
  }

  /** The outcomes that this grading asked for, and no others. Undefined if they are kept already. */
  toKeep(): Buffer | undefined {
    const { parts, unasked } = this.#earlier();
    if ([...unasked.values()].some((runs) => runs.length > 0)) return serialize([sealed(this.#label, this.#asked)]);
    // Packing costs more than running one test, so what is packed already stays so.
    return this.#news.size > 0 ? serialize([...parts, sealed(this.#label, this.#news)]) : undefined;
  }

  /** The real box is opened only when there is something to run. */
  box(open: () => Box): Box {
    let real: Box | undefined;
    const run = (jobs: readonly Job[]): Promise<Outcome[]> => {
      real ??= open();
      return real.run(jobs);
    };
    return {
      run: (jobs): Promise<Outcome[]> => this.#run(jobs, run),
      close: async (): Promise<void> => real?.close(),
    };
  }

  #earlier(): { parts: Buffer[]; unasked: Runs } {
    if (this.#stored) return this.#stored;
    const [parts, unasked]: [Buffer[], Runs] = [[], new Map()];
    for (const part of partsOf(this.#read())) {
      const runs = unsealed<Runs>(this.#label, part);
      if (runs) parts.push(part);
      for (const [key, some] of runs ?? []) unasked.set(key, [...(unasked.get(key) ?? []), ...some]);
    }
    this.#stored = { parts, unasked };
    return this.#stored;
  }

  async #run(jobs: readonly Job[], runNow: Box["run"]): Promise<Outcome[]> {
    const { unasked } = this.#earlier();
    const asked: { job: Job; key: string; known?: Run }[] = [];
    for (const job of jobs) {
      const key = this.#keyOf(job);
      const known = unasked.get(key)?.shift();
      asked.push({ job, key, known });
      if (known?.outcome.ending.kind === "time-limit") break;
    }
    const unknown = asked.flatMap(({ job, known }) => (known ? [] : job));
    const fresh = (unknown.length > 0 ? await runNow(unknown) : []).values();
    const outcomes: Outcome[] = [];
    for (const { job, key, known } of asked) {
      const outcome = known ? outcomeFor(job, known) : fresh.next().value;
      if (!outcome) break;
      outcomes.push(outcome);
      if (!known && mayBeMachines(job, outcome)) this.isTainted = true;
      else this.#keep(key, known ?? { outcome, secret: job.secret }, !known);
      if (outcome.ending.kind === "time-limit") break;
    }
    // These came after a time limit, and will be asked for again.
    for (const { key, known } of asked.slice(outcomes.length).reverse()) {
      if (known) unasked.get(key)?.unshift(known);
    }
    return outcomes;
  }

  #keep(key: string, run: Run, isNew: boolean): void {
    const { output, stderr, files } = run.outcome;
    const size = files.reduce((sum, { content }) => sum + content.length, key.length + output.length + stderr.length);
    if (size > this.#room) return;
    this.#room -= size;
    for (const runs of isNew ? [this.#asked, this.#news] : [this.#asked])
      runs.set(key, [...(runs.get(key) ?? []), run]);
  }

  #keyOf(given: Job): string {
    const job = this.#asSent(given);
    const { shared = [], stdin, secret } = job;
    const blanked = stdin && secret ? replaced(stdin, secret, Buffer.alloc(secret.length)) : stdin;
    return hashOf(hashOfShared(shared), encodeJob({ ...job, stdin: blanked }, {})).slice(0, 32);
  }
}

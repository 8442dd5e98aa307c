import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { type Box, type Job, type Outcome, withoutRunning } from "../model/job.ts";
import { atExit } from "../support/at-exit.ts";
import type { NamedFile } from "../support/files.ts";
import { decodeOutcome, END_OF_BATCH, encodeJob, encodeShared, ReplyReader } from "./protocol.ts";

/** How to start a sandbox with the supervisor in it. */
export interface SandboxCommand {
  bwrap: string;
  args: string[];
  /** The whole environment of the commands inside. */
  env: Record<string, string>;
}

/** One sandbox, which runs one batch at a time. */
export class SupervisedLane implements Box {
  /** Settles when the supervisor is waiting for work, or with the reason why it never will. */
  readonly started: Promise<string | undefined>;
  readonly #env: Record<string, string>;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #gone: Promise<void>;
  readonly #waiting: ((outcomes: Outcome[]) => void)[] = [];
  #outcomes: Outcome[] = [];
  #shared: readonly NamedFile[] | undefined;
  #failure: string | undefined;

  constructor({ bwrap, args, env }: SandboxCommand) {
    this.#env = env;
    // Detached, so that Ctrl-C reaches stagemark alone and is not mistaken for a broken sandbox.
    const child = spawn(bwrap, args, { env: { PATH: env.PATH }, cwd: "/", detached: true });
    this.#process = child;
    const forget = atExit(() => child.kill("SIGKILL"));
    this.started = this.#nextBatch().then(() => this.#failure);

    let complaint = "";
    const reader = new ReplyReader();
    child.on("error", (error) => {
      complaint = error.message;
    });
    child.stdin?.on("error", () => {});
    child.stderr?.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk.toString()).slice(0, 1000);
    });
    child.stdout?.on("data", (chunk: Buffer) => {
      for (const reply of reader.push(chunk)) {
        if (reply.length > 0) this.#outcomes.push(decodeOutcome(reply));
        else this.#waiting.shift()?.(this.#outcomes.splice(0));
      }
    });
    this.#gone = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        forget();
        this.#failure = complaint.trim() || `the sandbox ended with ${signal ?? `status ${code}`}`;
        for (const settle of this.#waiting.splice(0)) settle(this.#outcomes.splice(0));
        resolve();
      });
    });
  }

  async run(jobs: readonly Job[]): Promise<Outcome[]> {
    const outcomes = this.#failure === undefined ? await this.#send(jobs) : [];
    const reason = this.#failure;
    if (reason === undefined) return outcomes;
    return jobs.map((_, i) => outcomes[i] ?? withoutRunning({ kind: "harness-error", reason }));
  }

  async close(): Promise<void> {
    this.#process.stdin?.destroy();
    await this.#gone;
  }

  #send(jobs: readonly Job[]): Promise<Outcome[]> {
    const requests: Buffer[] = [];
    for (const job of jobs) {
      if (job.shared !== this.#shared) requests.push(encodeShared(job.shared));
      this.#shared = job.shared;
      requests.push(encodeJob(job, this.#env));
    }
    this.#process.stdin?.write(Buffer.concat([...requests, END_OF_BATCH]));
    return this.#nextBatch();
  }

  #nextBatch(): Promise<Outcome[]> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}

import { randomUUID } from "node:crypto";
import { type JobsOptions, Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { RedisAddress } from "./address.ts";
import { type Blob, decode } from "./blob.ts";
import {
  ANY_WORKER,
  type Answer,
  keysOf,
  LEASE_MS,
  type Notice,
  PREFIX,
  type Presence,
  RUNS,
  type RunKeys,
  type Task,
  TRIES,
} from "./protocol.ts";
import { connect, liveRuns, sweep } from "./redis.ts";

const JOB: JobsOptions = { attempts: TRIES, backoff: { type: "exponential", delay: 200 }, removeOnComplete: true };
const CLOSE_MS = 3000;
const MAX_ANSWERS = 64;

const LEASE = `redis.call("set", KEYS[1], ARGV[1], "PX", ARGV[3])
redis.call("sadd", KEYS[2], ARGV[2])
redis.call("pexpire", KEYS[3], ARGV[3])
redis.call("pexpire", KEYS[4], ARGV[3])`;
const PUT_BLOB = `redis.call("hset", KEYS[3], ARGV[4], ARGV[5])
${LEASE}`;
const CALL_ROLL = `${LEASE}
local present = redis.call("hvals", KEYS[5])
redis.call("del", KEYS[5])
return { present, redis.call("hexists", KEYS[3], ARGV[4]), redis.call("exists", KEYS[6]) }`;

export interface Parcel extends Task {
  /** A list of `Errand`s. */
  bytes: Buffer;
  /** It goes ahead of those that are waiting. */
  isUrgent: boolean;
}

export interface Roll {
  /** The workers that have called since the last time. */
  present: Presence[];
  /** False if no worker at all has used the server lately. */
  hasWorkers: boolean;
}

export type JobState = { kind: "under-way" | "gone" } | { kind: "failed"; reason: string };

/** The coordinator's side of one run's keys. Any call may fail while Redis is away, and can be made again. */
export class RunStore {
  readonly #id: string = randomUUID();
  readonly #keys: RunKeys = keysOf(this.#id);
  readonly #redis: Redis;
  /** Waiting for answers takes a connection of its own. */
  readonly #listener: Redis;
  readonly #queue: Queue<Task>;
  readonly #notice: string;
  readonly #suite: Blob;
  #isClosed = false;

  private constructor(redis: Redis, listener: Redis, notice: Notice, suite: Blob) {
    this.#redis = redis;
    this.#listener = listener;
    this.#notice = JSON.stringify(notice);
    this.#suite = suite;
    this.#queue = new Queue<Task>(this.#id, {
      connection: redis,
      prefix: PREFIX,
      streams: { events: { maxLen: 100 } },
    });
    // The calls that an error affects fail too.
    this.#queue.on("error", () => {});
  }

  static async open(address: RedisAddress, notice: Notice, suite: Blob): Promise<RunStore> {
    const redis = await connect(address);
    try {
      await liveRuns(redis);
      const store = new RunStore(redis, await connect(address), notice, suite);
      await store.#queue.waitUntilReady();
      return store;
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  /** Runs a script that announces the run and extends its lease. Its own arguments start at ARGV[4]. */
  #leased(script: string, ...args: (string | number | Buffer)[]): Promise<unknown> {
    // A call that was under way when the run ended must not announce it again.
    if (this.#isClosed) return Promise.reject(new Error("the run has ended"));
    const { notice, blobs, answers, workers } = this.#keys;
    const keys = [notice, RUNS, blobs, answers, workers, ANY_WORKER];
    return this.#redis.eval(script, keys.length, ...keys, this.#notice, this.#id, LEASE_MS, ...args);
  }

  /** Keeps the run alive. */
  async renew(): Promise<Roll> {
    const { hash, bytes } = this.#suite;
    const [present, hasSuite, hasWorkers] = (await this.#leased(CALL_ROLL, hash)) as [string[], number, number];
    if (!hasSuite) await this.#leased(PUT_BLOB, hash, bytes);
    return { present: present.map((each) => JSON.parse(each)), hasWorkers: hasWorkers === 1 };
  }

  /** Returns the new job's id. */
  async send({ task, bytes, isUrgent }: Parcel): Promise<string> {
    const jobId = randomUUID();
    await Promise.all([
      this.#leased(PUT_BLOB, task, bytes),
      this.#queue.add("errand", { task }, { ...JOB, jobId, lifo: isUrgent }),
    ]);
    return jobId;
  }

  async jobsUnderWay(): Promise<Set<string | undefined>> {
    return new Set(await this.#queue.getRanges(["waiting", "active"], 0, -1));
  }

  async stateOf(jobId: string): Promise<JobState> {
    const state = await this.#queue.getJobState(jobId);
    if (state !== "failed") return { kind: state === "unknown" ? "gone" : "under-way" };
    const job = await this.#queue.getJob(jobId);
    await job?.remove();
    return job ? { kind: "failed", reason: job.failedReason } : { kind: "gone" };
  }

  /** Waits up to a second for the first. */
  async nextAnswers(): Promise<Answer[]> {
    const { answers } = this.#keys;
    const [first, rest] = await Promise.all([
      this.#listener.blpopBuffer(answers, 1),
      this.#listener.lpopBuffer(answers, MAX_ANSWERS),
    ]);
    return [...(first ? [first[1]] : []), ...(rest ?? [])].map((bytes) => decode(bytes));
  }

  async forget(task: number): Promise<void> {
    await this.#redis.hdel(this.#keys.blobs, `${task}`);
  }

  /** Removes the run from Redis. If Redis is away, the lease does so. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#listener.disconnect();
    const timer = setTimeout(() => this.#redis.disconnect(), CLOSE_MS);
    try {
      await this.#queue.close();
      await this.#redis.del(this.#keys.notice);
      await sweep(this.#redis, this.#id);
    } catch {
      // Every result is in by now, or the run has failed for a reason of its own.
    } finally {
      clearTimeout(timer);
      this.#redis.disconnect();
    }
  }
}

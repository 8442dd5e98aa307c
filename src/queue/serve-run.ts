import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { openLocalGrader } from "../class/local-grader.ts";
import type { Suite } from "../model/suite.ts";
import { errorMessage, StagemarkError } from "../support/errors.ts";
import { yieldToSignals } from "../support/signals.ts";
import { VERSION } from "../support/version.ts";
import type { RedisAddress } from "./address.ts";
import { decode, encode, fromBlob } from "./blob.ts";
import { type Errand, type Reply, runErrand } from "./errands.ts";
import { type Answer, BEAT_MS, keysOf, LEASE_MS, mismatch, type Notice, PREFIX, type Task, TRIES } from "./protocol.ts";
import { clientOptions } from "./redis.ts";

/** A worker's part in one run: it takes jobs, or has a reason not to. */
export type ServedRun = { jobs: Worker<Task>; refusal?: undefined } | { jobs?: undefined; refusal: string };

export interface WorkerSetup {
  address: RedisAddress;
  redis: Redis;
  sandbox: "required" | "off";
  notify(message: string): void;
}

// A dead worker's job is given to another once its lock has run out. One that outlives three workers fails.
const RECOVERY = {
  lockDuration: 5000,
  lockRenewTime: 1500,
  stalledInterval: 1000,
  maxStalledCount: 2,
  runRetryDelay: BEAT_MS,
};

// A result quotes the student's work, so it must not be left in a run that has ended.
const ANSWER = `if redis.call("exists", KEYS[1]) == 1 then
  redis.call("rpush", KEYS[2], ARGV[1])
  redis.call("pexpire", KEYS[2], ARGV[2])
  redis.call("hdel", KEYS[3], ARGV[3])
end`;

/** Joins a run, unless this machine could give other marks than the coordinator's. Undefined if it is too soon. */
export async function serveRun(run: string, notice: Notice, place: WorkerSetup): Promise<ServedRun | undefined> {
  const { terms } = notice;
  // Another version's suite may not be readable at all.
  const refusal = mismatch(terms, { ...terms, stagemark: VERSION, sandboxed: place.sandbox === "required" });
  if (refusal) return { refusal };
  const bytes = await place.redis.hgetBuffer(keysOf(run).blobs, notice.suite);
  if (bytes === null) return undefined;
  try {
    const suite = fromBlob<Suite>({ hash: notice.suite, bytes });
    const grader = await openLocalGrader(suite, { ...notice.settings, sandbox: place.sandbox });
    const unlike = mismatch(terms, { stagemark: VERSION, ...grader.machine });
    if (unlike) return { refusal: unlike };
    return { jobs: takeJobs(run, (errand) => runErrand(errand, grader, notice.settings), place) };
  } catch (error) {
    return {
      refusal: error instanceof StagemarkError ? error.message : `it cannot use the suite: ${errorMessage(error)}`,
    };
  }
}

function takeJobs(
  run: string,
  perform: (errand: Errand) => Promise<Reply>,
  { address, redis, notify }: WorkerSetup,
): Worker<Task> {
  const keys = keysOf(run);
  // A job that ends with no answer is sent again, so trouble with Redis uses up none of a submission's tries.
  async function take({ data: { task }, attemptsMade }: Job<Task>): Promise<void> {
    const bytes = await redis.hgetBuffer(keys.blobs, `${task}`).catch(() => null);
    if (bytes === null) return;
    const replies: Reply[] = [];
    for (const errand of decode<Errand[]>(bytes)) {
      replies.push(await perform(errand));
      // The job's lock is renewed by a timer.
      await yieldToSignals();
    }
    // The last try's result is sent whatever it is, as local marking would save it. BullMQ keeps an error's message in
    // keys that do not expire, so this one must not quote the work.
    if (replies.some((reply) => "isFaulty" in reply && reply.isFaulty)) {
      notify(`A harness error, on try ${attemptsMade + 1} of ${TRIES}.`);
      if (attemptsMade + 1 < TRIES) throw new Error("a harness error");
    }
    const answer = encode({ task, replies } satisfies Answer);
    await redis.eval(ANSWER, 3, keys.notice, keys.answers, keys.blobs, answer, LEASE_MS, task).catch(() => {});
  }
  const connection = { ...clientOptions(address), maxRetriesPerRequest: null };
  // BullMQ recovers from its errors itself, and the worker's own connection reports a lost Redis.
  return new Worker<Task>(run, take, { connection, prefix: PREFIX, ...RECOVERY }).on("error", () => {});
}

import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage, HarnessError } from "../support/errors.ts";
import { nextPauseMs } from "./pace.ts";
import type { PendingJobs } from "./pending-jobs.ts";
import { BEAT_MS } from "./protocol.ts";
import type { RunStore } from "./run-store.ts";
import { Watchdog } from "./watchdog.ts";

export interface SuperviseOptions {
  /** How long to go on with no Redis, or with no worker. */
  patienceMs?: number;
  notify?(message: string): void;
}

/** While workers are taking jobs, the roll is called less often than they answer it. */
const CALM_MS = 1000;
/** Longer than answers are left to gather, or a job that is done would look lost. */
const CHECK_MS = 3000;
const RESUME = "The results so far are saved, and running mark again carries on from them.";

/** Keeps the run alive, takes in answers, and tells the tutor what is holding it up. Returns a way to stop. */
export function supervise(store: RunStore, pending: PendingJobs, shown: string, options: SuperviseOptions): () => void {
  const { patienceMs = 20_000, notify = (): void => {} } = options;
  const told = new Set<string>();
  const refusals = new Set<string>();
  let trouble: unknown;
  let running = true;

  const giveUp = (problem: string, remedy: string): void =>
    pending.abandon(new HarnessError(problem, `${remedy}\n  ${RESUME}`));
  const redis = new Watchdog(patienceMs, {
    warn: (): void => notify(`Cannot use Redis at ${shown}. Trying again for up to ${patienceMs / 1000} seconds.`),
    recover: (): void => notify("Redis is back."),
    giveUp: (): void =>
      giveUp(`lost Redis at ${shown}: ${errorMessage(trouble ?? "it does not answer")}`, "Check the server."),
  });
  const start = `Start one with: stagemark worker --queue ${shown}`;
  const workers = new Watchdog(patienceMs, {
    warn: (): void => notify(`No worker is taking jobs. Waiting for up to ${patienceMs / 1000} seconds. ${start}`),
    recover: (): void => notify("A worker is taking jobs."),
    giveUp: (): void => giveUp([`no worker is taking jobs from ${shown}`, ...refusals].join("\n  "), start),
  });

  /** Whether a worker is taking part. */
  async function callTheRoll(): Promise<boolean> {
    const { present, hasWorkers } = await store.renew();
    for (const { name, refusal, preparing } of present) {
      if (preparing) continue;
      const news = refusal ? `Refused worker ${name}: ${refusal}` : `Worker ${name} has joined.`;
      if (refusal) refusals.add(news);
      if (!told.has(news)) notify(news);
      told.add(news);
    }
    const isServed = present.some(({ refusal }) => !refusal);
    if (isServed) workers.feed();
    else if (pending.size > 0) {
      // Later on, the mark that workers leave may have gone with a restart of Redis.
      if (!hasWorkers && told.size === 0) workers.warn();
      workers.beat();
    }
    return isServed && told.size > 0;
  }

  async function keepAlive(): Promise<void> {
    for (let uncheckedMs = 0; running; ) {
      let pauseMs = BEAT_MS;
      try {
        if (await callTheRoll()) pauseMs = Math.min(CALM_MS, patienceMs / 4);
        if (running && (trouble || uncheckedMs >= CHECK_MS)) {
          await pending.check();
          uncheckedMs = 0;
        }
        trouble = undefined;
        redis.feed();
      } catch (error) {
        trouble = error;
      }
      await sleep(pauseMs, undefined, { ref: false });
      uncheckedMs += pauseMs;
    }
  }

  async function listen(): Promise<void> {
    for (let pauseMs = 0; running; ) {
      const answers = await store.nextAnswers().catch(() => sleep(BEAT_MS, [], { ref: false }));
      for (const answer of answers) pending.answer(answer);
      pauseMs = nextPauseMs(pauseMs, answers.length, pending.size);
      if (answers.length > 0 && pauseMs > 0) await sleep(pauseMs, undefined, { ref: false });
    }
  }

  const timer = setInterval(() => redis.beat(), BEAT_MS);
  void keepAlive();
  void listen();
  return (): void => {
    running = false;
    clearInterval(timer);
  };
}

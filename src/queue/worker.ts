import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "../support/errors.ts";
import { hidePassword, parseAddress } from "./address.ts";
import { ANY_WORKER, BEAT_MS, keysOf, LEASE_MS, type Notice, type Presence } from "./protocol.ts";
import { connect, liveRuns, sweep, transact } from "./redis.ts";
import { type ServedRun, serveRun, type WorkerSetup } from "./serve-run.ts";

export interface WorkerOptions {
  /** What `mark` calls it. By default, its host and process id. */
  name?: string;
  jobs?: number;
  /** "required" by default. Nothing that comes from Redis can turn it off. */
  sandbox?: "required" | "off";
  notify?(message: string): void;
  signal?: AbortSignal;
}

/** Grades for every run that is announced on a Redis server, until it is aborted. */
export async function runWorker(url: string, options: WorkerOptions = {}): Promise<void> {
  const { name = `${hostname()}:${process.pid}`, jobs = availableParallelism(), sandbox = "required" } = options;
  const { notify = (): void => {}, signal } = options;
  const address = parseAddress(url);
  hidePassword(url);
  const redis = await connect(address);
  const place: WorkerSetup = { address, redis, sandbox, notify };
  const servedRuns = new Map<string, ServedRun>();
  // Joining takes a while, and the beats must go on meanwhile.
  const joining = new Map<string, Promise<void>>();

  async function join(run: string, notice: Notice): Promise<void> {
    const served = await serveRun(run, notice, place).catch(() => undefined);
    joining.delete(run);
    if (!served) return;
    servedRuns.set(run, served);
    notify(
      served.jobs ? `Marking ${notice.title}.` : `Worker ${name} is refused for ${notice.title}: ${served.refusal}`,
    );
  }

  async function leave(run: string, served: ServedRun): Promise<void> {
    servedRuns.delete(run);
    if (!served.jobs) return;
    await served.jobs.close(true);
    notify("A run has ended.");
    await sweep(redis, run);
  }

  async function report(run: string, state: Omit<Presence, "name">): Promise<void> {
    const { workers } = keysOf(run);
    const presence = JSON.stringify({ name, ...state } satisfies Presence);
    await transact(redis.multi().hset(workers, presence, presence).pexpire(workers, LEASE_MS));
  }

  async function beat(): Promise<void> {
    await redis.set(ANY_WORKER, "", "PX", LEASE_MS);
    const live = await liveRuns(redis);
    for (const [run, served] of servedRuns) if (!live.has(run)) await leave(run, served);
    for (const [run, notice] of live) {
      if (joining.has(run)) await report(run, { preparing: true });
      else if (!servedRuns.has(run)) joining.set(run, join(run, JSON.parse(notice)));
    }
    // Most suites take less than a beat.
    if (joining.size > 0) await Promise.race([Promise.all(joining.values()), sleep(BEAT_MS)]);
    const busy = [...servedRuns.values()].filter((served) => served.jobs).length;
    for (const [run, served] of servedRuns) {
      if (served.jobs) served.jobs.concurrency = Math.max(1, Math.floor(jobs / busy));
      await report(run, { refusal: served.refusal });
    }
  }

  notify(`Worker ${name} is waiting for work from ${address.shown}.`);
  let troubled = false;
  while (!signal?.aborted) {
    try {
      await beat();
      if (troubled) notify("Redis is back.");
      troubled = false;
    } catch (error) {
      const cause = redis.status === "ready" ? errorMessage(error) : "the connection was lost";
      if (!troubled) notify(`Cannot use Redis at ${address.shown}: ${cause}. Trying again.`);
      troubled = true;
    }
    await sleep(BEAT_MS);
  }
  await Promise.all(joining.values());
  await Promise.all([...servedRuns.values()].map((served) => served.jobs?.close(true)));
  redis.disconnect();
}

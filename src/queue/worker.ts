import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "../support/errors.ts";
import { hidePassword, parseAddress } from "./address.ts";
import { BEAT_MS, keysOf, LEASE_MS, type Notice, type Presence } from "./protocol.ts";
import { connect, liveRuns, sweep, transact } from "./redis.ts";
import { type Shift, startShift, type Workplace } from "./serve-run.ts";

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
  const place: Workplace = { address, redis, sandbox, notify };
  const shifts = new Map<string, Shift>();
  // Joining takes a while, and the beats must go on meanwhile.
  const joining = new Map<string, Promise<void>>();

  async function join(run: string, notice: Notice): Promise<void> {
    const shift = await startShift(run, notice, place).catch(() => undefined);
    joining.delete(run);
    if (!shift) return;
    shifts.set(run, shift);
    notify(shift.jobs ? `Marking ${notice.title}.` : `Worker ${name} is refused for ${notice.title}: ${shift.refusal}`);
  }

  async function leave(run: string, shift: Shift): Promise<void> {
    shifts.delete(run);
    if (!shift.jobs) return;
    await shift.jobs.close(true);
    notify("A run has ended.");
    await sweep(redis, run);
  }

  async function report(run: string, state: Omit<Presence, "name">): Promise<void> {
    const { workers } = keysOf(run);
    const presence = JSON.stringify({ name, ...state } satisfies Presence);
    await transact(redis.multi().hset(workers, presence, presence).pexpire(workers, LEASE_MS));
  }

  async function beat(): Promise<void> {
    const live = await liveRuns(redis);
    for (const [run, shift] of shifts) if (!live.has(run)) await leave(run, shift);
    for (const [run, notice] of live) {
      if (joining.has(run)) await report(run, { preparing: true });
      else if (!shifts.has(run)) joining.set(run, join(run, JSON.parse(notice)));
    }
    // Most suites take less than a beat.
    if (joining.size > 0) await Promise.race([Promise.all(joining.values()), sleep(BEAT_MS)]);
    const busy = [...shifts.values()].filter((shift) => shift.jobs).length;
    for (const [run, shift] of shifts) {
      if (shift.jobs) shift.jobs.concurrency = Math.max(1, Math.floor(jobs / busy));
      await report(run, { refusal: shift.refusal });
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
  await Promise.all([...shifts.values()].map((shift) => shift.jobs?.close(true)));
  redis.disconnect();
}

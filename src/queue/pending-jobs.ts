import { encode } from "./blob.ts";
import type { Errand, Reply } from "./errands.ts";
import type { Answer } from "./protocol.ts";
import type { Parcel, RunStore } from "./run-store.ts";

interface Owed {
  parcel: Parcel;
  /** The latest job for it: undefined if it could not be sent. */
  job: Promise<string | undefined>;
  /** How many checks in a row have found no job. */
  missed: number;
  resolve(replies: Reply[]): void;
  reject(error: Error): void;
}

/** The tasks that have no reply yet. Each is settled exactly once, whatever becomes of its jobs. */
export class PendingJobs {
  readonly #store: RunStore;
  readonly #owed = new Map<number, Owed>();
  #tasks = 0;
  #failure: Error | undefined;

  constructor(store: RunStore) {
    this.#store = store;
  }

  get size(): number {
    return this.#owed.size;
  }

  add(errands: Errand[], isUrgent: boolean): Promise<Reply[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    const parcel = { task: ++this.#tasks, bytes: encode(errands), isUrgent };
    const job = this.#store.send(parcel).catch(() => undefined);
    return new Promise((resolve, reject) => this.#owed.set(parcel.task, { parcel, job, missed: 0, resolve, reject }));
  }

  answer({ task, replies }: Answer): void {
    this.#settle(task)?.resolve(replies);
  }

  /** Fails the tasks whose jobs have used up their tries, and sends again those whose jobs Redis has lost. */
  async check(): Promise<void> {
    const owed = [...this.#owed.values()];
    const jobs = await Promise.all(owed.map(({ job }) => job));
    const underWay = owed.length > 0 ? await this.#store.jobsUnderWay() : new Set();
    await Promise.all(
      owed.flatMap((each, i) => {
        if (!underWay.has(jobs[i])) return this.#checkOne(each, jobs[i]);
        each.missed = 0;
        return [];
      }),
    );
  }

  /** Fails every task, now and later. */
  abandon(failure: Error): void {
    this.#failure ??= failure;
    for (const { reject } of this.#owed.values()) reject(this.#failure);
    this.#owed.clear();
  }

  async #checkOne(owed: Owed, job: string | undefined): Promise<void> {
    const { task } = owed.parcel;
    const state = job === undefined ? undefined : await this.#store.stateOf(job);
    if (state?.kind === "failed") {
      this.#settle(task)?.reject(new Error(`it failed on every try: ${state.reason}`));
      await this.#store.forget(task);
    }
    // A job that has just finished is gone too, with its answer still on the way.
    owed.missed = state?.kind === "under-way" ? 0 : owed.missed + 1;
    if (!this.#owed.has(task) || (state && owed.missed < 2)) return;
    owed.job = Promise.resolve(await this.#store.send(owed.parcel));
    owed.missed = 0;
  }

  #settle(task: number): Owed | undefined {
    const owed = this.#owed.get(task);
    this.#owed.delete(task);
    return owed;
  }
}

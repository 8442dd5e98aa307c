import type { Result } from "../model/result.ts";
import type { Blob } from "./blob.ts";
import type { Answer } from "./protocol.ts";
import type { RunStore } from "./run-store.ts";

interface Owed {
  source: Blob;
  /** The latest job for it: undefined if it could not be sent. */
  job: Promise<string | undefined>;
  /** How many checks in a row have found no job. */
  missed: number;
  resolve(result: Result): void;
  reject(error: Error): void;
}

/** The tasks that have no result yet. Each is settled exactly once, whatever becomes of its jobs. */
export class PendingJobs {
  readonly #store: RunStore;
  readonly #owed = new Map<number, Owed>();
  #tasks = 0;
  #failure: Error | undefined;

  constructor(store: RunStore) {
    this.#store = store;
  }

  get isEmpty(): boolean {
    return this.#owed.size === 0;
  }

  add(source: Blob): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    const task = ++this.#tasks;
    const job = this.#store.send(task, source).catch(() => undefined);
    return new Promise((resolve, reject) => this.#owed.set(task, { source, job, missed: 0, resolve, reject }));
  }

  answer({ task, result }: Answer): void {
    this.#settle(task)?.resolve(result);
  }

  /** Fails the tasks whose jobs have used up their tries, and sends again those whose jobs Redis has lost. */
  async check(): Promise<void> {
    await Promise.all([...this.#owed].map(([task, owed]) => this.#checkOne(task, owed)));
  }

  /** Fails every task, now and later. */
  abandon(failure: Error): void {
    this.#failure ??= failure;
    for (const { reject } of this.#owed.values()) reject(this.#failure);
    this.#owed.clear();
  }

  async #checkOne(task: number, owed: Owed): Promise<void> {
    const job = await owed.job;
    const state = job === undefined ? undefined : await this.#store.stateOf(job);
    if (state?.kind === "failed") this.#settle(task)?.reject(new Error(`it failed on every try: ${state.reason}`));
    // A job that has just finished is gone too, with its answer still on the way.
    owed.missed = state?.kind === "under-way" ? 0 : owed.missed + 1;
    if (!this.#owed.has(task) || (state && owed.missed < 2)) return;
    owed.job = Promise.resolve(await this.#store.send(task, owed.source));
    owed.missed = 0;
  }

  #settle(task: number): Owed | undefined {
    const owed = this.#owed.get(task);
    if (!owed) return undefined;
    this.#owed.delete(task);
    const shared = [...this.#owed.values()].some(({ source }) => source.hash === owed.source.hash);
    // If this fails, the source goes when the run does.
    if (!shared) this.#store.forget(owed.source).catch(() => {});
    return owed;
  }
}

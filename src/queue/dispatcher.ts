import type { Errand, Errands, Reply } from "./errands.ts";

/** Sends errands as one job. An urgent job goes ahead of those that are waiting. */
export type SendJob = (errands: Errand[], isUrgent: boolean) => Promise<Reply[]>;

const MAX_BATCH = 16;
const MAX_WAIT_MS = 2000;
/** Students whose errands wait take the place of others in the queue, so they stay few beside those being tested. */
const TESTED_FOR_EACH_WAITING = 8;

interface Waiting {
  errand: Errand;
  settle(reply: Promise<Reply>): void;
}

/** Makes jobs of errands. A job costs `mark` more than a page would, so all errands but grading go in batches. */
export class Dispatcher {
  readonly #send: SendJob;
  readonly #waiting: Waiting[] = [];
  #grading = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(send: SendJob) {
    this.#send = send;
  }

  ask<Asked extends Errand>(errand: Asked): Promise<Errands[Asked["kind"]]["gives"]> {
    return errand.kind === "grade" ? this.#grade(errand) : this.#inBatch(errand);
  }

  async #alone(errand: Errand): Promise<Reply> {
    // Students who have been tested are finished before more are begun.
    return (await this.#send([errand], errand.kind !== "grade"))[0] as Reply;
  }

  async #grade(errand: Errand): Promise<Reply> {
    this.#grading++;
    try {
      return await this.#alone(errand);
    } finally {
      this.#grading--;
      this.#sendIfFull();
    }
  }

  #inBatch(errand: Errand): Promise<Reply> {
    return new Promise((settle) => {
      this.#waiting.push({ errand, settle });
      this.#timer ??= setTimeout(() => this.#sendBatch(), MAX_WAIT_MS);
      this.#sendIfFull();
    });
  }

  #sendIfFull(): void {
    if (this.#waiting.length >= Math.min(MAX_BATCH, this.#grading / TESTED_FOR_EACH_WAITING)) this.#sendBatch();
  }

  #sendBatch(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const batch = this.#waiting.splice(0);
    const errands = batch.map(({ errand }) => errand);
    const replies = batch.length > 1 ? this.#send(errands, true).catch(() => undefined) : undefined;
    // If the batch fails, each goes again by itself, so that one student's errand cannot fail another's.
    const replyTo = async (errand: Errand, index: number): Promise<Reply> =>
      (await replies)?.[index] ?? this.#alone(errand);
    for (const [index, { errand, settle }] of batch.entries()) settle(replyTo(errand, index));
  }
}

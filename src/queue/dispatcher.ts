import type { Errand, Errands, Reply } from "./errands.ts";

/** Sends errands as one job. An urgent job goes ahead of those that are waiting. */
export type SendJob = (errands: Errand[], isUrgent: boolean) => Promise<Reply[]>;

const MAX_BATCH = 16;

interface Waiting {
  errand: Errand;
  settle(reply: Promise<Reply>): void;
}

/** Makes jobs of errands. A job costs `mark` more than a page would, so light errands that come together share one. */
export class Dispatcher {
  readonly #send: SendJob;
  readonly #waiting: Waiting[] = [];

  constructor(send: SendJob) {
    this.#send = send;
  }

  ask<Asked extends Errand>(errand: Asked): Promise<Errands[Asked["kind"]]["gives"]> {
    if (errand.kind === "grade") return this.#alone(errand);
    return new Promise((settle) => {
      if (this.#waiting.push({ errand, settle }) > 1) return;
      setImmediate(() => {
        while (this.#waiting.length > 0) this.#sendBatch(this.#waiting.splice(0, MAX_BATCH));
      });
    });
  }

  async #alone(errand: Errand): Promise<Reply> {
    // Students who have been tested are finished before more are begun.
    return (await this.#send([errand], errand.kind !== "grade"))[0] as Reply;
  }

  #sendBatch(batch: readonly Waiting[]): void {
    const errands = batch.map(({ errand }) => errand);
    const replies = batch.length > 1 ? this.#send(errands, true).catch(() => undefined) : undefined;
    // If the batch fails, each goes again by itself, so that one student's errand cannot fail another's.
    const replyTo = async (errand: Errand, index: number): Promise<Reply> =>
      (await replies)?.[index] ?? this.#alone(errand);
    for (const [index, { errand, settle }] of batch.entries()) settle(replyTo(errand, index));
  }
}

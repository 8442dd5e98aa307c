// The record is written before a change is answered. What follows from it is written here, a moment later.
import type { MarksFolder } from "../class/views.ts";
import { problemOf } from "../support/errors.ts";

const DELAY_MS = 2000;
/** Writing a large class takes a while, so the desk then rests this many times as long, to stay quick. */
const REST = 5;

export class Publisher {
  readonly #folder: MarksFolder;
  /** The `seen` that the files show. A desk that was killed may have left them behind. */
  #written = 0;
  #delayMs = DELAY_MS;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();
  notices: string[] = [];

  constructor(folder: MarksFolder) {
    this.#folder = folder;
  }

  get current(): boolean {
    return this.#written === this.#folder.seen;
  }

  soon(): void {
    if (!this.current) this.#timer ??= setTimeout(() => this.now().then(() => this.soon()), this.#delayMs).unref();
  }

  now(): Promise<void> {
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write(): Promise<void> {
    const [{ seen }, started] = [this.#folder, performance.now()];
    try {
      if (this.current) return;
      const notices = await this.#folder.update();
      if (notices) this.#written = seen;
      this.notices = notices ?? ["A run of stagemark is using the folder. The files will be written after it."];
    } catch (error) {
      this.notices = [`The marks are in the record, but the files could not be written: ${problemOf(error)}.`];
    } finally {
      this.#delayMs = Math.max(DELAY_MS, REST * (performance.now() - started));
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }
}

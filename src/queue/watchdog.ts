import { BEAT_MS } from "./protocol.ts";

const WARN_MS = 2000;

export interface Alarms {
  warn(): void;
  /** Follows a warning, once all is well again. */
  recover(): void;
  giveUp(): void;
}

/** Raises alarms when it has gone unfed. It counts beats, so a spell in which this process was busy or asleep is one. */
export class Watchdog {
  #beats = 0;
  #hasWarned = false;
  readonly #patienceMs: number;
  readonly #alarms: Alarms;

  constructor(patienceMs: number, alarms: Alarms) {
    this.#patienceMs = patienceMs;
    this.#alarms = alarms;
  }

  feed(): void {
    if (this.#hasWarned) this.#alarms.recover();
    this.#hasWarned = false;
    this.#beats = 0;
  }

  beat(): void {
    const hungryMs = ++this.#beats * BEAT_MS;
    if (hungryMs >= this.#patienceMs) this.#alarms.giveUp();
    else if (hungryMs >= WARN_MS) this.warn();
  }

  /** For trouble that is certain, which there is no need to wait for. */
  warn(): void {
    if (!this.#hasWarned) this.#alarms.warn();
    this.#hasWarned = true;
  }
}

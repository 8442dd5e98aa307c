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
  readonly #patienceMs: number;
  readonly #alarms: Alarms;

  constructor(patienceMs: number, alarms: Alarms) {
    this.#patienceMs = patienceMs;
    this.#alarms = alarms;
  }

  feed(): void {
    if (this.#beats * BEAT_MS >= WARN_MS) this.#alarms.recover();
    this.#beats = 0;
  }

  beat(): void {
    const hungryMs = ++this.#beats * BEAT_MS;
    if (hungryMs >= this.#patienceMs) this.#alarms.giveUp();
    else if (hungryMs === WARN_MS) this.#alarms.warn();
  }
}

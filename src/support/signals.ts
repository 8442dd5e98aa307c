import { setImmediate } from "node:timers/promises";

/** Awaited in each turn of a long loop that waits for nothing else, which would keep Ctrl-C and timers unheard. */
export function yieldToSignals(): Promise<void> {
  return setImmediate();
}

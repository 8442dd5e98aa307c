const MIN_PAUSE_MS = 10;
const MAX_PAUSE_MS = 2000;
/** A pause should see no more than this share of what is owed answered, so that workers never run out of jobs. */
const SHARE = 1 / 8;

/**
 * How long to let answers gather, after a pause in which `answered` came. Taking several at a time costs `mark` far less
 * than waking for each.
 */
export function nextPauseMs(lastMs: number, answered: number, owed: number): number {
  if (answered >= owed * SHARE) return Math.floor((lastMs * owed * SHARE) / Math.max(1, answered));
  return Math.min(MAX_PAUSE_MS, 2 * Math.max(MIN_PAUSE_MS, lastMs));
}

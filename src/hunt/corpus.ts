// The inputs that are worth editing: for each thing that a run has been seen to do, the smallest that did it and the latest.
import type { Random } from "../reference/random.ts";

/** Anything that a run did, told apart by identity: a point of the model, a rule. Its level says how often. */
export type Feature = [what: unknown, level: number];

interface Holders<Entry> {
  seen: number;
  smallest: Entry;
  latest: Entry;
}

const RIVALS = 4;

export class Corpus<Entry extends { text: string }> {
  readonly #byFeature = new Map<unknown, Holders<Entry>[]>();
  readonly #all: Holders<Entry>[] = [];

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  /** Whether the entry would be the first to hold one of its features, or the smallest. */
  wants(entry: Entry, features: readonly Feature[]): boolean {
    return features.some(([what, level]) => {
      const holders = this.#byFeature.get(what)?.[level];
      return !holders || entry.text.length < holders.smallest.text.length;
    });
  }

  /** Without an entry, the features are only counted. */
  add(entry: Entry | undefined, features: readonly Feature[]): void {
    for (const [what, level] of features) {
      const levels = this.#byFeature.get(what) ?? [];
      const holders = levels[level];
      if (holders) {
        holders.seen++;
        holders.latest = entry ?? holders.latest;
        if (entry && entry.text.length < holders.smallest.text.length) holders.smallest = entry;
      } else if (entry) {
        levels[level] = { seen: 1, smallest: entry, latest: entry };
        this.#byFeature.set(what, levels);
        this.#all.push(levels[level]);
      }
    }
  }

  /** One that did something rare, since its neighbours have been tried the least. */
  pick(random: Random): Entry {
    const rivals = Array.from({ length: random.integer(1, RIVALS) }, () => random.pick(this.#all));
    const rarest = rivals.reduce((best, other) => (other.seen < best.seen ? other : best));
    return random.chance(0.5) ? rarest.smallest : rarest.latest;
  }
}

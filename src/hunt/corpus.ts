// The inputs that are worth editing: for each thing that a run has been seen to do, the smallest input that did it,
// the latest, and the one that did most besides.

import type { Random } from "../reference/random.ts";
import type { Feature } from "./features.ts";

interface Holders<Entry> {
  seen: number;
  smallest: Entry;
  latest: Entry;
  richest: Entry;
  /** How many features that one has. */
  wealth: number;
}

const RIVALS = 4;

export class Corpus<Entry extends { text: string }> {
  readonly #byFeature = new Map<Feature, Holders<Entry>>();
  readonly #all: Holders<Entry>[] = [];

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  /** Whether the entry would be the first to hold one of its features, or the smallest or richest. */
  wants(entry: Entry, features: readonly Feature[]): boolean {
    return features.some((feature) => {
      const holders = this.#byFeature.get(feature);
      return !holders || features.length > holders.wealth || entry.text.length < holders.smallest.text.length;
    });
  }

  /** Without an entry, the features are only counted. */
  add(entry: Entry | undefined, features: readonly Feature[]): void {
    for (const feature of features) {
      const holders = this.#byFeature.get(feature);
      if (holders) {
        holders.seen++;
        holders.latest = entry ?? holders.latest;
        if (entry && entry.text.length < holders.smallest.text.length) holders.smallest = entry;
        if (entry && features.length > holders.wealth) [holders.richest, holders.wealth] = [entry, features.length];
      } else if (entry) {
        const first = { seen: 1, smallest: entry, latest: entry, richest: entry, wealth: features.length };
        this.#byFeature.set(feature, first);
        this.#all.push(first);
      }
    }
  }

  /** One that did something rare, since its neighbours have been tried the least. */
  pick(random: Random): Entry {
    const rivals = Array.from({ length: random.integer(1, RIVALS) }, () => random.pick(this.#all));
    const rarest = rivals.reduce((best, other) => (other.seen < best.seen ? other : best));
    return random.pick([rarest.smallest, rarest.latest, rarest.richest]);
  }
}

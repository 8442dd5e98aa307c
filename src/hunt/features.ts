// What a run of the reference did. One line of a model is soon reached, and most mistakes need more: that it is reached
// often, or after some other line, or with certain things side by side.
import type { Point } from "../model/code.ts";
import type { Explored } from "./references.ts";

/** One thing that a run can do, as a number that means the same throughout one search. */
export type Feature = number;

/** A point of the model, a rule, or a piece of output. */
type Happening = Point | string;

const MAX_OUTPUT_READ = 2 ** 15;
const SNIPPET = 7;
const MAX_KNOWN_LINES = 50_000;
/** Each happening has so many features: the first few count its times, and the rest say which branch came after it. */
const [TIMES, FEATURES_EACH] = [16, 1024];
const COMMON = { share: 0.6, fewestRuns: 8 };

function startsBranch({ node, side }: Point): boolean {
  const { parent } = node;
  const isFirst = parent?.role === "block" && parent.children.find(({ role }) => role && role !== "comment") === node;
  const owner = isFirst ? parent.parent : parent;
  return side === "before" && node.role !== "block" && /^(branch|else|case)$/.test(owner?.role ?? "");
}

/** Where the model cannot be traced, its rules stand in for its points, or else how its lines of output start. */
export function happeningsOf({ test, rules, covered }: Explored): readonly Happening[] {
  if (covered || rules.length > 0) return covered?.trace.passes ?? rules;
  const start = test.expected.output.toString("latin1", 0, MAX_OUTPUT_READ);
  return start.replace(/\d+/g, "0").match(/^.{1,12}/gm) ?? [];
}

export class Features {
  /** Its first feature and, if it is a branch worth pairing, its place among any happening's features. */
  readonly #known = new Map<Happening, { base: Feature; branch?: number }>();
  readonly #snippets = new Map<string, Feature[]>();
  #nextBranch = TIMES;

  #entryOf(one: Happening, mayPair = true): { base: Feature; branch?: number } {
    const known = this.#known.get(one);
    if (known) return known;
    const pairs = mayPair && this.#nextBranch < FEATURES_EACH && (typeof one === "string" || startsBranch(one));
    const entry = { base: this.#known.size * FEATURES_EACH, branch: pairs ? this.#nextBranch++ : undefined };
    this.#known.set(one, entry);
    return entry;
  }

  /** What nearly every run does comes before and after everything else, so its pairs are many and say nothing. */
  ignoreWhatIsCommonTo(runs: readonly Explored[]): void {
    const sets = runs.length >= COMMON.fewestRuns ? runs.map((run) => new Set(happeningsOf(run))) : [];
    for (const one of new Set(sets.flatMap((set) => [...set]))) {
      if (sets.filter((set) => set.has(one)).length > COMMON.share * sets.length) this.#entryOf(one, false);
    }
  }

  /** Short stretches of a line of output, less its numbers and words, which mostly echo the input or the code. */
  #snippetsOf(line: string): Feature[] {
    const known = this.#snippets.get(line);
    if (known) return known;
    const shape = line
      .slice(0, 200)
      .replace(/\d+/g, "0")
      .replace(/[a-z]{2,}/gi, "a");
    const starts = Array.from({ length: Math.max(1, shape.length - SNIPPET + 1) }, (_, at) => at);
    const features = [...new Set(starts.map((at) => this.#entryOf(`\n${shape.slice(at, at + SNIPPET)}`, false).base))];
    if (this.#snippets.size > MAX_KNOWN_LINES) this.#snippets.clear();
    this.#snippets.set(line, features);
    return features;
  }

  of(run: Explored): Feature[] {
    const seen = new Map<Happening, { times: number; first: number; last: number }>();
    for (const [at, one] of happeningsOf(run).entries()) {
      const { times = 0, first = at } = seen.get(one) ?? {};
      seen.set(one, { times: times + 1, first, last: at });
    }
    const lines = new Set(run.test.expected.output.toString("latin1", 0, MAX_OUTPUT_READ).split("\n"));
    const features = [...new Set([...lines].flatMap((line) => this.#snippetsOf(line)))];
    const branches: { base: Feature; branch: number; first: number; last: number }[] = [];
    for (const [one, { times, first, last }] of seen) {
      const { base, branch } = this.#entryOf(one);
      features.push(base + Math.min(times, TIMES - 1));
      if (branch !== undefined) branches.push({ base, branch, first, last });
    }
    for (const earlier of branches) {
      for (const later of branches) if (earlier.first < later.last) features.push(earlier.base + later.branch);
    }
    return features;
  }
}

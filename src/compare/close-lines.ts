// Finding a line that agrees with another without trying them all: a k-d tree, with an axis for each number in a line.
import type { CompareOptions } from "../model/suite.ts";
import type { Line } from "./lines.ts";
import { agreeWithin } from "./numbers.ts";
import { differOnlyInPadding, type Layout } from "./padding.ts";

export interface NumberedLine extends Line, Layout {
  /** Finite, and no more exact than a double: they only rule lines out. */
  values: number[];
}

interface Entry {
  line: NumberedLine;
  /** Equal for lines with the same spacing and the same widths of numbers. */
  layout: number;
  takenInRound: number;
}

interface Branch {
  least: number[];
  most: number[];
  /** Present if all its lines have this layout. */
  layout?: Layout;
  halves: Branch[];
  /** Only a branch without halves has any. */
  entries: Entry[];
  emptyInRound: number;
}

const MAX_LEAF_LINES = 8;

function branchOf(entries: Entry[], tolerance: number): Branch {
  const [first] = entries;
  const least = [...(first?.line.values ?? [])];
  const most = [...least];
  for (const { line } of entries) {
    line.values.forEach((value, axis) => {
      least[axis] = Math.min(least[axis] ?? value, value);
      most[axis] = Math.max(most[axis] ?? value, value);
    });
  }
  const layout = entries.every((entry) => entry.layout === first?.layout) ? first?.line : undefined;
  if (entries.length <= MAX_LEAF_LINES) return { least, most, layout, halves: [], entries, emptyInRound: 0 };

  const spreads = most.map((value, axis) => value - (least[axis] ?? 0));
  const widest = spreads.reduce((a, b) => Math.max(a, b), 0);
  const axis = spreads.indexOf(widest);
  // Among lines whose numbers are all close, it is spacing that can rule some out.
  if (widest <= tolerance && !layout) entries.sort((a, b) => a.layout - b.layout);
  else entries.sort((a, b) => (a.line.values[axis] ?? 0) - (b.line.values[axis] ?? 0));
  const middle = entries.length >> 1;
  const halves = [entries.slice(0, middle), entries.slice(middle)].map((half) => branchOf(half, tolerance));
  return { least, most, layout, halves, entries: [], emptyInRound: 0 };
}

/** Lines with the same words, to be taken out one by one. */
export class CloseLines {
  readonly #root: Branch;
  readonly #options: CompareOptions;
  #round = 1;

  constructor(lines: readonly NumberedLine[], options: CompareOptions) {
    const layouts = new Map<string, number>();
    const entries = lines.map((line): Entry => {
      const key = `${line.numbers.map((number) => number.length)}:${line.shape}`;
      const layout = layouts.get(key) ?? layouts.size;
      layouts.set(key, layout);
      return { line, layout, takenInRound: 0 };
    });
    this.#root = branchOf(entries, options.tolerance ?? 0);
    this.#options = options;
  }

  /** Takes out any one line that agrees with `wanted`. */
  take(wanted: NumberedLine): NumberedLine | undefined {
    return this.#takeFrom(this.#root, wanted);
  }

  putAllBack(): void {
    this.#round++;
  }

  #inReach({ values }: NumberedLine, least: number[], most: number[]): boolean {
    const { tolerance = 0 } = this.#options;
    return values.every((value, axis) => {
      // More than agreeWithin allows for rounding.
      const reach = tolerance + 8 * Number.EPSILON * (Math.abs(value) + tolerance);
      return value + reach >= (least[axis] ?? 0) && value - reach <= (most[axis] ?? 0);
    });
  }

  #takeFrom(branch: Branch, wanted: NumberedLine): NumberedLine | undefined {
    const { least, most, layout, halves, entries } = branch;
    const round = this.#round;
    if (branch.emptyInRound === round || !this.#inReach(wanted, least, most)) return undefined;
    if (layout && !differOnlyInPadding(wanted, layout)) return undefined;
    const entry = entries.find(
      ({ line, takenInRound }) =>
        takenInRound !== round &&
        this.#inReach(wanted, line.values, line.values) &&
        agreeWithin(wanted, line, this.#options),
    );
    if (entry) entry.takenInRound = round;
    let found = entry?.line;
    // Searches that always lean one way need more rounds.
    for (const half of round % 2 ? halves : halves.toReversed()) found ??= this.#takeFrom(half, wanted);
    if (found && entries.every((it) => it.takenInRound === round) && halves.every((it) => it.emptyInRound === round)) {
      branch.emptyInRound = round;
    }
    return found;
  }
}

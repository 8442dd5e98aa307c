import type { Suite, Test } from "../model/suite.ts";
import { linesAt, skeleton } from "../support/lines.ts";
import { madeOnce } from "../support/once.ts";
import { stepsOf, type TraceStep } from "./steps.ts";

const MAX_LINES_A_STEP = 200;

/** A skeleton has "#" for a number, which a wall must not pass for. */
function keyOf(line: string): string {
  return skeleton(line.replaceAll("#", "\\#"));
}

/** The lines that a correct program prints on some test, numbers aside, and the rules that print them. */
export class KnownLines {
  readonly #tests: readonly Test[];
  #rules: Map<string, Set<string>> | undefined;
  #sequels: Set<string> | undefined;

  constructor(tests: readonly Test[]) {
    this.#tests = tests;
  }

  has(line: string): boolean {
    return this.#index().has(keyOf(line));
  }

  /** The rules that apply every time that the line is printed. */
  rulesOf(line: string): string[] {
    return [...(this.#index().get(keyOf(line)) ?? [])];
  }

  /** Whether, on some test, this line is the next thing printed after a step that has these rules. */
  follows(rules: readonly string[], line: string): boolean {
    this.#sequels ??= new Set(
      this.#tests.flatMap((test) => {
        const printing = stepsOf(test).filter(({ start, end }) => end > start);
        const opening = ({ start, end }: TraceStep): string =>
          keyOf(linesAt(test.expected.output.subarray(start, end), 0, 1).join(""));
        return printing.slice(1).map((step, index) => `${printing[index]?.rules} ${opening(step)}`);
      }),
    );
    return rules.length > 0 && this.#sequels.has(`${rules} ${keyOf(line)}`);
  }

  #index(): Map<string, Set<string>> {
    if (this.#rules) return this.#rules;
    const index = new Map<string, Set<string>>();
    const seen = new Set<string>();
    for (const test of this.#tests) {
      const { output, trace } = test.expected;
      for (const { start, end, rules } of trace ? stepsOf(test) : [{ start: 0, end: output.length, rules: [] }]) {
        const printed = output.subarray(start, end);
        const identity = `${rules} ${printed.toString("latin1")}`;
        if (seen.has(identity)) continue;
        seen.add(identity);
        for (const line of new Set(linesAt(printed, 0, MAX_LINES_A_STEP))) {
          const key = keyOf(line);
          const before = index.get(key);
          index.set(key, new Set(rules.filter((rule) => before?.has(rule) ?? true)));
        }
      }
    }
    this.#rules = index;
    return index;
  }
}

// A class is marked against one suite, whose index is then made only once.
const cache = { visible: new WeakMap<Suite, KnownLines>(), all: new WeakMap<Suite, KnownLines>() };

/** Hidden tests are left out unless they are released, or a student could ask whether a line is in one of them. */
export function knownLinesOf(suite: Suite, releaseHidden: boolean): KnownLines {
  const made = releaseHidden ? cache.all : cache.visible;
  const isOpen = ({ hidden }: Test): boolean => releaseHidden || !hidden;
  return madeOnce(made, suite, () => new KnownLines(suite.stages.flatMap(({ tests }) => tests.filter(isOpen))));
}

// The public engine API, imported as "stagemark/engine".

import type { Events } from "../model/engine-events.ts";
import type { Input } from "../model/engine-input.ts";
import type { Rule } from "../model/suite.ts";
import type { Random } from "./random.ts";

export * from "../languages/c/calls/engine-api.ts";
export { type EngineEvent, type Events, print, read, rule, unspecified } from "../model/engine-events.ts";
export { Input } from "../model/engine-input.ts";
export type { Rule } from "../model/suite.ts";
export { Random } from "./random.ts";

/** How far the assignment has got. */
export interface AsOf {
  id: string;
  /** Whether `stage` is this stage or an earlier one. */
  has(stage: string): boolean;
}

/** For a stage whose way of ending is changed by a later one. */
export interface Forms {
  /** Other inputs on which a more finished program prints the same. A test passes on any form. */
  alternatives: string[];
  /** Judging stops once the expected output has been printed. */
  openEnded: boolean;
}

/** An assignment's rules as a pure function of input and stage. */
export interface Engine {
  /** Stage ids, in order, as in the suite. */
  stages: readonly string[];
  rules: Readonly<Record<string, Rule>>;
  /** What a correct program does, as of a stage. */
  play(input: Input, stage: AsOf): Events;
  forms?(input: string, stage: AsOf): Forms | undefined;
  /** A random input for `hunt`, aimed at this stage's rules. Inputs that reach `unspecified` are thrown away. */
  generate?(random: Random, stage: AsOf): string;
  /** Simpler inputs for `hunt` to try, besides dropping lines. */
  shrink?(input: string): Iterable<string>;
  /** What `play` runs when it is not what the tests run: the game that a set of functions makes up. */
  interactive?(input: Input, stage: AsOf): Events;
}

export function defineEngine(engine: Engine): Engine {
  return engine;
}

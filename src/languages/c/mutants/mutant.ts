import type { Mutant } from "../../../model/mutant.ts";
/** How a mutant is switched on inside the one program that holds them all. */
export type Switch =
  /** `differs` is a C expression, free of side effects, that is true where the mistake changes the value. */
  | { kind: "value"; differs?: string }
  /** An expression that may be assigned to. */
  | { kind: "place" }
  /** A condition that is still evaluated, and then overruled. */
  | { kind: "forced"; to: 0 | 1 }
  | { kind: "deleted" };

/** One small mistake: the source from `start` to `end` becomes `replacement`. */
export interface MutantEdit {
  start: number;
  end: number;
  /** On one line. */
  replacement: string;
  /** For people: "`i < n` becomes `i <= n`". */
  change: string;
  switch: Switch;
}

export type CMutant = MutantEdit & Mutant;

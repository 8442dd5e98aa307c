// A test's calls, parsed and checked against the prototypes.
import type { Constants, Prototype, Scalar, ScalarType } from "./spec.ts";

export interface Variable {
  name: string;
  type: ScalarType;
  /** Empty for a scalar. */
  shape: number[];
  /** What it starts with, in memory order. */
  cells: Scalar[];
}

export type Argument =
  | { kind: "value"; value: Scalar }
  | { kind: "string"; bytes: Buffer }
  | { kind: "null" }
  // Passed by value or by address, as the parameter requires.
  | { kind: "variable"; variable: Variable };

/** A function's result. A string is bytes, and null is NULL. */
export type Returned = Scalar | Buffer | null;

export interface CallStep {
  kind: "call";
  prototype: Prototype;
  arguments: Argument[];
  /** Takes the result, which is then not judged. */
  into?: Variable;
  /** Results written in the suite. */
  prints?: Buffer;
  returns?: Returned;
}

export interface ShowStep {
  kind: "show";
  variable: Variable;
  /** How much of the first dimension is shown. */
  length?: number;
  /** As written in the suite. */
  cells?: Scalar[];
}

export type Measure = (cells: readonly Scalar[]) => Scalar;

export type Operand =
  { kind: "value"; value: Scalar } | { kind: "measured"; text: string; variable: Variable; measure: Measure };

export interface AssertStep {
  kind: "assert";
  condition: string;
  left: Operand;
  comparison?: { operator: string; right: Operand };
}

export type Step = { kind: "define" } | { kind: "declare"; variable: Variable } | CallStep | ShowStep | AssertStep;

export type Statement = Step & {
  /** As C: with the comments around it and without written results. Joined, these are the whole input. */
  source: string;
  line: number;
};

export interface Script {
  constants: Constants;
  statements: Statement[];
}

/** What a statement can refer to. */
export interface Scope {
  prototypes: readonly Prototype[];
  constants: Constants;
  variables: Map<string, Variable>;
}

// A test's calls, parsed and checked against the prototypes.
import type { DataType, Declarations, Value } from "./data-types.ts";
import type { Constants, Prototype, Scalar, ScalarType } from "./spec.ts";

export interface ScriptVariable {
  name: string;
  type: ScalarType;
  /** Empty for a scalar. */
  shape: number[];
  /** What it starts with, in memory order. */
  cells: Scalar[];
}

/** A struct, an enum, a pointer or an array of them. A value that is written in a call is one with no name. */
export interface DataVariable {
  name: string;
  type: DataType;
  /** What it starts with, if it is set. */
  value?: Value;
}

export type Argument =
  | { kind: "data"; variable: DataVariable; isAddress: boolean }
  | { kind: "value"; value: Scalar }
  | { kind: "string"; bytes: Buffer }
  | { kind: "null" }
  // Passed by value or by address, as the parameter requires.
  | { kind: "variable"; variable: ScriptVariable };

/** A function's result. A string is bytes, and null is NULL. */
export type Returned = Scalar | Buffer | null;

export interface CallStep {
  kind: "call";
  prototype: Prototype;
  arguments: Argument[];
  /** Takes the result, which is then not judged. */
  into?: ScriptVariable;
  intoData?: DataVariable;
  /** Results written in the suite. */
  prints?: Buffer;
  returns?: Returned | Value;
}

export interface ShowStep {
  kind: "show";
  variable: ScriptVariable;
  /** How much of the first dimension is shown. */
  length?: number;
  /** As written in the suite. */
  cells?: Scalar[];
}

export interface ShowDataStep {
  kind: "show-data";
  variable: DataVariable;
  /** As written in the suite. */
  value?: Value;
}

export type Measure = (cells: readonly Scalar[]) => Scalar;

export type Operand =
  { kind: "value"; value: Scalar } | { kind: "measured"; text: string; variable: ScriptVariable; measure: Measure };

export interface AssertStep {
  kind: "assert";
  condition: string;
  left: Operand;
  comparison?: { operator: string; right: Operand };
}

export type Step = { kind: "define" } | { kind: "declare" } | CallStep | ShowStep | ShowDataStep | AssertStep;

export type Statement = Step & {
  /** As C: with the comments around it and without written results. Joined, these are the whole input. */
  source: string;
  line: number;
};

export interface Script {
  constants: Constants;
  statements: Statement[];
  scope: Scope;
}

/** What a statement can refer to. */
export interface Scope {
  prototypes: readonly Prototype[];
  /** The suite's constants, and the enumerators and macros that its declarations add. */
  constants: Constants;
  declared: Declarations;
  variables: Map<string, ScriptVariable>;
  data: Map<string, DataVariable>;
}

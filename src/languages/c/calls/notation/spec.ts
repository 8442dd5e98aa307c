import type { DataType, Declarations } from "./data-types.ts";

/** A scalar type, as it is spelled in generated C. */
export type ScalarType =
  | "_Bool"
  | "char"
  | "signed char"
  | "unsigned char"
  | "short"
  | "unsigned short"
  | "int"
  | "unsigned"
  | "long"
  | "unsigned long"
  | "long long"
  | "unsigned long long"
  | "float"
  | "double";

/** A whole number is a bigint only where a number could not hold it exactly. */
export type Scalar = number | bigint;

export interface Parameter {
  type: ScalarType;
  /** One entry for each `[...]` or `*`, holding the C expression between the brackets, if there is one. */
  dimensions: string[];
  name?: string;
  /** A struct, an enum or a pointer to more than numbers. It takes the place of `type` and `dimensions`. */
  data?: DataType;
}

export interface Prototype {
  name: string;
  /** As the suite has it, on one line. */
  text: string;
  /** "truth" is a whole number of which only zero or non-zero matters. */
  returns: ScalarType | "void" | "string" | "truth" | "data";
  parameters: Parameter[];
  /** Its type, if it returns "data". */
  result?: DataType;
  /** What it is given becomes its own to free, and stops being the test's. */
  frees?: true;
}

/** Macro names, each with the C literal that it stands for. */
export type Constants = Record<string, string>;

/** The functions that a suite tests. */
export interface FunctionSpec {
  prototypes: Prototype[];
  /** The defaults, which a stage or a test can change. */
  constants: Constants;
  /** Absent if the functions need none. */
  declared?: Declarations;
}

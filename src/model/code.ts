import type { SourceText, TextChange } from "./correction.ts";
import type { Grammar, Node } from "./syntax.ts";

export interface CodeNode extends Node {
  file: string;
  text: string;
  role: Role | undefined;
  parent: CodeNode | undefined;
  children: CodeNode[];
}

/** A place where a statement could go: before or after another, or inside an empty block. */
export interface Point {
  node: CodeNode;
  side: "before" | "after" | "inside";
}

/** What a type of node is for. Its parts are found by tree-sitter's usual fields: left, condition, body and so on. */
export type Role =
  | "function"
  | "block"
  | "loop"
  | "branch"
  | "else"
  | "switch"
  | "case"
  | "declaration"
  | "statement"
  | "return"
  | "jump"
  | "call"
  | "assignment"
  | "binary"
  | "update"
  | "choice"
  | "parentheses"
  | "subscript"
  | "member"
  | "name"
  | "number"
  | "string"
  | "character"
  | "comment";

export interface Variable {
  name: string;
  /** Variables of the same type can stand in for each other. "" where the language does not say. */
  type: string;
  isNumber: boolean;
  isConstant: boolean;
  /** Its name, where it is declared or first set. */
  node: CodeNode;
  /** It can be used from `node` to the end of this, or anywhere if there is none. */
  scope?: CodeNode;
}

export interface Syntax {
  /** Matches the names of the files that are parsed. */
  extensions: RegExp;
  grammar: Grammar;
  roles: Record<string, Role>;
  /** Families of operators that are mistaken for each other. */
  operators: string[][];
  and: string;
  or: string;
  /** What ends a simple statement. */
  terminator: string;
  /** The names of the library's functions that print, and that read input. */
  printers: RegExp;
  readers: RegExp;
  /** Whether an expression prints or reads without being a call, as `cout << x` does. */
  streams?(node: CodeNode): "prints" | "reads" | undefined;
  /** A function that reads also prints its argument, as a prompt. */
  prompts?: boolean;
  /** A parameter has its function as its `scope`. */
  variables(code: Code): Variable[];
  /** The ways to get a value of some type from a variable: the variable itself, its address, its members. */
  valuesFor(code: Code, type: string, variable: Variable): string[];
  not(condition: string): string;
  absolute(expression: string): string;
  /** A statement that prints exactly this text. */
  print(text: string): string;
  insert(code: Code, point: Point, statement: string): TextChange[];
  remove(code: Code, statement: CodeNode): TextChange[];
}

export interface Code {
  files: readonly SourceText[];
  /** Only for work on `nodes`, of which there are none without it. */
  syntax: Syntax;
  /** Parents before their children. Empty if the language has no `syntax`. */
  nodes: readonly CodeNode[];
  roots: readonly CodeNode[];
  points: readonly Point[];
  variables: readonly Variable[];
  textOf(file: string): string;
  withRole(role: Role): readonly CodeNode[];
  /** The smallest node that holds a stretch of a file. */
  nodeAt(stretch: Omit<TextChange, "text">): CodeNode | undefined;
  /** The point before the statement that a node is part of. */
  pointOf(node: CodeNode | undefined): Point | undefined;
  /** The variables that can be used at a node. */
  variablesAt(node: CodeNode): Variable[];
  variableOf(use: CodeNode): Variable | undefined;
  isPrint(node: CodeNode): boolean;
  isRead(node: CodeNode): boolean;
}

// What `forbid:` can name, and what a language must say of its syntax for that to be found.
import type { Location } from "./failure.ts";
import { ELEMENTS } from "./style-settings.ts";
import type { Grammar, Node } from "./syntax.ts";

export const FORBIDDABLE = [...ELEMENTS, "array", "recursion", "loop"] as const;
export type Forbiddable = (typeof FORBIDDABLE)[number];

/** What sort of thing an entry of `forbid` is: "gets()" is a call, "<conio.h>" a header, and "import math" an import. */
export type EntryKind = Forbiddable | "call" | "header" | "import";

export function kindOfEntry(entry: string): EntryKind {
  if (entry.endsWith("()")) return "call";
  return entry.startsWith("<") ? "header" : entry.startsWith("import") ? "import" : (entry as Forbiddable);
}

/** A place where work uses what its stage forbids. */
export interface Breach extends Location {
  entry: string;
  /** The entry in words, and what to do instead. */
  what: string;
  fix: string;
  /** The function that it is in. */
  within?: string;
}

export interface Forbidding {
  /** Those that mean something in the language. */
  kinds: readonly EntryKind[];
  load(): Promise<ForbidTable>;
}

export type TextOf = (node: Node | undefined) => string;

export interface Found {
  element: Forbiddable;
  /** If it declares a variable. */
  name?: string;
}

/** A variable, a parameter or a field. */
export interface Declared {
  name: string;
  type?: string;
}

export interface Definition {
  kind: "function" | "macro" | "class" | "variable";
  names: string[];
  /** Its class, if it is written outside it. */
  owner?: string;
  /** The fewest and the most arguments, where functions can share a name. */
  arity?: [number, number];
  /** It runs without being named, as a constructor or an operator does. */
  isImplicit?: boolean;
  /** But only through a function with such a name, as `__str__` does through `print`. */
  runThrough?: RegExp;
}

export interface NameUse {
  name: string;
  /** What comes before the dot. */
  receiver?: string;
  /** In a language without types, the names whose calls give the receiver its values, if nothing else does. */
  makers?: string[];
  /** It is called, or handed on so that it can be. */
  isCall: boolean;
  arity?: number;
}

export interface Import {
  /** Such as "math.sqrt", or "<conio.h>". */
  path: string;
  /** The name that it gives, or "*" for all that are in it. */
  as?: string;
  /** What that name stands for, if not `path`. */
  means?: string;
}

/** Each function is asked about every node, and says nothing of most. */
export interface ForbidTable {
  /** Global: what a file of unit tests says to start its framework, which calls nothing of the student's. */
  testsOwnCall?: RegExp;
  grammar: Grammar;
  /** Where the language has its own name for an element. */
  words?: Partial<Record<Forbiddable, [what: string, fix: string]>>;
  /** Code that the grammar leaves as text, such as macros, in a form that it can parse. Lines count from 0. */
  pieces?(nodes: readonly Node[], text: TextOf): { text: string; line: number }[];
  isSwitchedOff?(node: Node, text: TextOf): boolean;
  /** Those that its type alone does not show. */
  elements(node: Node, text: TextOf): Found[];
  definition(node: Node, text: TextOf): Definition | undefined;
  declared(node: Node, text: TextOf): Declared | undefined;
  reference(node: Node, text: TextOf): NameUse | undefined;
  imports(node: Node, text: TextOf): Import[];
  /** What needs no import, or may be written without its prefix. */
  implied: string[];
  /** Whether a method calls another by its bare name. */
  hasImplicitThis: boolean;
  /** In a language without declared types: the methods of its built-in types. */
  libraryMethods?: RegExp;
}

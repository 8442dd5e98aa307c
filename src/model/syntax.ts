/** An offset in the text, and its line, counted from 0. */
export interface Place {
  start: number;
  line: number;
}

export interface Node extends Place {
  type: string;
  /** Its role in its parent, such as "condition". */
  field: string | null;
  end: number;
  endLine: number;
  /** It spans `tokens.slice(from, to)`. A token that the parser supplied because it was missing spans nothing. */
  from: number;
  to: number;
  parent: Node | undefined;
  children: Node[];
}

export interface Tree {
  /** Parents before their children. */
  nodes: Node[];
  /** The leaves, comments included. A string is one token. */
  tokens: Node[];
  /** Whatever lay deeper than MAX_DEPTH has been left as one token. */
  tooDeep: boolean;
}

/** A tree-sitter grammar, and what its nodes mean to `similarity`. */
export interface Grammar {
  /** The npm package, a development dependency, whose .wasm file the build copies. */
  package: `tree-sitter-${string}`;
  /** Types of node that are one token whatever they hold, such as a string. */
  wholeTokens: string[];
  /** A text of the same length to parse instead, where the real one would be too slow. */
  parsedAs?(text: string): string;
  /** Types of token whose spelling does not matter, since a copier changes it first. */
  tokenKinds: Record<string, "name" | "string" | "number" | "comment">;
  /** Whether a node looks the same in any program, as imports do. */
  isPreamble(node: Node): boolean;
  /** Whether a node can be moved about freely, as a function can. */
  isMovable(node: Node): boolean;
}

import type { Node, Place, Tree } from "../../../model/syntax.ts";
import { decodeText } from "../../../support/encoding.ts";
import type { NamedFile } from "../../../support/files.ts";
import { parseTree } from "../../../syntax/tree.ts";
import { C_GRAMMAR, containerOf } from "../grammar.ts";
import { assessDamage, bracesBalance, type Damage } from "./damage.ts";
import { findDefinitions, type StyleDefinition } from "./definitions.ts";

/** A C file, with what several rules need to know about it. */
export interface Source extends Tree {
  name: string;
  text: string;
  /** Without trailing spaces. */
  lines: string[];
  lineStarts: number[];
  definitions: StyleDefinition[];
  functions: StyleDefinition[];
  /** The function that each line is in. */
  functionAt: (StyleDefinition | undefined)[];
  damage: Damage;
}

export async function readSource({ name, content }: NamedFile): Promise<Source> {
  const text = decodeText(content);
  const tree = await parseTree(C_GRAMMAR, text);
  const lines: string[] = [];
  const lineStarts: number[] = [];
  let offset = 0;
  for (const line of text.split("\n")) {
    lines.push(line.trimEnd());
    lineStarts.push(offset);
    offset += line.length + 1;
  }

  const definitions = findDefinitions(tree.nodes, text);
  // After a missing brace, later functions seem to be inside an earlier one.
  const balanced = bracesBalance(tree.tokens);
  const functions = definitions.filter(
    ({ kind, node }) => kind === "function" && !(balanced && containerOf(node)?.type === "compound_statement"),
  );
  const functionAt: Source["functionAt"] = lines.map(() => undefined);
  for (const found of functions) functionAt.fill(found, found.node.line, found.node.endLine + 1);

  const damage = assessDamage(tree, functions, lines);
  return { ...tree, name, text, lines, lineStarts, definitions, functions, functionAt, damage };
}

export function textOf(source: Source, node: Node): string {
  return source.text.slice(node.start, node.end);
}

export function indentationOf(source: Source, line: number): string {
  const text = source.lines[line] ?? "";
  return text.slice(0, text.length - text.trimStart().length);
}

export function startsLine(source: Source, node: Node): boolean {
  return (source.tokens[node.from - 1]?.endLine ?? -1) < node.line;
}

export function placeIn(source: Source, line: number, index = 0): Place {
  return { line, start: (source.lineStarts[line] ?? 0) + index };
}

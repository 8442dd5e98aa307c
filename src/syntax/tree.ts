// Every question put to a tree-sitter node crosses into WebAssembly, so the tree is copied out once with a cursor.

import type { Grammar, Node, Tree } from "../model/syntax.ts";
import { type SyntaxNode, withSyntaxTree } from "./parser.ts";

/** Enough for a chain of 500 `else if`s. Looking upwards from every node of a deeper tree would take minutes. */
export const MAX_DEPTH = 1024;

function lineFinder(text: string): (offset: number) => number {
  let line = 0;
  let nextBreak = text.indexOf("\n");
  return (offset: number): number => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) nextBreak = text.indexOf("\n", nextBreak + 1);
    return line;
  };
}

function copyTree(root: SyntaxNode, text: string, { wholeTokens }: Grammar): Tree {
  const nodes: Node[] = [];
  const tokens: Node[] = [];
  const lineAt = lineFinder(text);
  const cursor = root.walk();
  let parent: Node | undefined;
  let [depth, tooDeep] = [0, false];
  for (;;) {
    const [type, field, from] = [cursor.nodeType, cursor.currentFieldName ?? null, tokens.length];
    const node: Node = { type, field, start: 0, line: 0, end: 0, endLine: 0, from, to: from, parent, children: [] };
    // The line break that ends a directive is a token to the parser, but not to a reader.
    if (type !== "\n") {
      nodes.push(node);
      parent?.children.push(node);
    }
    tooDeep ||= depth === MAX_DEPTH;
    if (depth < MAX_DEPTH && !wholeTokens.includes(type) && cursor.gotoFirstChild()) {
      parent = node;
      depth++;
      continue;
    }
    node.start = cursor.startIndex;
    node.end = cursor.endIndex;
    node.line = lineAt(node.start);
    node.endLine = lineAt(node.end - 1);
    if (node.end > node.start && type !== "\n" && parent) node.to = tokens.push(node);
    while (!cursor.gotoNextSibling()) {
      if (!parent || !cursor.gotoParent()) {
        cursor.delete();
        return { nodes, tokens, tooDeep };
      }
      const [first = node, last = node] = [parent.children[0], parent.children.at(-1)];
      parent.start = first.start;
      parent.line = first.line;
      parent.end = last.end;
      parent.endLine = last.endLine;
      parent.to = tokens.length;
      parent = parent.parent;
      depth--;
    }
  }
}

export function parseTree(grammar: Grammar, text: string): Promise<Tree> {
  return withSyntaxTree(grammar, grammar.parsedAs?.(text) ?? text, (root) => copyTree(root, text, grammar));
}

export function childIn(node: Node | undefined, field: string): Node | undefined {
  return node?.children.find((child) => child.field === field);
}

export function isMissing(node: Node): boolean {
  return node.from === node.to && node.children.length === 0 && node.parent !== undefined;
}

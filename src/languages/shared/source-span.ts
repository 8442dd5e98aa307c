import type { Node, Tree } from "../../model/syntax.ts";

/** The offsets of a node, with the comments that stand above it and the one that ends its line. */
export function spanWithComments(node: Node, { tokens }: Tree, text: string): { start: number; end: number } {
  const before = ({ start }: Node): string => text.slice(text.lastIndexOf("\n", start) + 1, start);
  const isComment = (token: Node | undefined): token is Node => token?.type.endsWith("comment") ?? false;
  let [from, start] = [node.from, node.start];
  for (let above = tokens[--from]; isComment(above) && before(above) === before(node); above = tokens[--from]) {
    start = above.start;
  }
  const after = tokens[node.to];
  return { start, end: isComment(after) && after.line === node.endLine ? after.end : node.end };
}

// Which code a marker is about. Above an `if`, a loop or a function it is the body, since only there has anything happened.
import type { Code, CodeNode, Point } from "../../model/code.ts";
import { closest, enclosing, holds, part } from "../../syntax/code.ts";

function columnOf(code: Code, { file, start }: CodeNode): number {
  return start - code.textOf(file).lastIndexOf("\n", start - 1) - 1;
}

function firstPointIn(code: Code, outer: CodeNode, from = outer.start): Point | undefined {
  return code.points.find(({ node, side }) => side !== "after" && holds(outer, node) && node.start >= from);
}

/** The body of what starts with this token, or else the first statement from there on. */
function entryAt(code: Code, tokens: readonly CodeNode[], index: number): Point | undefined {
  const token = tokens[index];
  if (!token) return undefined;
  if (token.text === "else" && tokens[index + 1]?.text === "if") return entryAt(code, tokens, index + 1);
  for (let node: CodeNode | undefined = token; node?.start === token.start; node = node.parent) {
    const owner = part(node, "definition") ?? node;
    const body =
      /^(branch|loop|function|else)$/.test(owner.role ?? "") && (part(owner, "consequence") ?? part(owner, "body"));
    if (body) return firstPointIn(code, body);
  }
  const scope = closest(token.parent, ({ role, type }) => role === "block" || /^(preproc_if|switch_rule)/.test(type));
  const point = scope && firstPointIn(code, scope, token.start);
  const isOwn = point && enclosing(point.node, "function") === enclosing(token, "function");
  if (point && token.text.startsWith("#")) {
    const inner = tokens.findIndex(({ start }) => start >= point.node.start);
    return isOwn ? entryAt(code, tokens, inner) : point;
  }
  return isOwn ? point : undefined;
}

/** The end of the block that the comment is the last thing in. */
function endOfBlock(code: Code, previous: CodeNode, isInside: (block: CodeNode) => boolean): Point | undefined {
  const block = closest(previous, (node) => (node.role === "block" || node.role === "case") && isInside(node));
  return code.points.find(({ node, side }) =>
    side === "inside" ? node === block : side === "after" && node.parent === block,
  );
}

export function placeUnder(code: Code, comment: CodeNode): Point | undefined {
  const tokens = code.nodes.filter(
    ({ file, children, type, text }) =>
      file === comment.file && children.length === 0 && text && !type.endsWith("comment"),
  );
  const found = tokens.findIndex(({ start }) => start >= comment.end);
  const index = found === -1 ? tokens.length : found;
  const [previous, next] = [tokens[index - 1], tokens[index]];
  if (!previous) return entryAt(code, tokens, index);

  const follows = previous.endLine === comment.line;
  if (follows && !/^([{:]|else)$/.test(previous.text)) {
    const own = code.points.findLast(
      ({ node, side }) => side === "before" && holds(node, previous) && node.line === comment.line,
    );
    if (own)
      return entryAt(
        code,
        tokens,
        tokens.findIndex(({ start }) => start >= own.node.start),
      );
  }
  const column = columnOf(code, comment);
  if (next?.text === "}") {
    const isAboveElse = !follows && tokens[index + 1]?.text === "else" && column <= columnOf(code, next);
    return isAboveElse ? entryAt(code, tokens, index + 1) : endOfBlock(code, previous, (block) => holds(block, next));
  }
  // Where indentation makes the blocks, a comment that is further in than the next line is in the block above.
  const isLeftBehind = code.syntax.terminator === "" && !follows && column > (next ? columnOf(code, next) : 0);
  if (isLeftBehind && previous.text !== ":")
    return endOfBlock(code, previous, (block) => columnOf(code, block) <= column);
  return entryAt(code, tokens, index);
}

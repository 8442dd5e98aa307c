// Mistakes of control that C's syntax invites.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import {
  closest,
  enclosing,
  inserting,
  isStatement,
  nameOf,
  part,
  replacing,
  standsAlone,
  statementsIn,
  within,
} from "../../../syntax/code.ts";
import { bare, isComparison, operandsOf, operatorOf, shown, suggest, swap } from "../../../syntax/suggest.ts";

function bodyOf(node: CodeNode): CodeNode | undefined {
  return node.role === "else" ? node.children.at(-1) : (part(node, "body") ?? part(node, "consequence"));
}

function followers(statement: CodeNode): CodeNode[] {
  const siblings = standsAlone(statement) ? [] : statementsIn(statement.parent);
  return siblings.slice(siblings.indexOf(statement) + 1);
}

function branchCandidates(node: CodeNode): Candidate[] {
  const [keyword] = node.children;
  const [condition, otherwise] = [part(node, "condition"), part(node, "alternative")];
  if (!keyword || !condition) return [];
  const found: Candidate[] = [];
  const last = within(node).findLast(
    (one) => one.role === "branch" && one.end === node.end && (one === node || one.parent?.role === "else"),
  );
  const [next] = followers(node);
  if (next && next.role !== "declaration" && !part(last, "alternative")) {
    const summary = `${shown(next.text.split("\n")[0] ?? "")} needs an \`else\` before it.`;
    found.push(
      suggest(next.role === "branch" ? 0.5 : 0.15, summary, [inserting(next, next.start, "else ")], "no else"),
    );
  }
  const word = otherwise?.children[0];
  if (word && !standsAlone(node)) {
    found.push(suggest(0.2, "This `else` should not be there.", [replacing(word, "")], "else"));
  }
  if (node.parent?.role === "else" && !otherwise) {
    const summary = `${shown(`else if ${condition.text}`)} should be a plain \`else\`.`;
    found.push(suggest(0.3, summary, [{ ...replacing(keyword, ""), end: condition.end }]));
  }
  return otherwise ? found : [...found, swap(keyword, "while", 0.1)];
}

/** A body that ends too soon: at a stray semicolon, or for want of braces. */
function bodyCandidates(node: CodeNode): Candidate[] {
  const [body, statement] = [bodyOf(node), closest(node, (outer) => isStatement(outer) && !standsAlone(outer))];
  if (!body || !statement || body.end !== statement.end || body.role === "block") return [];
  if (body.text === ";") {
    const next = followers(statement)[0];
    const change = next && {
      ...replacing(
        body,
        statement.parent?.text.slice(body.end - statement.parent.start, next.start + 1 - statement.parent.start) ?? "",
      ),
      end: next.start + 1,
    };
    return change ? [suggest(0.9, "The `;` here ends the statement before its body.", [change])] : [];
  }
  return followers(statement)
    .slice(0, 3)
    .filter((_, index, some) => some.slice(0, index + 1).every(({ role }) => role !== "declaration"))
    .map((last, index) =>
      suggest(0.3 / (index + 1), "Braces are missing around these statements.", [
        inserting(body, body.start, "{ "),
        inserting(last, last.end, " }"),
      ]),
    );
}

export function controlCandidates(code: Code, node: CodeNode): Candidate[] {
  const found = node.role === "branch" ? branchCandidates(node) : [];
  if (node.role === "branch" || node.role === "else" || (node.role === "loop" && node.type !== "do_statement"))
    found.push(...bodyCandidates(node));
  if (node.type === "while_statement" && node.children[0] && !within(node).some(({ role }) => role === "jump"))
    found.push(swap(node.children[0], "if", 0.08));
  const operator = operatorOf(node);
  const [left, right] = operandsOf(node);
  if (operator?.text === "=" && closest(node, ({ field }) => field === "condition") && left && right) {
    found.push(swap(operator, "==", right.role === "call" ? 0.05 : 0.95));
    const [read, bound] = isComparison(right) ? operandsOf(right) : [];
    if (read && bound)
      found.push(swap(node, `(${left.text} = ${read.text}) ${operatorOf(right)?.text} ${bound.text}`, 0.9));
  }
  if (operator?.text === "==" && (node.parent?.role === "statement" || node.field === "initializer"))
    found.push(swap(operator, "=", 0.95));
  if (
    operator?.text === "!=" &&
    left &&
    right?.role === "character" &&
    /getc/.test(enclosing(node, "function")?.text ?? "")
  ) {
    const subject = bare(left).role === "assignment" ? part(bare(left), "left") : left;
    if (subject && subject.role !== "call") found.push(swap(node, `${node.text} && ${subject.text} != EOF`, 0.5));
  }
  const isLastOfBranch =
    node.role === "statement" && followers(node).length === 0 && closest(node.parent, isStatement)?.role === "branch";
  const owner =
    isLastOfBranch && node.children.some((child) => code.isPrint(child)) ? enclosing(node, "function") : undefined;
  if (owner) {
    const leave = nameOf(owner) === "main" ? "return 0;" : "return;";
    found.push(
      suggest(0.2, `${shown(leave)} is missing.`, code.syntax.insert(code, { node, side: "after" }, leave), leave),
    );
  }
  return found;
}

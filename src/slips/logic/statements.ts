// A statement that should not be there, is in the wrong place, or is missing.

import type { Code, CodeNode, Point } from "../../model/code.ts";
import type { Candidate } from "../../model/correction.ts";
import { closest, enclosing, holds, isStatement, part, standsAlone, statementsIn, within } from "../../syntax/code.ts";
import { shown, suggest } from "../../syntax/suggest.ts";

const MAX_MOVE_LINES = 12;

function isSimple({ role }: CodeNode): boolean {
  return role === "statement" || role === "jump" || role === "return";
}

/** The names that are assigned to, or stepped, inside a node. */
function changedIn(node: CodeNode): string[] {
  const changes = within(node).filter(({ role }) => role === "assignment" || role === "update");
  return changes.flatMap(({ children }) => children.find(({ type }) => /\w/.test(type))?.text ?? []);
}

function depthOf(node: CodeNode): number {
  return node.parent ? depthOf(node.parent) + Number(node.parent.role === "loop" || node.parent.role === "branch") : 0;
}

/** Whether every variable in a statement means the same at another place. */
function canGo(code: Code, statement: CodeNode, to: Point): boolean {
  const visible = code.variablesAt(to.node);
  if (statement.role === "jump" && !enclosing(to.node, "loop")) return false;
  return within(statement).every((use) => {
    const variable = use.role === "name" ? code.variableOf(use) : undefined;
    return !variable || holds(statement, variable.node) || visible.includes(variable);
  });
}

function movesOf(code: Code, statement: CodeNode, points: readonly Point[]): Candidate[] {
  const siblings = standsAlone(statement) ? [] : statementsIn(statement.parent);
  const next = siblings[siblings.indexOf(statement) + 1];
  const outer = closest(statement.parent, (node) => isStatement(node));
  return points.flatMap((point) => {
    const { node, side } = point;
    const lines = Math.abs((side === "before" ? node.line : node.endLine) - statement.line);
    const staysPut = node === statement || (node === next && side === "before");
    if (staysPut || holds(statement, node) || lines > MAX_MOVE_LINES || !canGo(code, statement, point)) return [];
    if (standsAlone(node) && holds(node, statement)) return [];
    const climb = Math.abs(depthOf(node) - depthOf(statement));
    const isBeside = node === outer || node.parent === statement.parent || node.parent === outer?.parent;
    const likelihood = (isBeside ? 0.3 : 0.2) / (1 + lines / 2) / (climb > 1 ? 3 : 1);
    const inserted = code.syntax.insert(code, point, statement.text);
    const where = `${side === "inside" ? "inside" : side} ${shown(node.text.split("\n")[0] ?? "")}`;
    const moved = suggest(likelihood, `${shown(statement.text)} belongs ${where}.`, [
      ...code.syntax.remove(code, statement),
      ...inserted,
    ]);
    const copied = suggest(likelihood / 4, `${shown(statement.text)} is needed ${where} too.`, inserted);
    return statement.role === "statement" ? [moved, copied] : [moved];
  });
}

export function statementCandidates(code: Code, statement: CodeNode, points: readonly Point[]): Candidate[] {
  if (!isStatement(statement) || statement.role === "declaration" || statement.role === "block") return [];
  const isSmall = statement.endLine - statement.line <= 4;
  const summary = `${shown(statement.text)} should not be there.`;
  const removal = suggest(
    isSimple(statement) ? 0.3 : 0.12,
    summary,
    code.syntax.remove(code, statement),
    `-${statement.text}`,
  );
  const found = isSmall ? [removal] : [];
  const body = statement.role === "branch" ? statementsIn(part(statement, "consequence")) : [];
  const condition = part(statement, "condition");
  if (condition && body.length > 0 && isSmall && !part(statement, "alternative") && body.length === 1 && body[0]) {
    const { file, start, end } = statement;
    const text = body[0].text + statement.text.replace(body[0].text, "").replace(/[^\n]/g, "");
    found.push(
      suggest(0.1, `${shown(body[0].text)} should not depend on ${shown(condition.text)}.`, [
        { file, start, end, text },
      ]),
    );
  }
  return isSimple(statement) && statement.line === statement.endLine
    ? [...found, ...movesOf(code, statement, points)]
    : found;
}

/** A variable that is not set afresh or not stepped, and a loop that is not left. */
export function missingStatements(code: Code, point: Point): Candidate[] {
  const { node, side } = point;
  const { terminator } = code.syntax;
  const add = (statement: string, likelihood: number): Candidate => {
    const text = statement + terminator;
    return suggest(likelihood, `${shown(text)} is missing.`, code.syntax.insert(code, point, text), `+${text}`);
  };
  const loop = enclosing(node, "loop");
  const owner = closest(node.parent, isStatement);
  const isEnd = side !== "before";
  const isStart = side === "before" && (standsAlone(node) || statementsIn(node.parent)[0] === node);
  const found: Candidate[] = [];
  if (isEnd && (enclosing(node, "case") || (loop && owner?.role === "branch"))) found.push(add("break", 0.3));
  if (isEnd && loop && owner?.role === "branch") found.push(add("continue", 0.08));
  const changed = changedIn(node.role === "loop" && !isEnd ? node : (loop ?? node));
  const tested = loop ? within(part(loop, "condition") ?? loop).map(({ text }) => text) : [];
  for (const { name, isNumber, isConstant } of code.variablesAt(node).slice(-10)) {
    if (!isNumber || isConstant) continue;
    const isChanged = changed.includes(name);
    const beforeLoop = node.role === "loop" && !isEnd;
    if (isChanged && (beforeLoop || (loop && (isEnd || isStart)))) {
      const likelihood = beforeLoop ? (loop ? 0.35 : 0.15) : isEnd ? 0.15 : 0.08;
      found.push(add(`${name} = 0`, likelihood), add(`${name} = 1`, likelihood / 2));
    }
    if (loop && isEnd) {
      const likelihood = tested.includes(name) && !isChanged ? 0.4 : 0.06;
      found.push(add(`${name} += 1`, likelihood), add(`${name} -= 1`, likelihood / 2));
    }
  }
  return found;
}

// Ways to look through parsed source, whatever its language.

import type { CodeNode, Role } from "../model/code.ts";
import type { TextChange } from "../model/correction.ts";

const STATEMENTS = new Set<Role | undefined>([
  "loop",
  "branch",
  "switch",
  "declaration",
  "statement",
  "return",
  "jump",
]);

export function part(node: CodeNode | undefined, field: string): CodeNode | undefined {
  return node?.children.find((child) => child.field === field);
}

/** The node itself, or the nearest that holds it, that passes the test. */
export function closest(node: CodeNode | undefined, test: (node: CodeNode) => boolean): CodeNode | undefined {
  let found = node;
  while (found && !test(found)) found = found.parent;
  return found;
}

export function enclosing(node: CodeNode | undefined, role: Role): CodeNode | undefined {
  return closest(node?.parent, (outer) => outer.role === role);
}

/** The node and everything in it, parents first. */
export function within(node: CodeNode, found: CodeNode[] = []): CodeNode[] {
  found.push(node);
  for (const child of node.children) within(child, found);
  return found;
}

export function holds(outer: CodeNode, inner: CodeNode): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether it is the whole body of a loop or a branch, with no block around it. */
export function standsAlone({ parent, field, role }: CodeNode): boolean {
  const followsElse = parent?.role === "else" || (field === "alternative" && role !== "else");
  return field === "body" || field === "consequence" || followsElse;
}

export function isStatement(node: CodeNode): boolean {
  const holder = closest(node.parent, ({ type }) => !/^preproc_(if|el)/.test(type));
  const inBlock = holder?.role === "block" || holder?.role === "case";
  return node.role === "block" ? inBlock : STATEMENTS.has(node.role) && (inBlock || standsAlone(node));
}

/** The statements of a block, or a lone statement itself. */
export function statementsIn(body: CodeNode | undefined): CodeNode[] {
  if (body?.role === "block" || body?.role === "case") return body.children.filter(isStatement);
  return body ? [body] : [];
}

export function argumentsOf(call: CodeNode): CodeNode[] {
  return (part(call, "arguments")?.children ?? []).filter(({ type, role }) => /\w/.test(type) && role !== "comment");
}

export function calleeOf(call: CodeNode): string {
  return (part(call, "function") ?? part(call, "name"))?.text ?? "";
}

export function nameOf(definition: CodeNode): string {
  const head = part(definition, "name") ?? part(definition, "declarator") ?? definition;
  return within(head).find(({ role }) => role === "name")?.text ?? "";
}

export function replacing({ file, start, end }: CodeNode, text: string): TextChange {
  return { file, start, end, text };
}

export function inserting({ file }: CodeNode, offset: number, text: string): TextChange {
  return { file, start: offset, end: offset, text };
}

// Splits a test's calls into statements, and each into Python's part and what is expected of it.
import { attempt } from "../../../support/attempt.ts";
import { lineAt } from "../../../support/text-position.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";
import { parseValue } from "./literal.ts";
import { type PythonToken, tokensOf } from "./tokens.ts";
import { findOpaque, type PythonValue } from "./value.ts";

export interface PythonStatement {
  /** Whether its value is judged, must be true, or is of no interest. */
  kind: "value" | "assert" | "run";
  /** What Python runs. */
  code: string;
  /** As it is written, with the comments above it and without what is expected. */
  source: string;
  comment: string;
  /** From 0. */
  line: number;
  /** The function that it calls, if it is a plain call. */
  callee?: string;
  /** The functions and methods that it calls. */
  calls: string[];
  returns?: PythonValue;
  prints?: string;
  raises?: { name: string; message?: string };
}

const MAX_STATEMENTS = 1000;
const STARTS_STATEMENT = /^(import|from|for|while|if|with|def|class|try|del|pass|global|raise|async|@)$/;
const CONTINUES = /^([ \t]|(else|elif|except|finally)\b)/;
/** A test wraps a call in these to look at its result. */
const WRAPPERS =
  /^(len|list|tuple|set|dict|sorted|str|repr|int|float|bool|round|abs|sum|min|max|type|isinstance|next|iter|all|any|range|print)$/;

function split(text: string): PythonToken[][] {
  const statements: PythonToken[][] = [[]];
  let startsLine = false;
  let isDecorated = false;
  for (const token of tokensOf(text)) {
    const current = statements.at(-1) as PythonToken[];
    const line = startsLine ? text.slice(text.lastIndexOf("\n", token.start) + 1, token.end) : "";
    if (token.kind !== "newline") {
      const isInBlock = STARTS_STATEMENT.test(current[0]?.text ?? "") && CONTINUES.test(line);
      const goesOn =
        !startsLine || current.length === 0 || isDecorated || isInBlock || /^(=>|prints|raises)$/.test(token.text);
      if (startsLine || current.length === 0) isDecorated = token.text === "@";
      if (goesOn) current.push(token);
      else statements.push([token]);
    }
    startsLine = token.kind === "newline";
  }
  return statements.filter(({ length }) => length > 0);
}

function startsClause(token: PythonToken, at: number, tokens: PythonToken[]): boolean {
  const before = tokens[at - 1];
  if (token.depth > 0 || !before) return false;
  const followsValue = before.kind !== "symbol" || ")]};".includes(before.text);
  return token.text === "=>" || (/^(prints|raises)$/.test(token.text) && followsValue);
}

function textOf(written: string, what: string): string {
  const value = parseValue(written);
  if (value.kind !== "str") throw new NotationError(`${what} must be a string`, "Put it in quotes.");
  return value.value;
}

function readClause(word: string, written: string): Partial<PythonStatement> {
  if (word === "prints") return { prints: textOf(written, "what a call prints") };
  if (word === "=>") {
    const returns = parseValue(written);
    const opaque = findOpaque(returns);
    if (opaque) throw new NotationError(`nothing can equal ${opaque}`, "Judge its attributes or its methods.");
    return { returns };
  }
  const [, name, message] = /^(?:\w+\.)*([A-Za-z_]\w*)\s*(.*)$/s.exec(written) ?? [];
  if (!name) throw new NotationError("raises needs the name of an exception", "Write: raises ValueError");
  return { raises: { name, message: message ? textOf(message, "an exception's message") : undefined } };
}

function readStatement(text: string, all: PythonToken[], from: number): PythonStatement {
  const clauses = all.flatMap((token, at) => (startsClause(token, at, all) ? at : []));
  const tokens = all.slice(0, clauses[0]);
  const between = (some: PythonToken[]): string => (some[0] ? text.slice(some[0].start, some.at(-1)?.end) : "");
  const [first, last] = [tokens[0], tokens.at(-1)] as [PythonToken, PythonToken];
  const outer = tokens.filter(({ depth }) => depth === 0).map((token) => token.text);
  const isStatement = STARTS_STATEMENT.test(first.text) || outer.some((word) => /^([^=!<>]?=|;)$/.test(word));
  const kind = first.text === "assert" ? "assert" : isStatement ? "run" : "value";
  const message = tokens.findIndex(({ text, depth }) => text === "," && depth === 0);
  const callee = /^([^\s(]+(?:\.[^\s(]+)*)\(\);?$/.exec(outer.join("").replace(/^[\w,]+=(?!=)/, ""))?.[1];
  const statement: PythonStatement = {
    kind,
    code: between(kind === "assert" ? tokens.slice(1, message === -1 ? undefined : message) : tokens),
    source: text.slice(from, first.start).replace(/^[ \t]*\n|[ \t]+$(?!\n)/gm, "") + between(tokens),
    comment: /^[ \t]*#.*/.exec(text.slice(all.at(-1)?.end))?.[0] ?? "",
    line: 0,
    callee: callee && /^[\p{ID_Continue}.]+$/u.test(callee) && !WRAPPERS.test(callee) ? callee : undefined,
    calls: tokens.flatMap(({ kind, text }, at) =>
      kind === "name" && tokens[at + 1]?.text === "(" && !WRAPPERS.test(text) ? text : [],
    ),
  };
  if (first.text === "=>" || first.text === ">")
    throw new NotationError("a line must start with Python code", "Write: top([3, 9], 1) => [9]");
  const words = clauses.map((at) => all[at]?.text.replace("raises", "=>"));
  if (new Set(words).size < words.length) throw new NotationError("a statement has two results", "Keep one.");
  for (const [index, at] of clauses.entries())
    Object.assign(statement, readClause(all[at]?.text ?? "", between(all.slice(at + 1, clauses[index + 1]))));
  if (statement.returns && kind !== "value") {
    const remedy = last.text === ";" ? "Remove the semicolon." : "Put the variable on a line of its own: total => 3";
    throw new NotationError("only an expression has a result", remedy);
  }
  return statement;
}

/** Throws a NotationError. */
export function parseScript(text: string): PythonStatement[] {
  const statements = split(text);
  if (statements.length > MAX_STATEMENTS)
    throw new NotationError(`a test may have ${MAX_STATEMENTS} statements`, "Split it into several.");
  return statements.map((tokens, index) => {
    const line = lineAt(text, tokens[0]?.start ?? 0) - 1;
    const from = index === 0 ? 0 : text.indexOf("\n", statements[index - 1]?.at(-1)?.end) + 1;
    try {
      return { ...readStatement(text, tokens, from), line };
    } catch (error) {
      throw error instanceof NotationError ? new NotationError(error.problem, error.remedy, line) : error;
    }
  });
}

/** The names that a test uses and does not set itself. Some will be Python's own. */
export function namesTestedBy(text: string): string[] {
  const tokens = attempt(() => tokensOf(text)) ?? [];
  const namesWhere = (isSet: boolean): string[] =>
    tokens.flatMap(({ kind, text }, at) => (kind === "name" && (tokens[at + 1]?.text === "=") === isSet ? text : []));
  const variables = new Set(namesWhere(true));
  const called = tokens.flatMap(({ text }, at) => (tokens[at + 1]?.text === "(" ? text : []));
  return [...new Set(namesWhere(false))].filter((name) => !variables.has(name) || called.includes(name));
}

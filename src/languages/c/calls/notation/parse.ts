import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { readAssert } from "./assertions.ts";
import { readCall, readReturned } from "./call.ts";
import { codecFor } from "./codec-types.ts";
import { Cursor } from "./cursor.ts";
import { readValue } from "./data-literals.ts";
import { nameOf, noDeclarations } from "./data-types.ts";
import { acceptDataVariable, declaresData, readDataDeclaration } from "./data-variables.ts";
import { startsAnyType } from "./declarations.ts";
import { checkConstant, readCells, readString } from "./literals.ts";
import type { DataVariable, Scope, Script, Statement, Step } from "./script.ts";
import type { Constants, FunctionSpec } from "./spec.ts";
import { readDeclaration, readShow, readVariable, shownShape } from "./variables.ts";

const MAX_STATEMENTS = 1000;
const MAX_CHARACTERS = 2 ** 20;

/** Reads a function test's input. Throws a NotationError if it is not valid calls. */
export function parseCalls(spec: FunctionSpec, text: string): Script {
  if (text.length > MAX_CHARACTERS) throw new NotationError("a test's calls are over 1MB", "Split the test.");
  const cursor = new Cursor(text);
  const { prototypes, declared = noDeclarations() } = spec;
  const constants = { ...spec.constants };
  const scope: Scope = {
    prototypes,
    declared,
    constants: { ...declared.values, ...constants },
    variables: new Map(),
    data: new Map(),
  };
  const statements: Statement[] = [];
  let start = 0;
  for (let first = cursor.peek(); first; first = cursor.peek()) {
    if (statements.length === MAX_STATEMENTS) {
      cursor.fail(`a test can have at most ${MAX_STATEMENTS} statements`, "Split the test.");
    }
    const isDefine = first.kind === "directive" && statements.every(({ kind }) => kind === "define");
    const step = isDefine ? readDefine(cursor, constants) : readStep(cursor, scope);
    if (isDefine) Object.assign(scope.constants, constants);
    const code = text.slice(start, cursor.end) + (isDefine ? "" : ";");
    const ended = cursor.accept(";");
    readWrittenResults(cursor, scope, step);
    if (!cursor.accept(";") && !ended && !cursor.atLineStart) {
      cursor.unexpected("the end of the statement", "Write one statement a line, and a result after =>.");
    }
    start = sourceEnd(cursor);
    statements.push(Object.assign(step, { source: code + text.slice(cursor.end, start), line: first.line }));
  }
  const script = { constants, statements, scope };
  for (const statement of statements) {
    if (statement.kind === "show-data") requireCodec(statement.variable, script, statement.line);
    if (statement.kind !== "call") continue;
    for (const given of statement.arguments)
      if (given.kind === "data") requireCodec(given.variable, script, statement.line);
  }
  return script;
}

function requireCodec({ name, type }: DataVariable, script: Script, line: number): void {
  if (codecFor(type, script)) return;
  throw new NotationError(
    `no call in this test takes or returns ${nameOf(type)}, the type of ${name}`,
    `Remove ${name}.`,
    line,
  );
}

/** A statement takes the rest of its line, unless another starts there. The last takes all that is left. */
function sourceEnd(cursor: Cursor): number {
  const next = cursor.peek();
  if (!next) return cursor.source.length;
  return cursor.atLineStart ? cursor.source.indexOf("\n", cursor.end) + 1 || cursor.end : cursor.end;
}

function readDefine(cursor: Cursor, constants: Constants): Step {
  const remedy = "Write #define NAME VALUE.";
  const { text } = cursor.take("directive", "#define", remedy);
  const [, name, value] = /^#\s*define\s+(\w+)\s+(.*?)\s*$/.exec(text) ?? [];
  if (!name || !value) cursor.fail(`${JSON.stringify(text.slice(0, 40))} is not understood`, remedy);
  setConstant(constants, name, value);
  return { kind: "define" };
}

export function setConstant(constants: Constants, name: string, value: string): void {
  if (!Object.hasOwn(constants, name)) {
    throw new NotationError(
      `${name} is not one of the suite's constants`,
      "Give it a default under define: in functions:.",
    );
  }
  checkConstant(name, value);
  constants[name] = value;
}

function readStep(cursor: Cursor, scope: Scope): Step {
  if (startsAnyType(cursor, scope.declared)) {
    const variable = declaresData(cursor, scope) ? readDataDeclaration(cursor, scope) : readDeclaration(cursor, scope);
    return cursor.accept("=") ? readCall(cursor, scope, variable) : { kind: "declare" };
  }
  if (cursor.peek(1)?.text === "=") {
    const variable = acceptDataVariable(cursor, scope) ?? readVariable(cursor, scope);
    cursor.accept("=");
    if ("shape" in variable && variable.shape.length > 0)
      cursor.fail(`${variable.name} is an array`, "Give its values where it is declared.");
    return readCall(cursor, scope, variable);
  }
  const builtIn = cursor.accept("show", "assert");
  if (!builtIn) return readCall(cursor, scope);
  cursor.expect("(", `Write ${builtIn}(...).`);
  if (builtIn === "assert") return readAssert(cursor, scope);
  const variable = acceptDataVariable(cursor, scope);
  if (!variable) return readShow(cursor, scope);
  cursor.expect(")", `Write show(${variable.name}).`);
  return { kind: "show-data", variable };
}

function readWrittenResults(cursor: Cursor, scope: Scope, step: Step): void {
  if (step.kind === "call") {
    if (cursor.accept("prints")) step.prints = readString(cursor);
    if (cursor.accept("=>")) step.returns = readReturned(cursor, scope, step);
    if (!step.prints && cursor.accept("prints")) step.prints = readString(cursor);
  } else if (step.kind === "show-data" && cursor.accept("=>")) {
    step.value = readValue(cursor, scope, step.variable.type, true);
  } else if (step.kind === "show" && cursor.accept("=>")) {
    step.cells = readCells(cursor, scope.constants, step.variable.type, shownShape(step));
  }
}

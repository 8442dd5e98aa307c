// Properties, for results that have no single right answer. They are worked out here from a copy of the variable, so
// the student's code cannot interfere, and an unterminated string cannot lead the check astray.
import { decodeText } from "../../../../support/encoding.ts";
import type { Cursor } from "./cursor.ts";
import { readNumber } from "./literals.ts";
import type { AssertStep, Measure, Operand, Scope, ScriptVariable } from "./script.ts";
import type { Scalar } from "./spec.ts";
import { readBetween, readVariable } from "./variables.ts";

/** The bytes of a string, up to its terminator or the end of its array. */
export function stringIn(cells: readonly Scalar[]): Buffer {
  const end = cells.indexOf(0);
  return Buffer.from((end === -1 ? cells : cells.slice(0, end)).map(Number));
}

function printableByLine(cells: readonly Scalar[]): number[] {
  const lines = decodeText(stringIn(cells)).split("\n");
  return lines.map((line) => [...line.replace(/\p{Cc}/gu, "")].length);
}

const sum: Measure = (cells) => cells.reduce((total: number, cell) => total + Number(cell), 0);
const max: Measure = (cells) => cells.reduce((most: number, cell) => Math.max(most, Number(cell)), -Infinity);

const STRING_MEASURES = new Map<string, Measure>([
  ["terminated", (cells): Scalar => Number(cells.includes(0))],
  ["strlen", (cells): Scalar => stringIn(cells).length],
  ["printable_count", (cells): Scalar => sum(printableByLine(cells))],
  ["longest_line", (cells): Scalar => max(printableByLine(cells))],
]);

const MEASURES = new Map<string, Measure>([
  ...STRING_MEASURES,
  ["sum", sum],
  ["min", (cells): Scalar => -max(cells.map((cell) => -cell))],
  ["max", max],
  ["sorted", (cells): Scalar => Number(cells.every((cell, index) => (cells[index - 1] ?? cell) <= cell))],
]);

// `===` would tell a bigint from the same number.
const COMPARISONS: Record<string, (a: Scalar, b: Scalar) => boolean> = {
  "==": (a, b) => a <= b && a >= b,
  "!=": (a, b) => !(a <= b && a >= b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const EXAMPLE = "Write one comparison: assert(strlen(name) <= 20);";

/** What follows `assert(`. */
export function readAssert(cursor: Cursor, scope: Scope): AssertStep {
  const start = cursor.end;
  const left = readOperand(cursor, scope);
  const operator = cursor.accept(...Object.keys(COMPARISONS));
  const comparison = operator ? { operator, right: readOperand(cursor, scope) } : undefined;
  const condition = cursor.source.slice(start, cursor.end).trim().replace(/\s+/g, " ");
  cursor.expect(")", EXAMPLE);
  const step: AssertStep = { kind: "assert", condition, left, comparison };
  if (variablesIn(step).length === 0) cursor.fail(`${condition} looks at no variable`, EXAMPLE);
  return step;
}

function readOperand(cursor: Cursor, scope: Scope): Operand {
  const { text = "", start } = cursor.peek() ?? {};
  const measured = (variable: ScriptVariable, measure: Measure): Operand => {
    return { kind: "measured", text: cursor.source.slice(start, cursor.end), variable, measure };
  };
  if (cursor.peek(1)?.text === "(") {
    const measure = MEASURES.get(text);
    const remedy = `Use ${[...MEASURES.keys()].join(", ")}; or keep a function's result in a variable first.`;
    if (!measure) cursor.unexpected("something that assert can measure", remedy);
    cursor.accept(text);
    cursor.accept("(");
    const variable = readVariable(cursor, scope);
    if (STRING_MEASURES.has(text) && (variable.type !== "char" || variable.shape.length !== 1)) {
      cursor.fail(`${variable.name} is not a string`, `Give ${text} an array of char.`);
    }
    cursor.expect(")", EXAMPLE);
    return measured(variable, measure);
  }
  if (!scope.variables.has(text)) return { kind: "value", value: readNumber(cursor, scope.constants) };
  const variable = readVariable(cursor, scope);
  let offset = 0;
  for (const length of variable.shape) {
    cursor.expect("[", `Compare one element, or see the whole array with show(${text}).`);
    offset = offset * length + readBetween(cursor, scope, 0, length - 1);
    cursor.expect("]", EXAMPLE);
  }
  return measured(variable, (cells) => cells[offset] ?? 0);
}

function operandsOf({ left, comparison }: AssertStep): Operand[] {
  return comparison ? [left, comparison.right] : [left];
}

export function variablesIn(step: AssertStep): ScriptVariable[] {
  return operandsOf(step).flatMap((operand) => (operand.kind === "measured" ? [operand.variable] : []));
}

export interface AssertionResult {
  holds: boolean;
  /** What was compared, by how the assertion spells it. */
  measured: { text: string; value: Scalar }[];
}

export function evaluate(step: AssertStep, cellsOf: (variable: ScriptVariable) => readonly Scalar[]): AssertionResult {
  const measured: AssertionResult["measured"] = [];
  const [left = 0, right = 0] = operandsOf(step).map((operand) => {
    if (operand.kind === "value") return operand.value;
    const value = operand.measure(cellsOf(operand.variable));
    if (step.comparison) measured.push({ text: operand.text, value });
    return value;
  });
  return { holds: COMPARISONS[step.comparison?.operator ?? "!="]?.(left, right) ?? false, measured };
}

// C's values and assertions as lines of a transcript.
import { RESULT_MARK, Transcriber } from "../../../../test-kinds/calls/transcript.ts";
import { roundedLike } from "../rounding.ts";
import type { AssertionResult } from "./assertions.ts";
import { resultType } from "./call.ts";
import type { DataType, Declarations, Value } from "./data-types.ts";
import { formatNumber, formatScalar, quote, showChars } from "./format.ts";
import type { AssertStep, CallStep, DataVariable, Script, ShowStep, Step } from "./script.ts";
import { showValue, textOf } from "./show-data.ts";
import type { Scalar, ScalarType } from "./spec.ts";
import { isFloating, sizeOf, unsetValue } from "./types.ts";
import { shownShape } from "./variables.ts";

export class TranscriptWriter extends Transcriber {
  readonly #declared: Declarations;
  readonly #expectedResults: Iterator<string, undefined>;

  /** Results that differ from the `expected` transcript's only by rounding are written as they are there. */
  constructor({ scope }: Script, expected = "") {
    super();
    this.#declared = scope.declared;
    this.#expectedResults = expected
      .split("\n")
      .filter((line) => line.startsWith(RESULT_MARK))
      .values();
  }

  returned(step: CallStep, value: Value): string {
    const { name, returns, result } = step.prototype;
    if (!hasResult(step)) return "";
    if (result) return this.#data(`${name} returned `, result, value);
    if (value === null) return this.result(`${name} returned NULL`);
    if (Buffer.isBuffer(value)) return this.result(`${name} returned ${quote(value, '"')}`);
    const type = returns === "truth" ? "_Bool" : (resultType(step.prototype) ?? "int");
    return this.result(`${name} returned ${formatScalar(type, value as Scalar)}`, type);
  }

  shown(step: ShowStep, cells: readonly Scalar[]): string {
    const lines = describe(step.variable.name, step.variable.type, shownShape(step), cells);
    return lines.map((line) => this.result(line, step.variable.type)).join("");
  }

  shownData({ name, type }: DataVariable, value: Value): string {
    return this.#data(`${name} is `, type, value);
  }

  /** Number by number, so that whole numbers and strings beside floating-point ones stay exact. */
  #data(start: string, type: DataType, value: Value): string {
    const expected = this.#expectedResults.next().value?.slice(RESULT_MARK.length) ?? "";
    let line = start;
    for (const piece of showValue(type, value, this.#declared)) {
      const wanted =
        typeof piece !== "string" && /^-?\d[\d.e+-]*/.exec(expected.slice(line.length, line.length + 30))?.[0];
      line += wanted ? roundedLike(` ${wanted}`, ` ${piece.text}`, piece.type).slice(1) : textOf([piece]);
    }
    return super.result(line);
  }

  asserted({ condition }: AssertStep, { holds, measured }: AssertionResult): string {
    if (holds) return this.result(`assert(${condition}) holds`);
    const values = measured.map(({ text, value }) => `${text} is ${formatNumber(value, 15)}`).join(" and ");
    return this.result(`assert(${condition}) fails${values && `: ${values}`}`);
  }

  result(text: string, type?: ScalarType): string {
    const expected = this.#expectedResults.next().value;
    return super.result(expected && type && isFloating(type) ? roundedLike(expected, text, type) : text);
  }
}

export function hasResult({ prototype, into, intoData }: CallStep): boolean {
  return prototype.returns !== "void" && !into && !intoData;
}

/** How many lines of the transcript a statement's results take. */
export function resultLines(step: Step): number {
  if (step.kind === "call") return Number(hasResult(step));
  if (step.kind === "show") return describe("", step.variable.type, shownShape(step), []).length;
  return Number(step.kind === "assert" || step.kind === "show-data");
}

/** A line for each row, so that a report can point at the one that differs. */
function describe(
  name: string,
  type: ScalarType,
  shape: readonly number[],
  cells: readonly Scalar[],
  isRow = false,
): string[] {
  const [length, ...inner] = shape;
  if (length !== undefined && inner.length > 0) {
    const size = inner.reduce((a, b) => a * b, 1);
    const row = (i: number): string[] =>
      describe(`${name}[${i}]`, type, inner, cells.slice(i * size, (i + 1) * size), true);
    return Array.from({ length }, (_, i) => row(i)).flat();
  }
  const row = cells.slice(0, length ?? 1);
  if (type === "char" && length !== undefined) {
    return [`${name} is ${showChars(row, isRow)}`];
  }
  const unset = sizeOf(type) >= 4 ? unsetValue(type) : undefined;
  const values = row.map((cell) => (cell === unset ? "unset" : formatScalar(type, cell))).join(", ");
  return [`${name} is ${length === undefined ? values : `{ ${values} }`}`];
}

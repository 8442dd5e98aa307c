// C's values and assertions as lines of a transcript.
import { isUtf8 } from "node:buffer";
import { RESULT_MARK, Transcriber } from "../../../../test-kinds/calls/transcript.ts";
import { digitsShown, roundedLike } from "../rounding.ts";
import { type AssertionResult, stringIn } from "./assertions.ts";
import { resultType } from "./call.ts";
import { ESCAPES } from "./literals.ts";
import type { AssertStep, CallStep, Returned, ShowStep, Step } from "./script.ts";
import type { Scalar, ScalarType } from "./spec.ts";
import { isFloating, sizeOf, unsetValue } from "./types.ts";
import { shownShape } from "./variables.ts";

export class TranscriptWriter extends Transcriber {
  readonly #expectedResults: Iterator<string, undefined>;

  /** Results that differ from the `expected` transcript's only by rounding are written as they are there. */
  constructor(expected = "") {
    super();
    this.#expectedResults = expected
      .split("\n")
      .filter((line) => line.startsWith(RESULT_MARK))
      .values();
  }

  returned(step: CallStep, value: Returned): string {
    const { name, returns } = step.prototype;
    if (!hasResult(step)) return "";
    if (value === null) return this.result(`${name} returned NULL`);
    if (Buffer.isBuffer(value)) return this.result(`${name} returned ${quote(value, '"')}`);
    const type = returns === "truth" ? "_Bool" : (resultType(step.prototype) ?? "int");
    return this.result(`${name} returned ${formatScalar(type, value)}`, type);
  }

  shown(step: ShowStep, cells: readonly Scalar[]): string {
    const lines = describe(step.variable.name, step.variable.type, shownShape(step), cells);
    return lines.map((line) => this.result(line, step.variable.type)).join("");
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

function hasResult({ prototype, into }: CallStep): boolean {
  return prototype.returns !== "void" && !into;
}

/** How many lines of the transcript a statement's results take. */
export function resultLines(step: Step): number {
  if (step.kind === "call") return Number(hasResult(step));
  if (step.kind === "show") return describe("", step.variable.type, shownShape(step), []).length;
  return Number(step.kind === "assert");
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
    return [`${name} is ${quote(stringIn(row), '"')}${isRow || row.includes(0) ? "" : " with no '\\0' after it"}`];
  }
  const unset = sizeOf(type) >= 4 ? unsetValue(type) : undefined;
  const values = row.map((cell) => (cell === unset ? "unset" : formatScalar(type, cell))).join(", ");
  return [`${name} is ${length === undefined ? values : `{ ${values} }`}`];
}

function formatScalar(type: ScalarType, value: Scalar): string {
  if (type === "_Bool") return String(Boolean(value));
  if (type === "char") return quote(Buffer.from([Number(value)]), "'");
  return isFloating(type) ? formatNumber(value, digitsShown(type)) : String(value);
}

function formatNumber(value: Scalar, digits: number): string {
  return String(typeof value === "bigint" ? value : Number(value.toPrecision(digits)));
}

function quote(bytes: Buffer, mark: string): string {
  const text = bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
  const escaped = text.replace(isUtf8(bytes) ? /[\\"']|(?=\p{Cc})[^\x80-\x9f]/gu : /[\\"']|[^ -~]/g, (char) => {
    if (`\\"'`.includes(char)) return char === mark || char === "\\" ? `\\${char}` : char;
    const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === char);
    return `\\${letter ?? (char === "\0" ? "0" : char.charCodeAt(0).toString(8).padStart(3, "0"))}`;
  });
  return mark + escaped + mark;
}

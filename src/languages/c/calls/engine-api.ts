// For the engine of a suite that tests functions: it writes the functions, and `playCalls` does the rest.

import { type Events, print, read, unspecified } from "../../../model/engine-events.ts";
import type { Input } from "../../../model/engine-input.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";
import { evaluate, stringIn } from "./notation/assertions.ts";
import { evaluateNumber } from "./notation/literals.ts";
import { parseCalls } from "./notation/parse.ts";
import type { Argument, CallStep, Returned, Script, ScriptVariable, Step } from "./notation/script.ts";
import type { Constants, FunctionSpec, Scalar } from "./notation/spec.ts";
import { TranscriptWriter } from "./notation/transcript.ts";

export { declareFunctions, type FunctionDeclarations } from "./notation/prototypes.ts";
export type { FunctionSpec } from "./notation/spec.ts";

/** One call's arguments, counted from 0. */
export interface Call {
  number(index: number): number;
  /** A string, or a char as a string of one. */
  text(index: number): string;
  /** An array or `&variable`, flat and in memory order. The same array comes each time, and changes to it last. */
  array(index: number): number[];
  isNull(index: number): boolean;
  /** Writes a string and its terminator into an array of char. */
  setText(index: number, text: string): void;
  /** Says that what the array now holds has no single right answer, so that no test may `show` it. */
  leaveOpen(index: number): void;
  constant(name: string): number;
}

/** A function of the assignment. It yields what it prints and the rules that apply, and returns its result. */
export type ReferenceFunction = (call: Call) => Events<Scalar | boolean | string | null> | Events;

/** An engine's `play`, given its functions. Leave out those of later stages. Input that is not valid calls is unspecified. */
export function* playCalls(
  input: Input,
  spec: FunctionSpec,
  functions: Partial<Record<string, ReferenceFunction>>,
): Events {
  let script: Script;
  try {
    script = parseCalls(spec, wholeInput(input));
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    yield unspecified(`line ${error.line + 1} is not a valid call: ${error.problem}`);
    return;
  }
  if (script.scope.data.size > 0 || script.statements.some(usesData)) {
    yield unspecified("an engine cannot take or return structs, enums or pointers, though a model solution can");
    return;
  }
  const writer = new TranscriptWriter(script);
  const open = new Set<ScriptVariable>();
  for (const statement of script.statements) {
    yield read(statement.source);
    if (statement.kind === "call") {
      const reference = functions[statement.prototype.name];
      if (!reference) {
        yield unspecified(`${statement.prototype.name} belongs to a later stage`);
        yield print(writer.result(`${statement.prototype.name} is missing`));
        return;
      }
      yield* playCall(statement, reference(callOf(statement, script.scope.constants, open)), writer);
    } else if (statement.kind === "show") {
      if (open.has(statement.variable)) yield unspecified(`${statement.variable.name} has no single right value`);
      yield print(writer.shown(statement, statement.variable.cells));
    } else if (statement.kind === "assert") {
      const finding = evaluate(statement, ({ cells }) => cells);
      if (!finding.holds) yield unspecified(`${statement.condition} is false for the reference itself`);
      yield print(writer.asserted(statement, finding));
    }
  }
}

function usesData(step: Step): boolean {
  return (
    step.kind === "call" && (step.prototype.returns === "data" || step.arguments.some(({ kind }) => kind === "data"))
  );
}

/** A statement can span lines, so the input is taken whole, and its `read` events are made a statement at a time. */
function wholeInput(input: Input): string {
  let text = "";
  for (;;) {
    const { value } = input.line().next();
    if (typeof value !== "object" || value.kind !== "read") return text;
    text += value.text;
  }
}

function* playCall(step: CallStep, events: ReturnType<ReferenceFunction>, writer: TranscriptWriter): Events {
  let next = events.next();
  for (; !next.done; next = events.next()) {
    yield next.value.kind === "print" ? print(writer.printed(next.value.text)) : next.value;
  }
  const value = asReturned(step, next.value ?? null);
  if (step.into) step.into.cells[0] = step.prototype.returns === "truth" ? Number(Boolean(value)) : Number(value);
  const line = writer.returned(step, value);
  if (line) yield print(line);
}

function asReturned({ prototype }: CallStep, value: Scalar | boolean | string | null): Returned {
  if (typeof value === "string") return prototype.returns === "char" ? value.charCodeAt(0) : Buffer.from(value);
  return typeof value === "boolean" ? Number(value) : value;
}

function callOf({ prototype, arguments: given }: CallStep, constants: Constants, open: Set<ScriptVariable>): Call {
  const cells = given.map(cellsOf);
  const array = (index: number): number[] => {
    if (!cells[index]) throw new RangeError(`${prototype.name} has no argument ${index}`);
    return cells[index] as number[];
  };
  return {
    array,
    number: (index) => Number(array(index)[0]),
    text: (index) => stringIn(array(index)).toString(),
    isNull: (index) => given[index]?.kind === "null",
    setText(index, text): void {
      const bytes = Buffer.from(`${text}\0`);
      if (bytes.length > array(index).length) throw new RangeError(`${prototype.name} wrote past the end of a string`);
      Object.assign(array(index), [...bytes]);
    },
    leaveOpen(index): void {
      if (given[index]?.kind === "variable") open.add(given[index].variable);
    },
    constant: (name) => Number(evaluateNumber(name, constants)),
  };
}

function cellsOf(argument: Argument): Scalar[] {
  if (argument.kind === "variable") return argument.variable.cells;
  if (argument.kind === "string") return [...argument.bytes, 0];
  return argument.kind === "value" ? [argument.value] : [];
}

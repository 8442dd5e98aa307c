// What driver.c reads and writes. Every number is eight bytes; the constants match its enums.
import { variablesIn } from "../notation/assertions.ts";
import { resultType } from "../notation/call.ts";
import type { CallStep, Script, Variable } from "../notation/script.ts";
import type { Prototype } from "../notation/spec.ts";
import { encode, sizeOf } from "../notation/types.ts";

const STEP = { end: 0, declare: 1, call: 2, send: 3 };
const ARGUMENT = { value: 0, region: 1, null: 2 };
const RESULT = { unused: -1, scalar: -2, string: -3 };
const RECORDS = ["call", "data", "null", "stray", "end", "no-memory"] as const;
const MARK_BYTES = 16;
const HEAD_BYTES = MARK_BYTES + 16;

/** How far from a variable, and from a string literal, a stray read sees zeros and a stray write is named. */
const VARIABLE_GUARD = 2 ** 24;
const LITERAL_GUARD = 2 ** 20;

/** The steps of one test, for the driver. */
export interface Plan {
  steps: Buffer;
  /** In the driver's order. A string literal has no variable. */
  regions: (Variable | undefined)[];
  /** What the records add to the output. */
  outputBytes: number;
}

function words(...numbers: number[]): Buffer {
  const bytes = Buffer.allocUnsafe(8 * numbers.length);
  for (const [index, number] of numbers.entries()) {
    bytes.writeInt32LE(number, 8 * index);
    bytes.writeInt32LE(number < 0 ? -1 : 0, 8 * index + 4);
  }
  return bytes;
}

function padded(bytes: Buffer): Buffer {
  return Buffer.concat([bytes], Math.ceil(bytes.length / 8) * 8);
}

export function planOf({ statements }: Script, prototypes: readonly Prototype[]): Plan {
  const steps: Buffer[] = [];
  const plan: Omit<Plan, "steps"> = { regions: [], outputBytes: 2 * HEAD_BYTES };
  const declare = (bytes: Buffer, variable?: Variable): number => {
    const guard = variable ? VARIABLE_GUARD : LITERAL_GUARD;
    steps.push(words(STEP.declare, guard, bytes.length), padded(bytes));
    return plan.regions.push(variable) - 1;
  };
  const regionOf = (variable: Variable): number => {
    const index = plan.regions.indexOf(variable);
    return index === -1 ? declare(encode(variable.type, variable.cells), variable) : index;
  };
  const send = (variable: Variable): void => {
    const region = regionOf(variable);
    steps.push(words(STEP.send, region));
    plan.outputBytes += HEAD_BYTES + variable.cells.length * sizeOf(variable.type);
  };
  const call = ({ prototype, arguments: given, into }: CallStep): void => {
    const encoded = given.flatMap((argument, index) => {
      if (argument.kind === "null") return [words(ARGUMENT.null, 0)];
      if (argument.kind === "variable") return [words(ARGUMENT.region, regionOf(argument.variable))];
      if (argument.kind === "string")
        return [words(ARGUMENT.region, declare(Buffer.concat([argument.bytes, Buffer.alloc(1)])))];
      return [words(ARGUMENT.value), padded(encode(prototype.parameters[index]?.type ?? "int", [argument.value]))];
    });
    const type = into?.type ?? resultType(prototype);
    const resultTo = into
      ? regionOf(into)
      : type
        ? RESULT.scalar
        : prototype.returns === "string"
          ? RESULT.string
          : RESULT.unused;
    steps.push(
      words(STEP.call, prototypes.indexOf(prototype), resultTo, type ? sizeOf(type) : 0, given.length),
      ...encoded,
    );
    plan.outputBytes += 2 * HEAD_BYTES + 8;
  };
  for (const statement of statements) {
    if (statement.kind === "call") call(statement);
    else if (statement.kind === "show") send(statement.variable);
    else if (statement.kind === "assert") for (const variable of variablesIn(statement)) send(variable);
  }
  return { ...plan, steps: Buffer.concat([...steps, words(STEP.end)]) };
}

/** Starts each record. A student's code cannot print it by chance, nor from having seen an earlier run. */
export function newMark(): Buffer {
  return Buffer.from(Array.from({ length: MARK_BYTES }, () => Math.floor(Math.random() * 256)));
}

export function driverInput(plan: Plan, mark: Buffer, atEnd: boolean): Buffer {
  const settings = words(Number(atEnd), plan.regions.length);
  return Buffer.concat([mark, words(settings.length + plan.steps.length), settings, plan.steps]);
}

export interface DriverRecord {
  /** "cut" stands for the end of the output, wherever that came. */
  kind: (typeof RECORDS)[number] | "cut";
  /** What was printed since the record before. */
  printed: Buffer;
  bytes: Buffer;
}

export function readRecords(stdout: Buffer, mark: Buffer): DriverRecord[] {
  const records: DriverRecord[] = [];
  for (let position = 0; ; ) {
    const start = stdout.indexOf(mark, position);
    const printed = stdout.subarray(position, start === -1 ? undefined : start);
    const body = start + HEAD_BYTES;
    const whole = start !== -1 && body <= stdout.length;
    const kind = whole ? RECORDS[stdout.readUInt32LE(start + MARK_BYTES)] : undefined;
    position = whole ? body + stdout.readUInt32LE(start + MARK_BYTES + 8) : 0;
    if (!kind || position > stdout.length) return [...records, { kind: "cut", printed, bytes: Buffer.alloc(0) }];
    records.push({ kind, printed, bytes: stdout.subarray(body, position) });
  }
}

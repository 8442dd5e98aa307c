// What driver.c reads and writes. Every number is eight bytes; the constants match its enums.

import { variablesIn } from "../notation/assertions.ts";
import { resultType } from "../notation/call.ts";
import { codecFor } from "../notation/codec-types.ts";
import { lengthOf } from "../notation/data-literals.ts";
import type { CallStep, DataVariable, Script, ScriptVariable } from "../notation/script.ts";
import { hasResult } from "../notation/transcript.ts";
import { encode, sizeOf } from "../notation/types.ts";
import { encodeValue } from "./values.ts";

const STEP = { end: 0, declare: 1, call: 2, send: 3, declareData: 4 };
const ARGUMENT = { value: 0, region: 1, null: 2, pointer: 3, givenAway: 4 };
const RESULT_SIZE = { variable: -1, temporary: -2 };
const RESULT = { unused: -1, scalar: -2, string: -3 };
const RECORDS = ["call", "data", "null", "stray", "end", "no-memory"] as const;
const MARK_BYTES = 16;
const HEAD_BYTES = MARK_BYTES + 16;

/** How far from a variable, and from a string literal, a stray read sees zeros and a stray write is named. */
const VARIABLE_GUARD = 2 ** 24;
const LITERAL_GUARD = 2 ** 20;
/** The most that data.c sends for one value. */
const MAX_VALUE_BYTES = 2 ** 21;

/** The steps of one test, for the driver. */
export interface Plan {
  steps: Buffer;
  /** In the driver's order. A string literal has no variable. */
  regions: (ScriptVariable | DataVariable | undefined)[];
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

export function planOf(script: Script): Plan {
  const { statements, scope } = script;
  const steps: Buffer[] = [];
  const plan: Omit<Plan, "steps"> = { regions: [], outputBytes: 2 * HEAD_BYTES };
  const declare = (bytes: Buffer, variable?: ScriptVariable): number => {
    const guard = variable ? VARIABLE_GUARD : LITERAL_GUARD;
    steps.push(words(STEP.declare, guard, bytes.length), padded(bytes));
    return plan.regions.push(variable) - 1;
  };
  const regionOf = (variable: ScriptVariable): number => {
    const index = plan.regions.indexOf(variable);
    return index === -1 ? declare(encode(variable.type, variable.cells), variable) : index;
  };
  const declareData = (variable: DataVariable): number => {
    const { name, type, value } = variable;
    const count = type.kind === "array" ? lengthOf(type, scope) : 1;
    const codec = codecFor(type, script) ?? [];
    steps.push(
      words(STEP.declareData, name ? VARIABLE_GUARD : LITERAL_GUARD, ...codec, count, Number(value !== undefined)),
    );
    if (value !== undefined) steps.push(encodeValue(type, value, scope));
    return plan.regions.push(variable) - 1;
  };
  const dataRegionOf = (variable: DataVariable): number => {
    const index = plan.regions.lastIndexOf(variable);
    return index === -1 ? declareData(variable) : index;
  };
  let valueBytes = 0;
  const sendData = (region: number): void => {
    steps.push(words(STEP.send, region));
    valueBytes = Math.min(valueBytes + MAX_VALUE_BYTES, 4 * MAX_VALUE_BYTES);
  };
  /** Where a result that is a struct or a pointer goes. What a variable held stays the test's, unless this call had it. */
  const dataResultOf = ({ prototype, arguments: given, intoData }: CallStep): number | undefined => {
    if (!intoData) return prototype.result && declareData({ name: "", type: prototype.result });
    if (given.some((argument) => argument.kind === "data" && argument.variable === intoData))
      return dataRegionOf(intoData);
    const region = declareData({ ...intoData, value: undefined });
    plan.regions[region] = intoData;
    return region;
  };
  const send = (variable: ScriptVariable): void => {
    const region = regionOf(variable);
    steps.push(words(STEP.send, region));
    plan.outputBytes += HEAD_BYTES + variable.cells.length * sizeOf(variable.type);
  };
  const call = (step: CallStep): void => {
    const { prototype, arguments: given, into } = step;
    const encoded = given.flatMap((argument, index) => {
      if (argument.kind === "null") return [words(ARGUMENT.null, 0)];
      if (argument.kind === "data") {
        const { variable, isAddress } = argument;
        const isPointer = variable.type.kind === "pointer";
        const kind = isPointer && !isAddress ? ARGUMENT.pointer : ARGUMENT.region;
        // Through the address of a pointer, a function says for itself what the test is left with.
        const isGiven = prototype.frees && !(isPointer && isAddress);
        return [words(kind | (isGiven ? ARGUMENT.givenAway : 0), dataRegionOf(variable))];
      }
      if (argument.kind === "variable") return [words(ARGUMENT.region, regionOf(argument.variable))];
      if (argument.kind === "string")
        return [words(ARGUMENT.region, declare(Buffer.concat([argument.bytes, Buffer.alloc(1)])))];
      return [words(ARGUMENT.value), padded(encode(prototype.parameters[index]?.type ?? "int", [argument.value]))];
    });
    const type = into?.type ?? resultType(prototype);
    const dataResult = dataResultOf(step);
    const size =
      dataResult === undefined
        ? type
          ? sizeOf(type)
          : 0
        : step.intoData
          ? RESULT_SIZE.variable
          : RESULT_SIZE.temporary;
    const resultTo = into
      ? regionOf(into)
      : type
        ? RESULT.scalar
        : prototype.returns === "string"
          ? RESULT.string
          : RESULT.unused;
    steps.push(
      words(STEP.call, scope.prototypes.indexOf(prototype), dataResult ?? resultTo, size, given.length),
      ...encoded,
    );
    plan.outputBytes += 2 * HEAD_BYTES + 8;
    if (dataResult !== undefined && hasResult(step)) sendData(dataResult);
  };
  for (const statement of statements) {
    if (statement.kind === "call") call(statement);
    else if (statement.kind === "show") send(statement.variable);
    else if (statement.kind === "show-data") sendData(dataRegionOf(statement.variable));
    else if (statement.kind === "assert") for (const variable of variablesIn(statement)) send(variable);
  }
  return { ...plan, outputBytes: plan.outputBytes + valueBytes, steps: Buffer.concat([...steps, words(STEP.end)]) };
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

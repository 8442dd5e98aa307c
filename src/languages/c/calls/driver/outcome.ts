// Turns what the driver wrote into the transcript that is compared, and a bad ending into one that names the function.
import type { Ending, Outcome } from "../../../../model/job.ts";
import { plural } from "../../../../support/text.ts";
import { endedDuring } from "../../../../test-kinds/calls/ending.ts";
import { evaluate, variablesIn } from "../notation/assertions.ts";
import { resultType } from "../notation/call.ts";
import { type DataType, nodeOf, type Value } from "../notation/data-types.ts";
import type { CallStep, Returned, Script, ScriptVariable } from "../notation/script.ts";
import { hasResult, TranscriptWriter } from "../notation/transcript.ts";
import { decode, sizeOf } from "../notation/types.ts";
import { type DriverRecord, type Plan, readRecords } from "./protocol.ts";
import { BadPointer, decodeValue } from "./values.ts";

export function interpret(script: Script, plan: Plan, mark: Buffer, raw: Outcome, expected?: Buffer): Outcome {
  if (raw.ending.kind === "harness-error") return raw;
  const records = readRecords(raw.output, mark);
  const writer = new TranscriptWriter(script, expected?.toString());
  let [transcript, next] = ["", 0];
  let running: string | undefined;
  /** What the last function did, if it left a pointer that cannot be followed. */
  let badPointer: string | undefined;

  /** The next record, unless the run went wrong there. */
  const take = (...kinds: DriverRecord["kind"][]): DriverRecord | undefined => {
    const record = records[next];
    if (!record) return undefined;
    transcript += writer.printed(record.printed);
    if (!kinds.includes(record.kind)) return undefined;
    next++;
    return record;
  };
  const takeValue = (type: DataType, variable?: string): Value | undefined => {
    const record = take("data");
    try {
      return record && decodeValue(type, record.bytes, script.scope);
    } catch (error) {
      if (!(error instanceof BadPointer)) throw error;
      const isList = type.kind === "pointer" && nodeOf(type.to, script.scope.declared);
      const holder = isList ? "a list" : type.kind === "array" ? "an array" : "a struct";
      const what = isList || type.kind !== "pointer" || error.where ? `${holder} with ${error.problem}` : error.problem;
      const where = [variable && `in ${variable}`, error.where].filter(Boolean).join(", ");
      badPointer = `${variable ? "left" : "returned"} ${what}${where && `: ${where}`}`;
      return undefined;
    }
  };
  const finished = script.statements.every((statement) => {
    if (statement.kind === "call") {
      if (!take("call")) return false;
      running = statement.prototype.name;
      const record = take("data", "null");
      const { result } = statement.prototype;
      const value = record && (result && hasResult(statement) ? takeValue(result) : resultOf(statement, record));
      if (value !== undefined) transcript += writer.returned(statement, value);
      return value !== undefined;
    }
    if (statement.kind === "show-data") {
      const value = takeValue(statement.variable.type, statement.variable.name);
      if (value !== undefined) transcript += writer.shownData(statement.variable, value);
      return value !== undefined;
    }
    const variables =
      statement.kind === "show" ? [statement.variable] : statement.kind === "assert" ? variablesIn(statement) : [];
    const sent = new Map<ScriptVariable, Buffer>();
    for (const variable of variables) {
      const record = take("data");
      if (!record) return false;
      sent.set(variable, record.bytes);
    }
    const cellsOf = (variable: ScriptVariable): ScriptVariable["cells"] =>
      decode(variable.type, sent.get(variable) ?? Buffer.alloc(0));
    if (statement.kind === "show") transcript += writer.shown(statement, cellsOf(statement.variable));
    if (statement.kind === "assert") transcript += writer.asserted(statement, evaluate(statement, cellsOf));
    return true;
  });
  if (finished && take("end")) return { ...raw, output: Buffer.from(transcript) };
  if (badPointer) {
    const during = { subject: running ?? "the test", did: badPointer };
    return { ...raw, output: Buffer.from(transcript), ending: { kind: "crashed", signal: "SIGSEGV", during } };
  }
  if (running) transcript += writer.result(`${running} did not return`);
  return { ...raw, output: Buffer.from(transcript), ending: endingOf(raw.ending, running, records[next], plan) };
}

function resultOf({ prototype }: CallStep, { kind, bytes }: DriverRecord): Returned {
  const type = resultType(prototype);
  return kind === "null" ? null : type ? (decode(type, bytes)[0] ?? 0) : bytes;
}

function endingOf(ending: Ending, running: string | undefined, last: DriverRecord | undefined, plan: Plan): Ending {
  if (last?.kind === "no-memory") return { kind: "memory-limit" };
  const subject = running ?? "the code that runs before the first call";
  if (last?.kind !== "stray") return endedDuring(subject, ending);
  return { kind: "crashed", signal: "SIGSEGV", during: { subject, did: describeStray(last.bytes, plan) } };
}

function describeStray(where: Buffer, { regions }: Plan): string {
  const variable = regions[Number(where.readBigInt64LE(0))];
  const offset = Number(where.readBigInt64LE(8));
  if (!variable) return `wrote ${offset < 0 ? "before the start" : "past the end"} of a string that it was given`;
  if (!("cells" in variable))
    return `wrote ${offset < 0 ? "before the start" : "past the end"} of what it was given${variable.name && `: ${variable.name}`}`;
  const { name, type, shape, cells } = variable;
  const index = Math.floor(offset / sizeOf(type));
  const distance =
    index < 0
      ? `${plural(-index, "element")} before the start`
      : `${plural(index - cells.length + 1, "element")} past the end`;
  let [rest, subscripts] = [index, ""];
  for (const length of shape.slice(1).reverse()) {
    subscripts = `[${rest - length * Math.floor(rest / length)}]${subscripts}`;
    rest = Math.floor(rest / length);
  }
  return `wrote outside its array: ${name}[${rest}]${subscripts} is ${distance}`;
}

// What the suite loader needs: a test's `calls` as an ordinary input and expected output.
import type { Segment } from "../../../../model/suite.ts";
import { segmentsOf } from "../../../../test-kinds/calls/segments.ts";
import { RESULT_MARK } from "../../../../test-kinds/calls/transcript.ts";
import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { parseCalls, setConstant } from "./parse.ts";
import type { Statement } from "./script.ts";
import type { Constants, FunctionSpec } from "./spec.ts";
import { resultLines, TranscriptWriter } from "./transcript.ts";

export interface WrittenCalls {
  calls: string;
  /** The stage's and the test's changes to the constants. */
  define?: Constants;
  /** What the last call prints. */
  stdout?: string;
  /** Whether the suite has an engine or a model solution. Without one, all results are taken to be written. */
  canGenerate?: boolean;
}

export interface FunctionTest {
  text: string;
  /** Absent if the results are left to `generate`. */
  output?: string;
  trace?: Segment[];
}

/** Throws a NotationError, whose `line` counts within `calls`. */
export function functionTest(
  spec: FunctionSpec,
  { calls, define = {}, stdout, canGenerate = true }: WrittenCalls,
): FunctionTest {
  const constants = { ...spec.constants };
  for (const [name, value] of Object.entries(define)) setConstant(constants, name, value);
  const script = parseCalls({ ...spec, constants }, calls.endsWith("\n") ? calls : `${calls}\n`);
  const statements = script.statements.filter(({ kind }) => kind !== "define");
  const last = statements.findLast((statement) => statement.kind === "call");
  if (!last) throw new NotationError("the test calls no function", "Add a call: sum(values, 3) => 6");
  if (stdout !== undefined) {
    if (last.prints)
      throw new NotationError("both prints and stdout: say what this call prints", "Remove one.", last.line);
    last.prints = Buffer.from(stdout);
  }
  const header = Object.entries(script.constants).map(([name, value]) => `#define ${name} ${value}\n`);
  const text = header.join("") + statements.map(({ source }) => source).join("");
  if (canGenerate && !statements.some(hasWrittenResult)) return { text };

  const writer = new TranscriptWriter(script);
  const outputs = statements.map((statement) => writtenOutput(statement, writer));
  if (outputs.join("") === "" && !statements.some(hasWrittenResult)) {
    throw new NotationError(
      "the test checks nothing",
      'Add prints "text", show(variable) => value, or an assert.',
      last.line,
    );
  }
  const trace = segmentsOf([
    { read: header.join(""), printed: "" },
    ...statements.map(({ source }, index) => ({ read: source, printed: outputs[index] ?? "" })),
  ]);
  return { text, output: outputs.join(""), trace };
}

function hasWrittenResult(statement: Statement): boolean {
  if (statement.kind === "show-data") return statement.value !== undefined;
  if (statement.kind === "show") return statement.cells !== undefined;
  return statement.kind === "call" && (statement.prints !== undefined || statement.returns !== undefined);
}

function writtenOutput(statement: Statement, writer: TranscriptWriter): string {
  const unwritten = (name: string): never => {
    const remedy = "Write it after =>, or write none in this test and let an engine or a model solution give them all.";
    throw new NotationError(`the result of ${name} is not written`, remedy, statement.line);
  };
  if (statement.kind === "assert") return writer.asserted(statement, { holds: true, measured: [] });
  if (statement.kind === "show")
    return writer.shown(statement, statement.cells ?? unwritten(`show(${statement.variable.name})`));
  if (statement.kind === "show-data") {
    const { variable, value } = statement;
    return writer.shownData(variable, value === undefined ? unwritten(`show(${variable.name})`) : value);
  }
  if (statement.kind !== "call") return "";
  if (statement.returns === undefined && resultLines(statement) > 0) unwritten(statement.prototype.name);
  return writer.printed(statement.prints ?? "") + writer.returned(statement, statement.returns ?? null);
}

/**
 * Where a model solution's transcript comes from. It does not say which call printed what, so calls that have no
 * result of their own share a segment with the next statement that has.
 */
export function traceOf(spec: FunctionSpec, text: string, output: string): Segment[] {
  const lines = output.split(/(?<=\n)/);
  let next = 0;
  const { statements } = parseCalls(spec, text);
  const steps = statements.map((statement, index) => {
    const start = next;
    for (let wanted = resultLines(statement); wanted > 0 && next < lines.length; next++) {
      if (lines[next]?.startsWith(RESULT_MARK)) wanted--;
    }
    return {
      read: statement.source,
      printed: lines.slice(start, index === statements.length - 1 ? undefined : next).join(""),
    };
  });
  return segmentsOf(steps);
}

// Calls written in Python. A test's text is its statements without their results, which are its expected output.
import type { Segment } from "../../../model/suite.ts";
import type { Notation, ReadTest, WrittenTest } from "../../../model/test-kind.ts";
import { attempt } from "../../../support/attempt.ts";
import { segmentsOf } from "../../../test-kinds/calls/segments.ts";
import { failedAssertion, RESULT_MARK, Transcriber } from "../../../test-kinds/calls/transcript.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";
import { parseValue } from "./literal.ts";
import { after, assertedLine, raisedLine, resultLinesOf, returnedLine, returnedWords } from "./results.ts";
import { namesTestedBy, type PythonStatement, parseScript } from "./script.ts";
import { tokensOf } from "./tokens.ts";
import { findOpaque } from "./value.ts";

function isWritten({ returns, prints, raises }: PythonStatement): boolean {
  return returns !== undefined || prints !== undefined || raises !== undefined;
}

function sourceOf({ source, comment }: PythonStatement, ending = ""): string {
  return `${source}${ending}${comment}\n`;
}

function writtenStep(statement: PythonStatement, transcriber: Transcriber): { read: string; printed: string } {
  const { kind, code, returns, raises, prints } = statement;
  const printed = transcriber.printed(prints ?? "");
  const result = raises
    ? raisedLine(statement, raises.name, raises.message)
    : returns
      ? returnedLine(statement, returns)
      : kind === "assert" && assertedLine(statement, true);
  if (result) return { read: sourceOf(statement), printed: printed + transcriber.result(result) };
  const compares = tokensOf(code).some(({ text, depth }) => depth === 0 && /^([=!<>]=|[<>]|is|in)$/.test(text));
  if (kind === "value" && prints === undefined && (compares || !code.endsWith(")"))) {
    const remedy = "Write it after =>, or write none in this test and let a model solution give them all.";
    throw new NotationError(`the result of ${code} is not written`, remedy, statement.line);
  }
  return { read: sourceOf(statement, kind === "value" ? ";" : ""), printed };
}

function read({ keys, stageKeys, stream, canGenerate }: WrittenTest): ReadTest {
  if (keys.define ?? stageKeys.define) throw new NotationError('"define" is only for C', "Remove it.").at("define");
  const statements = parseScript(String(keys.calls));
  const last = statements.findLast(({ calls }) => calls.length > 0) ?? statements.at(-1);
  if (!last) throw new NotationError("the test calls no function", "Add a call: top([3, 9], 1) => [9]");
  const stdout = stream("stdout");
  if (stdout && last.prints !== undefined)
    throw new NotationError("both prints and stdout: say what this call prints", "Remove one.", last.line);
  last.prints ??= stdout?.toString();
  const hasResults = statements.some(isWritten);
  if (canGenerate && !hasResults) return { text: Buffer.from(statements.map((each) => sourceOf(each)).join("")) };
  if (!hasResults && !statements.some(({ kind }) => kind === "assert") && !keys.expected_files) {
    const remedy =
      'Add => value, prints "text" or raises Name, or give the suite a "model" and run "stagemark generate".';
    throw new NotationError("the test checks nothing", remedy, last.line);
  }
  const transcriber = new Transcriber();
  const steps = statements.map((statement) => writtenStep(statement, transcriber));
  return {
    text: Buffer.from(steps.map((step) => step.read).join("")),
    output: Buffer.from(steps.map((step) => step.printed).join("")),
    trace: segmentsOf(steps),
  };
}

/** A transcript does not say which statement printed what, so those with no result share the next one's segment. */
function checkRecording(text: string, output: string): { trace?: Segment[]; refusal?: string } {
  const parts = output.split(new RegExp(`(?<=(?:^|\\n)${RESULT_MARK}[^\\n]*\\n)`));
  let opaque: string | undefined;
  const steps = parseScript(text).map((statement, index, { length }) => {
    const printed = index === length - 1 ? parts.join("") : statement.kind === "run" ? "" : (parts.shift() ?? "");
    const value = after(returnedWords(statement), resultLinesOf(printed).at(-1));
    opaque ??= value && findOpaque(parseValue(value));
    return { read: sourceOf(statement), printed };
  });
  const unfit = opaque && `it gives ${opaque}, which nothing can equal: judge its attributes, or put list() around it`;
  const isEmpty = output === "" ? "the test checks nothing: no line has a result, and nothing is printed" : undefined;
  return { refusal: failedAssertion(output) ?? unfit ?? isEmpty, trace: segmentsOf(steps) };
}

/** Only the values in calls and variables may change: an assertion is part of the assignment. */
const vary: Notation["vary"] = (calls, pick, change) => {
  const lines = calls.split(/(?<=\n)/);
  const open = [...lines.keys()].filter((at) => /^(?!assert|#)[^#]*[([{].*\d.*[)\]}]/.test(lines[at] ?? ""));
  if (open.length === 0) return calls;
  const at = pick(open);
  return lines.with(at, (lines[at] ?? "").replace(/(?<=[([{]).*(?=[)\]}])/, change)).join("");
};

export const PYTHON_CALLS: Notation = {
  read,
  write: (text) => ({ calls: text }),
  subjectsOf: (text) => namesTestedBy(text.toString()),
  isWellFormed: (text) => Boolean(attempt(() => parseScript(text).length)),
  checkRecording,
  vary,
};

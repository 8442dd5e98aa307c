// Turns the driver's records into the transcript that is compared. A result that equals the expected one is written as it.
import type { Outcome } from "../../../model/job.ts";
import { attempt } from "../../../support/attempt.ts";
import { endedDuring } from "../../../test-kinds/calls/ending.ts";
import { Transcriber } from "../../../test-kinds/calls/transcript.ts";
import { parseValue } from "./literal.ts";
import { type PythonRecord, readRecords, type WorkFiles } from "./protocol.ts";
import { endedBy, isRaisedAs, type Raised, readRaised } from "./raised.ts";
import { after, assertedLine, raisedLine, raisedWords, resultLinesOf, returnedLine, returnedWords } from "./results.ts";
import type { PythonStatement } from "./script.ts";
import { isEqual } from "./value.ts";

function valueLine(statement: PythonStatement, text: string, expected: string | undefined): string {
  const value = attempt(() => parseValue(text)) ?? { kind: "opaque", value: "<an unreadable value>" };
  const written = after(returnedWords(statement), expected);
  const wanted = written && attempt(() => parseValue(written));
  return expected && wanted && isEqual(wanted, value) ? expected : returnedLine(statement, value);
}

/** Undefined if the exception is a crash. With nothing expected, as of a model, only one that it raises itself is not. */
function exceptionLine(statement: PythonStatement, raised: Raised, expected: string[] | undefined): string | undefined {
  const [name = ""] = raised.classes;
  if (!expected)
    return raised.origin === "raise" && name !== "NotImplementedError" ? raisedLine(statement, name) : undefined;
  const [, wanted, message] = /^(\w+)(.*)/.exec(after(raisedWords(statement), expected[0]) ?? "") ?? [];
  if (wanted && isRaisedAs(raised, wanted)) return raisedLine(statement, wanted, message ? raised.message : undefined);
  return wanted && raised.origin === "raise" ? raisedLine(statement, name) : undefined;
}

export function interpret(
  script: PythonStatement[],
  work: WorkFiles,
  mark: string,
  raw: Outcome,
  expectedOutput?: Buffer,
): Outcome {
  const [loaded, ...records] = readRecords(raw.output, mark);
  const expected = expectedOutput && resultLinesOf(expectedOutput.toString());
  const transcriber = new Transcriber();
  let transcript = "";
  const outcome = (rest: Partial<Outcome> = {}): Outcome => ({ ...raw, output: Buffer.from(transcript), ...rest });
  if (loaded?.kind === "invalid") return outcome({ ending: { kind: "harness-error", reason: loaded.text } });
  if (loaded?.kind !== "loaded") return outcome({ ending: endedDuring("the code outside your functions", raw.ending) });

  for (const [index, statement] of script.entries()) {
    const { kind, text, printed } = records[index] as PythonRecord;
    const subject = statement.callee?.replace(/.*\./, "") ?? statement.calls[0] ?? "your code";
    transcript += transcriber.printed(printed);
    const raised = kind === "raised" || kind === "failed" ? readRaised(text) : undefined;
    let line = raised && kind === "raised" ? exceptionLine(statement, raised, expected) : undefined;
    if (kind === "value" && statement.kind === "run") {
      // Such a statement has a line only if it raises.
      const isLast = !script.slice(index + 1).some((later) => raisedWords(later) === raisedWords(statement));
      if (!isLast || after(raisedWords(statement), expected?.[0]) === undefined) continue;
      line = `${raisedWords(statement)}nothing`;
    } else if (kind === "value") {
      line =
        statement.kind === "assert"
          ? assertedLine(statement, text === "True")
          : valueLine(statement, text, expected?.[0]);
    }
    if (line === undefined) {
      transcript += transcriber.result(`${subject.replace(/\W/g, "_")} did not return`);
      return outcome(
        raised ? endedBy(raised, statement.code, subject, work.roots) : { ending: endedDuring(subject, raw.ending) },
      );
    }
    transcript += transcriber.result(line);
    expected?.shift();
  }
  return outcome();
}

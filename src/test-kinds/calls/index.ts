// Functions: the text is calls, in the notation of the suite's language, and the output is their transcript.

import type { Program } from "../../model/program.ts";
import type { Notation, TestKind, WrittenTest } from "../../model/test-kind.ts";
import { UsageError } from "../../support/errors.ts";
import { NotationError } from "../notation-error.ts";
import { CALLS_WORDING } from "./wording.ts";

export const calls: TestKind = {
  id: "calls",
  keys: ["calls", "define"],
  cumulative: false,
  notation({ functions }, language): Notation {
    const notation = language?.callNotation?.(functions);
    if (!language?.callNotation) {
      const problem = `"calls" cannot test ${language?.name ?? "these files"}`;
      throw new NotationError(problem, 'It is for C and Python. Use "stdin" and "stdout".').at("calls");
    }
    if (!notation) {
      throw new NotationError('the suite declares no "functions"', "Add them: see docs/functions.md.").at("calls");
    }
    return { ...notation, read: (written) => notation.read(onlyCalls(written)) };
  },
  prepare(suite, own, toolchain, box, mode): Promise<Program> {
    if (!toolchain.buildForCalls)
      throw new UsageError(`the functions of ${suite.name} cannot be called`, 'Remove "build" and "run".');
    return toolchain.buildForCalls(own, box, mode);
  },
  wording: CALLS_WORDING,
};

function onlyCalls(written: WrittenTest): WrittenTest {
  if (written.keys.calls === undefined) {
    throw new NotationError('the test has no "calls"', "Add them, or move it to a stage of its own.").at("id");
  }
  const unused = ["stdin", "stdin_file", "args", "run"].find((key) => written.keys[key] !== undefined);
  if (unused) throw new NotationError(`a test with "calls" cannot have "${unused}"`, "Remove it.").at(unused);
  return written;
}

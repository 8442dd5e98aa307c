// Unit tests: the text selects one case of the test's files, and the output says whether its framework passed it.
import type { Program } from "../../model/program.ts";
import type { Notation, TestKind } from "../../model/test-kind.ts";
import { NotationError } from "../notation-error.ts";
import { explainCase } from "./explain.ts";
import { unitProgram } from "./program.ts";
import { runnerOf } from "./runner.ts";

function refuse(): never {
  throw new NotationError("unit tests are written in their own files", 'Name those under "unit".');
}

const NOTATION: Notation = { read: refuse, write: refuse, isWellFormed: () => false };

export const unit: TestKind = {
  id: "unit",
  keys: ["unit"],
  cumulative: false,
  fixedCases: true,
  notation: () => NOTATION,
  prepare: async (suite, own, toolchain, box): Promise<Program> =>
    unitProgram(suite, own, await runnerOf(toolchain), box),
  explain: explainCase,
  wording: { shownAs: "calls", subject: "code", startsUnprompted: false, startOfStep: () => 1, when: () => undefined },
};

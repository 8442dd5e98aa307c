// Failures of tests in which the student's program never ran.

import { firstCompileError } from "../languages/diagnostics.ts";
import type { Failure, ShownInput } from "../model/failure.ts";
import type { Verdict } from "../model/verdict.ts";
import type { NamedFile } from "../support/files.ts";
import { shown } from "../support/lines.ts";
import { MAX_MESSAGE_LINES } from "./examine.ts";

type Unrun = Extract<Verdict, { kind: "not-run" | "harness-error" | "build-failed" }>;

/** `input` is absent for a hidden test. A compiler's log and a checker's error may quote it, so they go too. */
export function explainUnrun(verdict: Unrun, input: ShownInput | undefined, files: readonly NamedFile[]): Failure {
  if (verdict.kind === "not-run") {
    return { summary: "Not run: earlier tests of this stage used up its time.", cause: "not-run" };
  }
  const reason = shown(verdict.reason.replace(/\.$/, ""), 300);
  if (verdict.kind === "harness-error") {
    const summary = `stagemark could not run this test, through no fault of the submission${input ? `: ${reason}` : ""}.`;
    return { summary, cause: "harness-error" };
  }
  const failure = { summary: `This test could not be run: ${reason}.`, cause: `build-failed:${reason}` };
  if (!input) return failure;
  const { file = "", line, advice, excerpt = verdict.log } = firstCompileError(verdict.log) ?? {};
  const lines = excerpt
    .split("\n")
    .filter(Boolean)
    .slice(0, MAX_MESSAGE_LINES)
    .map((text) => shown(text.replaceAll("\t", " ")));
  return {
    ...failure,
    location: line && files.some(({ name }) => name === file) ? { file, line } : undefined,
    advice,
    evidence: { input, transcript: [], messages: lines.length > 0 ? { from: "compiler", lines } : undefined },
  };
}

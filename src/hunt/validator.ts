import { type Box, type Outcome, runOne } from "../model/job.ts";
import type { SuiteCommand, Test } from "../model/suite.ts";
import { commandLine } from "../sandbox/command.ts";
import { HarnessError, UsageError } from "../support/errors.ts";
import { madeOnce } from "../support/once.ts";
import { HELPER_LIMITS } from "../testing/checker.ts";

/** Why the handout does not allow a test's input, or undefined if it does. */
export type Validator = (test: Test) => Promise<string | undefined>;

function lastWords({ stderr, output, ending }: Outcome): string {
  const said = (stderr.toString().trim() || output.toString().trim()).split("\n").at(-1)?.slice(0, 200);
  return said || (ending.kind === "exited" ? `status ${ending.code}` : ending.kind);
}

/** A validator that cannot start would refuse everything, and pass for a search that found nothing. So it must accept one of `own`. */
export async function openValidator(
  { command, files }: SuiteCommand,
  own: readonly Test[],
  box: Box,
): Promise<Validator> {
  const remedy = "It gets a test's standard input and arguments, and should exit with 0 if the handout allows them.";
  const judge: Validator = async ({ input, stage }) => {
    const outcome = await runOne(box, {
      argv: commandLine(command, input.args),
      env: { STAGE_ID: stage },
      stdin: input.text,
      shared: files,
      files: input.files,
      limits: HELPER_LIMITS,
    });
    const { ending } = outcome;
    if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
    if (ending.kind === "time-limit") throw new UsageError(`the validator "${command}" does not end`, remedy);
    return ending.kind === "exited" && ending.code === 0 ? undefined : lastWords(outcome);
  };
  const answers = new WeakMap<Buffer, Map<string, Promise<string | undefined>>>();
  const validator: Validator = (test) => {
    const byStage = madeOnce(answers, test.input.text, () => new Map());
    const key = [test.stage, ...test.input.args].join("\0");
    return madeOnce(byStage, key, () => judge(test));
  };
  let refusal: string | undefined;
  for (const test of own) {
    const why = await validator(test);
    if (why === undefined) return validator;
    if (!test.hidden) refusal ??= why;
  }
  throw new UsageError(
    `the validator "${command}" refuses every test of the suite${refusal ? `: ${refusal}` : ""}`,
    remedy,
  );
}

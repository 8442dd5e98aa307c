import { firstCompileError } from "../languages/diagnostics.ts";
import type { ReportContext } from "../report/context.ts";
import { failureText } from "../report/text.ts";
import { plural, printable, shellWord } from "../support/text.ts";
import type { HuntResult } from "./hunt.ts";

/** `context.command` is the hunt without its options, and `saved` the file that holds the input. */
export function renderHunt(
  result: HuntResult,
  context: ReportContext,
  saved: string | undefined,
  replayed: boolean,
): string {
  const { build, failure, runs, seed, stage } = result;
  if (!build.ok) {
    return printable(
      `✗ The submission does not build, so there is nothing to hunt in.\n${(firstCompileError(build.log)?.excerpt ?? build.log).trimEnd()}\n`,
    );
  }
  if (!failure) {
    if (replayed) return "✓ Your program agrees with the reference on that input.\n";
    return `✓ Your program agrees with the reference on ${plural(runs, "random input")}, up to stage ${stage} (seed ${seed}).\n`;
  }
  const heading = replayed
    ? "✗ That input still fails."
    : `✗ Random input ${runs} (seed ${seed}) fails. The smallest failure found is in stage ${stage}.`;
  const body = failureText(failure, { ...context, columns: context.columns - 2 }).split("\n");
  if (saved !== undefined)
    body.push(printable(`Run it again: ${context.command} --stage ${stage} --replay ${shellWord(saved)}`));
  return `${[heading, ...body.map((line) => `  ${line}`)].join("\n")}\n`;
}

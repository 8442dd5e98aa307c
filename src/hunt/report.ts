import { firstCompileError } from "../languages/diagnostics.ts";
import type { ReportContext } from "../report/context.ts";
import { failureText } from "../report/text.ts";
import { plural, printable, shellWord } from "../support/text.ts";
import type { HuntResult } from "./hunt.ts";

/** `context.command` is the hunt without its options, and `saved` the files that hold the inputs. */
export function renderHunt(
  result: HuntResult,
  context: ReportContext,
  saved: { file?: string; original?: string },
  replayed: boolean,
): string {
  const { build, failure, runs, seed, stage, args = [] } = result;
  if (!build.ok) {
    return printable(
      `✗ The submission does not build, so there is nothing to hunt in.\n${(firstCompileError(build.log)?.excerpt ?? build.log).trimEnd()}\n`,
    );
  }
  if (!failure) {
    if (replayed) return "✓ Your program agrees with the reference on that input.\n";
    const where = result.exercises ? `in ${result.exercises.join(", ")}` : `up to stage ${stage}`;
    const others = result.skipped
      ? `  Not hunted, for want of a reference or of input: ${result.skipped.join(", ")}.\n`
      : "";
    return `✓ Your program agrees with the reference on ${plural(runs, "random input")}, ${where} (seed ${seed}).\n${others}`;
  }
  const heading = replayed
    ? "✗ That input still fails."
    : `✗ Random input ${runs} (seed ${seed}) fails. The smallest failure found is in stage ${stage}.`;
  const body = failureText(failure, { ...context, columns: context.columns - 2 }).split("\n");
  const withArgs = args.map((word) => ` --arg=${shellWord(word)}`).join("");
  if (result.unchecked) body.push("This input may be outside the handout: nothing in the suite can check that.");
  if (result.original && saved.original !== undefined)
    body.push(printable(`It was cut down from one that the handout allows, which also fails: ${saved.original}`));
  else if (result.unchecked) body.push("If you were told not to expect such input, your program is not wrong.");
  if (saved.file !== undefined)
    body.push(
      printable(`Run it again: ${context.command} --stage ${stage} --replay ${shellWord(saved.file)}${withArgs}`),
    );
  return `${[heading, ...body.map((line) => `  ${line}`)].join("\n")}\n`;
}

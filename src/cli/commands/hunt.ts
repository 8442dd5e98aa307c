import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { type HuntOptions, hunt } from "../../hunt/hunt.ts";
import { renderHunt } from "../../hunt/report.ts";
import { decodeText } from "../../support/encoding.ts";
import { EXIT, errorMessage, plainFileError, UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { readSubmission } from "../../testing/read-submission.ts";
import { commandFor } from "../command-for.ts";
import { chosenExercises } from "../exercises.ts";
import { ownMachine } from "../machine.ts";
import { openSuite } from "../open-suite.ts";
import {
  formatOption,
  jobsOption,
  noSandboxOption,
  pathArgument,
  stageOption,
  suiteArgument,
  wholeNumber,
} from "../options.ts";
import { say, terminal } from "../terminal.ts";

function readSaved(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw plainFileError(error, path);
  }
}

/** The file is named for its content, so it replaces no other find. A folder that cannot be written loses only the file. */
function save(stdin: string): string | undefined {
  const path = join("reports", `hunt-${hashOf(stdin).slice(0, 6)}.in`);
  try {
    writeAtomically(path, stdin);
    return path;
  } catch (error) {
    say(`The input was not saved: ${errorMessage(error)}`);
    return undefined;
  }
}

export function define(command: Command): void {
  command
    .description("search for a small input on which a submission differs from the reference")
    .addArgument(suiteArgument)
    .addArgument(pathArgument)
    .addOption(stageOption("hunt within this stage, not as far as the submission passes"))
    .option("--seed <n>", "repeat an earlier hunt", wholeNumber(0, 2 ** 32 - 1))
    .option("--runs <n>", "how many random inputs to try (default: five seconds' worth)", wholeNumber(1))
    .option("--replay <file>", "try only this input, such as one that a hunt saved")
    .option(
      "--arg <word>",
      "with --replay: an argument for the program; may be repeated",
      (word, words: string[] = []) => [...words, word],
    )
    .addOption(formatOption(["text", "json"]))
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .action(
      async (
        name: string,
        typed: string,
        flags: HuntOptions & { format: string; sandbox: boolean; arg?: string[] },
      ) => {
        if (flags.arg && flags.replay === undefined)
          throw new UsageError("--arg is for an input that is tried again", "Add --replay FILE, or leave it out.");
        const { suite, path } = chosenExercises(await openSuite(name), typed, { stage: flags.stage, hidden: true });
        const submission = readSubmission(suite, path);
        const replay = flags.replay === undefined ? undefined : readSaved(flags.replay);
        const result = await hunt(suite, submission, await ownMachine(suite, flags), {
          ...flags,
          replay,
          args: flags.arg,
        });
        const file = result.stdin === undefined ? undefined : (flags.replay ?? save(result.stdin));
        const original = result.original && save(result.original.stdin);
        const context = { ...terminal(), command: commandFor("hunt", name, typed), paths: submission.paths };
        process.stdout.write(
          flags.format === "json"
            ? `${JSON.stringify({ ...result, file }, null, 2)}\n`
            : renderHunt(result, context, { file, original }, replay !== undefined),
        );
        if (result.found || !result.build.ok) process.exitCode = EXIT.failed;
      },
    );
}

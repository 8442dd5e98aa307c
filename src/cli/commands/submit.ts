import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { keepBackup } from "../../handin/backups.ts";
import { latenessWarning, receiptText } from "../../handin/receipt-text.ts";
import { submit } from "../../handin/submit.ts";
import { UsageError } from "../../support/errors.ts";
import { printable } from "../../support/text.ts";
import { readSubmission } from "../../testing/read-submission.ts";
import { chosenExercises } from "../exercises.ts";
import { openSuite } from "../open-suite.ts";
import { pathArgument, stageOption, suiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("hand in a timestamped copy of your work")
    .addArgument(suiteArgument)
    .addArgument(pathArgument)
    .requiredOption("--to <dir>", "the course's hand-in folder")
    .addOption(stageOption("in a lab, hand in only this stage's exercise"))
    .action(async (suiteName: string, path: string, { to, stage }: { to: string; stage?: string }) => {
      const suite = await openSuite(suiteName);
      const chosen = chosenExercises(suite, path, { stage, hidden: true });
      const submission = readSubmission(chosen.suite, chosen.path);
      const twin = submission.files.find(({ name }) => !Object.hasOwn(submission.paths, name));
      if (twin) {
        const problem = `two exercises have different files called ${basename(twin.name)}, so nothing was handed in`;
        throw new UsageError(problem, "Hand in one exercise at a time, with --stage.");
      }
      const noBackup = suite.backups ? keepBackup(suite, submission) : undefined;
      // Byte for byte, so that the student can check the receipt against their own files.
      const files = Object.entries(submission.paths).map(([name, found]) => ({ name, content: readFileSync(found) }));
      const submitted = await submit(suite, files, to);
      process.stdout.write(`${printable(receiptText(suite, submitted))}\n`);
      const late = latenessWarning(suite, Date.parse(submitted.receipt.time));
      for (const warning of [...submitted.warnings, noBackup, late]) if (warning) say(warning);
    });
}

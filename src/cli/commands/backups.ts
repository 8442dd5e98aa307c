import type { Command } from "commander";
import { type Backup, listBackups, readBackup } from "../../handin/backups.ts";
import { shownTime } from "../../handin/receipt-text.ts";
import { restoreBackup } from "../../handin/restore.ts";
import type { Suite } from "../../model/suite.ts";
import { problemOf, UsageError } from "../../support/errors.ts";
import { plural, printable, shellWord } from "../../support/text.ts";
import { openSuite } from "../open-suite.ts";
import { suiteArgument, wholeNumber } from "../options.ts";
import { say } from "../terminal.ts";

function contents(backup: Backup): string {
  try {
    const lines = (content: Buffer): number => content.toString().match(/.*\n|.+/g)?.length ?? 0;
    return readBackup(backup)
      .map(({ name, content }) => `${name} (${plural(lines(content), "line")})`)
      .join(", ");
  } catch (error) {
    return problemOf(error);
  }
}

function list(suite: Suite, suiteName: string, backups: readonly Backup[]): void {
  for (const backup of backups) {
    const line = `${String(backup.number).padStart(3)}  ${shownTime(suite, backup.epochMs)}  ${contents(backup)}`;
    process.stdout.write(`${printable(line)}\n`);
  }
  if (backups.length > 0)
    say(`To get one back: stagemark backups ${shellWord(suiteName)} --restore NUMBER --to FOLDER`);
  else if (suite.backups) say(`There are no backups of ${suite.name} yet. "test" and "submit" make them.`);
  else say(`There are no backups of ${suite.name}: its suite does not ask for them.`);
}

export function define(command: Command): void {
  command
    .description("list or restore the copies of your work that test and submit kept")
    .addArgument(suiteArgument)
    .option("--restore <number>", "write out this backup; nothing is overwritten", wholeNumber(1))
    .option("--to <dir>", "where to restore it", ".")
    .action(async (suiteName: string, { restore, to }: { restore?: number; to: string }) => {
      const suite = await openSuite(suiteName);
      const backups = listBackups(suite);
      if (restore === undefined) return list(suite, suiteName, backups);
      const backup = backups[restore - 1];
      if (!backup) {
        const remedy = `List them with: stagemark backups ${shellWord(suiteName)}`;
        throw new UsageError(`there is no backup ${restore} of ${suite.name}`, remedy);
      }
      for (const path of restoreBackup(backup, to)) say(`Restored ${path}`);
    });
}

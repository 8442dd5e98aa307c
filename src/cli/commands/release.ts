import { basename } from "node:path";
import { type Command, Option } from "commander";
import { OUTPUTS } from "../../class/folder/out-folder.ts";
import { releaseMarks } from "../../class/release.ts";
import { hasFlag, isUnsettled, nameAndId } from "../../class/rows/row.ts";
import { currentUser } from "../../marks/record/stamp.ts";
import { UsageError } from "../../support/errors.ts";
import { firstFew, plural } from "../../support/text.ts";
import { repeated } from "../options.ts";
import { say } from "../terminal.ts";

interface Flags {
  tutor?: string;
  reason?: string;
  lower?: string[];
  lowerAll?: boolean;
}

function useOf(file: string): string {
  if (basename(file) === OUTPUTS.marks) return "for your own records";
  return file.endsWith(".zip") ? "a page for each student" : "to upload";
}

export function define(command: Command): void {
  command
    .description("freeze the final marks and feedback as they stand, so that no mark falls unless a tutor says so")
    .argument("<marks>", "the --out folder of mark")
    .option("--tutor <name>", "who is releasing them, for the record (default: your login)")
    .option("--reason <text>", "why, for the record")
    .option("--lower <student>", "let this student's mark fall below the one that went out; may be repeated", repeated)
    .addOption(new Option("--lower-all", "let every such mark fall").conflicts("lower"))
    .action(async (marks: string, { tutor = currentUser(), reason, lower, lowerAll }: Flags) => {
      if ((lower || lowerAll) && !reason?.trim()) {
        throw new UsageError("a released mark is not lowered without a reason", "Say why with --reason.");
      }
      const by = { who: tutor, why: reason };
      const { number, rows, files, notices } = await releaseMarks(marks, by, lowerAll ? "all" : lower);
      const waiting = rows.flatMap((row) => (row.final === undefined ? nameAndId(row) : []));
      const below = rows.filter((row) => hasFlag(row, "below-released"));
      const heldUp = below.flatMap((row) => (isUnsettled(row) ? [] : nameAndId(row)));
      const unsettled = below.filter(isUnsettled).map(nameAndId);
      const lines = [
        `Release ${number}: ${plural(rows.length - waiting.length, "final mark")} frozen.`,
        waiting.length > 0 && `Not frozen, as they have no final mark yet: ${firstFew(waiting, 10)}.`,
        heldUp.length > 0 &&
          `Kept at the higher mark that went out before: ${firstFew(heldUp, 10)}. To let one fall, give --lower STUDENT.`,
        unsettled.length > 0 &&
          `Kept at the mark that went out before, as their work has none now: ${firstFew(unsettled, 10)}. See their flags.`,
        ...notices.map((notice) => `Notice: ${notice.replaceAll("\n", " ")}`),
        "No later run changes these:",
        ...files.map((file) => `  ${file} (${useOf(file)})`),
      ];
      say(lines.filter(Boolean).join("\n"));
    });
}

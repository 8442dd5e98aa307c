import type { Command } from "commander";
import { releaseMarks } from "../../class/release.ts";
import { currentUser } from "../../marks/record/stamp.ts";
import { firstFew } from "../../support/first-few.ts";
import { plural } from "../../support/text.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("fix the final marks and feedback as they stand, so that no mark falls unless a tutor says so")
    .argument("<marks>", "the --out folder of mark")
    .option("--tutor <name>", "who is releasing them, for the record (default: your login)")
    .option("--reason <text>", "why, for the record")
    .action(async (marks: string, { tutor = currentUser(), reason }: { tutor?: string; reason?: string }) => {
      const { number, rows, files, notices } = await releaseMarks(marks, { who: tutor, why: reason });
      const waiting = rows.flatMap(({ id, final }) => (final === undefined ? id : []));
      const lines = [
        `Release ${number}: ${plural(rows.length - waiting.length, "final mark")} fixed.`,
        waiting.length > 0 && `Not fixed, as they have no final mark yet: ${firstFew(waiting, 10)}.`,
        ...notices.map((notice) => `Notice: ${notice.replaceAll("\n", " ")}`),
        "Send these, which no later run changes:",
        ...files.map((file) => `  ${file}`),
      ];
      say(lines.filter(Boolean).join("\n"));
    });
}

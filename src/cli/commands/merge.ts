import type { Command } from "commander";
import { type MergeOptions, mergeFolders } from "../../class/merge/merge.ts";
import { renderSummary } from "../../class/pages/summary.ts";
import { EXIT } from "../../support/errors.ts";
import { confirmZerosOption, sheetOption } from "../options.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("join the folders of mark --shard, or copies of a marks folder that tutors have marked in")
    .argument("<dir...>", "every shard's folder, or every copy")
    .requiredOption("-o, --out <dir>", "where the marks and reports go")
    .addOption(sheetOption("manual", "manual marks, besides those typed into the shards' own sheets"))
    .addOption(sheetOption("gradebook", "a Canvas, Moodle or Brightspace gradebook, to fill in a copy of"))
    .option("--column <heading>", "the gradebook's column to fill in, if there is a choice")
    .addOption(confirmZerosOption)
    .action(async (folders: string[], options: MergeOptions) => {
      const report = await mergeFolders(folders, options);
      say(renderSummary(report, "merge"));
      process.exitCode = report.incomplete ? EXIT.harness : EXIT.ok;
    });
}

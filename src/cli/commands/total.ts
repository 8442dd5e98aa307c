import type { Command } from "commander";
import type { TotalOptions } from "../../course/options.ts";
import { renderTotalsSummary } from "../../course/summary.ts";
import { writeTotals } from "../../course/total.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("add a term's assignments up")
    .argument("<course>", "a YAML file that names the marks folders, with their weights")
    .requiredOption("-o, --out <dir>", "where totals.csv and its page go")
    .option("--zero-missing", "count work that was not handed in as 0")
    .option("--gradebook <file>", "a Canvas, Moodle or Brightspace gradebook, to fill in a copy of")
    .option("--column <heading>", "the gradebook's column to fill in, if there is a choice")
    .action(async (course: string, options: TotalOptions) =>
      say(renderTotalsSummary(await writeTotals(course, options))),
    );
}

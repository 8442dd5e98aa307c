import { type Command, Option } from "commander";
import { readHistory, renderHistory } from "../../class/history.ts";

export function define(command: Command): void {
  command
    .description("tell every change to one student's mark, with who, when and why")
    .argument("<marks>", "the --out folder of mark")
    .argument("<student>", "an id, an email address, or a name that nobody shares")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "json"]).default("text"))
    .action((marks: string, student: string, { format }: { format: string }) => {
      const history = readHistory(marks, student);
      const { row, entries } = history;
      process.stdout.write(
        `${format === "json" ? JSON.stringify({ row, entries }, undefined, 2) : renderHistory(history)}\n`,
      );
    });
}

import type { Command } from "commander";
import { examineMachine } from "../../grade/doctor.ts";
import { loadSuite } from "../../suite/load.ts";
import { EXIT } from "../../support/errors.ts";
import { printable } from "../../support/text.ts";
import { formatOption } from "../options.ts";

export function define(command: Command): void {
  command
    .description("say what this machine offers, and how to get the rest")
    .argument("[suite]", "also try this suite's tools, flags and model solution, as mark does first")
    .addOption(formatOption(["text", "json"]))
    .action(async (suiteName: string | undefined, { format }: { format: string }) => {
      const checks = await examineMachine(suiteName === undefined ? undefined : await loadSuite(suiteName));
      if (checks.some(({ name, ok }) => name === "suite" && !ok)) process.exitCode = EXIT.harness;
      const lines = checks.map(
        ({ name, ok, found, remedy }) =>
          `${ok ? "yes" : "no "}  ${name.padEnd(12)} ${found}\n${remedy ? `${" ".repeat(18)}${remedy}\n` : ""}`,
      );
      process.stdout.write(format === "json" ? `${JSON.stringify({ checks }, null, 2)}\n` : printable(lines.join("")));
    });
}

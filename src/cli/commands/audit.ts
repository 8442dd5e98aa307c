import type { Command } from "commander";
import { type AuditOptions, auditSuite } from "../../audit/audit.ts";
import { renderAudit } from "../../audit/report.ts";
import { EXIT } from "../../support/errors.ts";
import { shellWord } from "../../support/text.ts";
import { formatOption, jobsOption, noSandboxOption, suiteArgument, wholeNumber } from "../options.ts";
import { say } from "../terminal.ts";

type Flags = Omit<AuditOptions, "sandbox" | "accept"> & { format: string; sandbox: boolean; accept?: true | string };

/** The same options give the same proposals. */
function repeating(name: string, { model, runs, seed }: AuditOptions): string {
  const options = Object.entries({ model, runs, seed }).filter(([, value]) => value !== undefined);
  return [
    "stagemark audit",
    shellWord(name),
    ...options.map(([key, value]) => `--${key} ${shellWord(`${value}`)}`),
  ].join(" ");
}

export function define(command: Command): void {
  command
    .description("find what a suite misses: rules, unfair tests, free marks and planted mistakes")
    .addArgument(suiteArgument)
    .option("--model <path>", "a correct solution to plant mistakes in (default: the suite's model)")
    .option("--accept [ids]", "add the proposed tests to the suite, or only those named, and record their output")
    .option("--no-mutants", "only the quick checks: plant no mistakes, and propose no tests")
    .option(
      "--runs <n>",
      "how many inputs to make when hunting for better tests (default: 8000, or 3000 with a generator; a tenth in Python and Java)",
      wholeNumber(1, 1_000_000),
    )
    .option("--seed <n>", "which inputs to make (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .addOption(formatOption(["text", "json"]))
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .action(async (name: string, { format, sandbox, accept: asked, ...flags }: Flags) => {
      const accept = typeof asked === "string" ? asked.split(",").map((id) => id.trim()) : asked;
      const audit = await auditSuite(name, { ...flags, accept, sandbox: sandbox ? "preferred" : "off", progress: say });
      process.stdout.write(
        format === "json" ? `${JSON.stringify(audit, null, 2)}\n` : renderAudit(audit, repeating(name, flags)),
      );
      if (audit.findings.length > 0) process.exitCode = EXIT.failed;
    });
}

import type { Command } from "commander";
import type { AuditOptions } from "../../audit/audit.ts";
import { auditSuite } from "../../audit/audit.ts";
import { renderAudit } from "../../audit/report.ts";
import { EXIT } from "../../support/errors.ts";
import { formatOption, jobsOption, noSandboxOption, suiteArgument, wholeNumber } from "../options.ts";
import { say } from "../terminal.ts";

type Flags = Omit<AuditOptions, "sandbox"> & { format: string; sandbox: boolean };

export function define(command: Command): void {
  command
    .description("find what a suite misses: rules, unfair tests, free marks and planted mistakes")
    .addArgument(suiteArgument)
    .option("--model <path>", "a correct solution to plant mistakes in (default: the suite's model)")
    .option("--no-mutants", "leave out mutation testing")
    .option(
      "--runs <n>",
      "how many inputs to make when hunting for better tests (default: 3000; 300 in Python and Java)",
      wholeNumber(1, 100_000),
    )
    .option("--seed <n>", "which inputs to make (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .addOption(formatOption(["text", "json"]))
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .action(async (name: string, { format, sandbox, ...flags }: Flags) => {
      const audit = await auditSuite(name, { ...flags, sandbox: sandbox ? "preferred" : "off", progress: say });
      process.stdout.write(format === "json" ? `${JSON.stringify(audit, null, 2)}\n` : renderAudit(audit));
      if (audit.findings.length > 0) process.exitCode = EXIT.failed;
    });
}

import type { Command } from "commander";
import { generateSuite } from "../../reference/generate.ts";
import { renderGeneration } from "../../report/generation.ts";
import { EXIT } from "../../support/errors.ts";
import { noSandboxOption, ownSuiteArgument } from "../options.ts";

export function define(command: Command): void {
  command
    .description("record expected output from the suite's engine or model solution")
    .addArgument(ownSuiteArgument)
    .option("--check", "write nothing; fail if any expected output is stale or any test unfair")
    .addOption(noSandboxOption)
    .action(async (name: string, { check = false, sandbox }: { check?: boolean; sandbox: boolean }) => {
      const generation = await generateSuite(name, { check, sandbox: sandbox ? "preferred" : "off" });
      process.stdout.write(renderGeneration(generation, check));
      if (generation.problems.length > 0 || (check && generation.changes.length > 0)) process.exitCode = EXIT.failed;
    });
}

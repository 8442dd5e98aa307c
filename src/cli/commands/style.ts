import type { Command } from "commander";
import { languagesWith } from "../../languages/find.ts";
import { reviewStyle, styledLanguage } from "../../style/review.ts";
import { styleText } from "../../style/text.ts";
import { EXIT, UsageError } from "../../support/errors.ts";
import { readSubmission } from "../../testing/read-submission.ts";
import { openSuite } from "../open-suite.ts";
import { formatOption, pathArgument, suiteArgument } from "../options.ts";
import { terminal } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("check C source against the style rubric")
    .addArgument(suiteArgument)
    .addArgument(pathArgument)
    .addOption(formatOption(["text", "json"]))
    .action(async (suiteName: string, path: string, { format }: { format: string }) => {
      const suite = await openSuite(suiteName);
      const submission = styledLanguage(suite) && readSubmission(suite, path);
      const review = submission && (await reviewStyle(suite, submission.files));
      if (!submission || !review) {
        const problem = `style checks only ${languagesWith("loadStyleChecker")}, and ${submission ? submission.label : `the suite ${suite.name}`} has no such file`;
        throw new UsageError(problem, "Use that language's own linter.");
      }
      const { label, paths } = submission;
      const findings = review.findings.map((finding) => ({ ...finding, file: paths[finding.file] ?? finding.file }));
      const report = { ...review, findings, suite: suite.name, submission: label };
      process.stdout.write(
        format === "json"
          ? `${JSON.stringify(report, undefined, 2)}\n`
          : styleText(report, { colour: terminal().colour, rubric: suite.style !== undefined }),
      );
      if (findings.length > 0 || review.suggested === undefined) process.exitCode = EXIT.failed;
    });
}

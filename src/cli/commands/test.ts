import { type Command, InvalidArgumentError } from "commander";
import { FORMATS } from "../../report/formats.ts";
import {
  formatOption,
  jobsOption,
  noSandboxOption,
  pathArgument,
  repeated,
  stageOption,
  suiteArgument,
} from "../options.ts";
import { runTestCommand } from "../run-test.ts";

function mark(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a mark, such as 35 or 62.5.");
}

export function define(command: Command): void {
  command
    .description("test one submission, stage by stage")
    .addArgument(suiteArgument)
    .addArgument(pathArgument)
    .addOption(stageOption("test only this stage"))
    .option("--only <test>", "run only this test, by ID or STAGE/ID; may be repeated", repeated)
    .option("--hidden", "run the hidden tests too")
    .option("--release-hidden", "run the hidden tests, and show their input and output")
    .option("-w, --watch", "test again on every save, failed tests first")
    .option("--sanitize", "run every test with memory checks (C and C++)")
    .option("--run-all", "end no test early, however many have hung")
    .option("--no-slips", "do not search failing work for slips and suspect lines")
    .option("--fixes", "show corrections of logic too")
    .addOption(formatOption(FORMATS))
    .option("-o, --out <file>", "write the report to a file, and print the text report")
    .option("--min-score <mark>", "succeed if the score is at least this, even if tests fail", mark)
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .action(runTestCommand);
}

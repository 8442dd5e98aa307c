import type { Command } from "commander";
import type { Remark } from "../../author/import/conversion.ts";
import { type ImportOptions, importSuite } from "../../author/import/import.ts";
import { suiteWord } from "../../suite/locate.ts";
import { EXIT } from "../../support/errors.ts";
import { plural } from "../../support/text.ts";
import { say } from "../terminal.ts";

function describe({ kind, file, line, text, tests }: Remark): string {
  const concerns = tests.length > 0 ? `\n  Tests: ${tests.join(", ")}` : "";
  return `${file}${line === undefined ? "" : `:${line}`}: ${kind.replace("-", " ")}: ${text}${concerns}`;
}

export function define(command: Command): void {
  command
    .description("convert the tests of autotest, GitHub Classroom or Kattis, or a folder of inputs and outputs")
    .argument("<source>", "a tests.txt, an autograding.json, a workflow, or a folder")
    .requiredOption("-o, --out <dir>", "where to put the suite; nothing is overwritten")
    .option("--file <name>", "the file that students hand in, such as main.py; autotest names its own")
    .option("--run <command>", "for .in files: how to run a solution, for a language that stagemark does not know")
    .option("--build <command>", "for .in files: how to build one first")
    .option("--without-validator", "import a problem that has a custom validator, accepting only the given answers")
    .action(async (source: string, { out, ...options }: ImportOptions & { out: string }) => {
      const { total, carried, remarks, complete } = await importSuite(source, out, options);
      for (const remark of remarks) say(describe(remark));
      if (carried === 0) say(`No test of ${total} could be imported, so nothing was written.`);
      else {
        say(
          `Imported ${carried} of ${plural(total, "test")}${complete ? "" : ", but not all as they were: see above"}.`,
        );
        say(`  Try it: stagemark test ${suiteWord(out)} SOLUTION --hidden`);
      }
      if (!complete) process.exitCode = EXIT.failed;
    });
}

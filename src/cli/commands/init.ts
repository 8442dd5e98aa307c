import type { Command } from "commander";
import { type InitOptions, initSuite } from "../../author/init/init.ts";
import { suiteWord } from "../../suite/locate.ts";
import { testsOf } from "../../suite/select.ts";
import { plural, shellWord } from "../../support/text.ts";
import { noSandboxOption } from "../options.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("write a new suite, ready to use; never overwrites")
    .argument("<dir>", "where to put it")
    .option("--model <path>", "a model solution, in any language: a file, a folder, or a folder of programs for a lab")
    .option("--inputs <dir>", "a folder with a file of standard input for each test")
    .option("--file <name>", "the name that students hand the solution in by (default: the model's)")
    .option("--run <command>", "how to run a solution, for a language that stagemark does not know")
    .option("--build <command>", "how to build one first")
    .option("--engine", "start from a sample reference engine, in TypeScript")
    .addOption(noSandboxOption)
    .action(async (folder: string, flags: Omit<InitOptions, "sandbox"> & { sandbox: boolean }) => {
      const { suite, model, notices } = await initSuite(folder, {
        ...flags,
        sandbox: flags.sandbox ? "preferred" : "off",
      });
      const tests = testsOf(suite);
      const word = suiteWord(folder);
      say(
        `Wrote a suite of ${plural(tests.length, "test")} in ${folder}, and recorded ${tests.length === 1 ? "its" : "their"} expected output.`,
      );
      say(`Students hand in ${suite.files.map(({ name }) => name).join(", ")}.`);
      for (const notice of notices) say(notice);
      // A student's build has no STAGE, so a staged model cannot be handed in as it is.
      if (suite.staged) say(`  Find its gaps: stagemark audit ${word}`);
      else say(`  Try it:        stagemark test ${word} ${shellWord(model)} --hidden`);
      say(`  Mark a class:  stagemark mark ${word} SUBMISSIONS --out marks`);
      say(`  Hand it out:   stagemark bundle ${word} --for students --out ${suite.name}.zip`);
    });
}

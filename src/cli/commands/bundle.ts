import { type Command, InvalidArgumentError, Option } from "commander";
import type { Audience } from "../../author/bundle/bundle.ts";
import { writeAtomically } from "../../support/files.ts";
import { plural, shellWord } from "../../support/text.ts";
import { suiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

function zipName(path: string): string {
  if (/\.zip$/i.test(path)) return path;
  throw new InvalidArgumentError("Give a name that ends in .zip.");
}

export function define(command: Command): void {
  command
    .description("write a zip: the suite without its secrets, or a Gradescope autograder")
    .addArgument(suiteArgument)
    .addOption(
      new Option("--for <audience>", "who it is for").choices(["students", "gradescope"]).makeOptionMandatory(),
    )
    .requiredOption("-o, --out <file>", "the zip to write", zipName)
    .action(async (name: string, { for: audience, out }: { for: Audience; out: string }) => {
      const { bundleSuite } = await import("../../author/bundle/bundle.ts");
      const { zip, tests, notices } = bundleSuite(name, audience);
      writeAtomically(out, zip);
      for (const notice of notices) say(notice);
      say(`Wrote ${out}, with ${plural(tests, audience === "students" ? "visible test" : "test")}.`);
      say(
        audience === "students"
          ? `  Students run: unzip ${shellWord(out)} -d tests && stagemark test tests`
          : "  Upload it under Configure Autograder. It holds the hidden tests: keep it from students.",
      );
    });
}

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Audience } from "../../author/bundle/bundle.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { plural, shellWord } from "../../support/text.ts";
import { ownSuiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

function zipName(path: string): string {
  if (/\.zip$/i.test(path)) return path;
  throw new InvalidArgumentError("Give a name that ends in .zip.");
}

export function define(command: Command): void {
  command
    .description("write a zip: the suite without its secrets, or a Gradescope autograder")
    .addArgument(ownSuiteArgument)
    .addOption(
      new Option("--for <audience>", "who it is for").choices(["students", "gradescope"]).makeOptionMandatory(),
    )
    .requiredOption("-o, --out <file>", "the zip to write", zipName)
    .option(
      "--with-reference",
      "for students: add the model solution or engine, stripped, so that they can play and hunt",
    )
    .action(
      async (
        name: string,
        { for: audience, out, withReference }: { for: Audience; out: string; withReference?: true },
      ) => {
        if (withReference && audience !== "students")
          throw new UsageError("--with-reference is for students, who play and hunt", "Leave it out.");
        const { bundleSuite, bundleWithReference } = await import("../../author/bundle/bundle.ts");
        const { zip, tests, notices } = withReference
          ? await bundleWithReference(name, { sandbox: "preferred" })
          : bundleSuite(name, audience);
        writeAtomically(out, zip);
        for (const notice of notices) say(notice);
        say(`Wrote ${out}, with ${plural(tests, audience === "students" ? "visible test" : "test")}.`);
        say(
          audience === "students"
            ? `  Students run: unzip ${shellWord(out)} -d tests && stagemark test tests\n  Or publish it, and they get every correction: stagemark test URL`
            : "  Upload it under Configure Autograder. It holds the hidden tests: keep it from students.",
        );
      },
    );
}

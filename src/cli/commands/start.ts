import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { EXIT, UsageError } from "../../support/errors.ts";
import { writeNamedFile } from "../../support/files.ts";
import { inWords } from "../../support/text.ts";
import { commandFor } from "../command-for.ts";
import { openSuite } from "../open-suite.ts";
import { suiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("write the starter code; never overwrites")
    .addArgument(suiteArgument)
    .argument("[dir]", "where to put it", ".")
    .action(async (name: string, folder: string) => {
      const suite = await openSuite(name);
      const files = new Map(
        [...suite.provided, ...suite.starter].map((file) => [join(folder, file.name), file.content]),
      );
      if (files.size === 0) {
        throw new UsageError(
          `${suite.name} has no starter code`,
          `Write ${inWords(suite.files.map((file) => file.name))} from scratch.`,
        );
      }
      let written = 0;
      for (const [path, content] of files) {
        if (lstatSync(path, { throwIfNoEntry: false })) {
          say(`${path} already exists, and was left as it is. For a fresh copy, give another folder.`);
          continue;
        }
        mkdirSync(dirname(path), { recursive: true });
        writeNamedFile(path, content, { flag: "wx" });
        say(`Wrote ${path}`);
        written++;
      }
      const next = commandFor("test", name, folder, "--stage", suite.stages[0]?.id ?? "");
      if (written > 0) say(`Test it with: ${next}`);
      else process.exitCode = EXIT.usage;
    });
}

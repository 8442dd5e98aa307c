import { Command, Help, type Option } from "commander";
import { EXIT, errorCode } from "../support/errors.ts";
import { VERSION } from "../support/version.ts";
import { reportError } from "./exit.ts";
import { refuseSecondValues } from "./options.ts";
import { say } from "./terminal.ts";

export type LoadCommand = (name: string) => Promise<{ define(command: Command): void }>;

const GROUPS: Record<string, string[]> = {
  "For students:": ["start", "test", "play", "hunt", "style", "submit", "backups", "trust"],
  "For marking:": ["mark", "desk", "similarity", "merge", "release", "history", "total", "worker"],
  "For writing suites:": ["init", "import", "generate", "audit", "bundle"],
  "For this machine:": ["doctor"],
};

function handleEndings(): void {
  // Exiting runs the clean-ups that end child processes and remove temporary files.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(EXIT.interrupted));
  // A reader such as `head` may stop listening.
  process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? undefined : reportError(error)));
  process.on("uncaughtException", (error) => process.exit(reportError(error)));
}

function optionDescription(this: Help, option: Option): string {
  return `${Help.prototype.optionDescription.call(this, option)}${option.mandatory ? " (required)" : ""}`;
}

export async function runCommandLine(load: LoadCommand): Promise<void> {
  handleEndings();
  const program = new Command("stagemark")
    .description("Test and mark programming assignments, stage by stage.")
    .version(VERSION)
    .configureHelp({ optionDescription })
    .configureOutput({ outputError: (text: string): void => say(text.trimEnd().replace(/^error:/, "stagemark:")) })
    .commandsGroup("Help:")
    .helpCommand("help [command]", "describe a command and its options")
    .exitOverride();
  // Only the command that runs is loaded; help and mistyped commands need them all.
  const asked = Object.values(GROUPS)
    .flat()
    .find((name) => name === process.argv[2]);
  try {
    for (const [group, names] of Object.entries(GROUPS)) {
      for (const name of names.filter((name) => asked === undefined || name === asked)) {
        (await load(name)).define(program.command(name).helpGroup(group));
      }
    }
    program.commands.forEach(refuseSecondValues);
    await program.parseAsync();
  } catch (error) {
    process.exitCode = reportError(error);
  }
}

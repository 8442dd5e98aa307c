// Arguments and flags that several commands share, so that they read and behave alike.
import { Argument, type Command, InvalidArgumentError, Option } from "commander";

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export const suiteArgument: Argument = new Argument(
  "<suite>",
  "a bundled suite's name, a suite.yaml, its folder, or its URL",
);

export const ownSuiteArgument: Argument = new Argument("<suite>", "a bundled suite's name, a suite.yaml or its folder");

export const pathArgument: Argument = new Argument("[path]", "the submission: a file or a folder").default(".");

export const jobsOption: Option = new Option(
  "-j, --jobs <n>",
  "how many to run at once (default: one for each core)",
).argParser(wholeNumber(1, 1024));

export const noSandboxOption: Option = new Option(
  "--no-sandbox",
  "run programs without the sandbox; only for code that you trust",
);

export function formatOption(formats: readonly string[]): Option {
  return new Option("-f, --format <format>", "the report's format").choices(formats).default("text");
}

export function stageOption(description: string): Option {
  return new Option("-s, --stage <id>", `${description}; 01_03 or 1.3 is a substage, 01 or 1 a whole stage`);
}

/** The parser of an option that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A sheet's option, which may be repeated. */
export function sheetOption(name: string, description: string): Option {
  return new Option(`--${name} <file>`, description).argParser(repeated);
}

/** Commander keeps only the last value of an option that does not gather a list. */
export function refuseSecondValues(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value === first || Array.isArray(command.getOptionValue(option.attributeName()))) return;
      // The values are not shown, as one may be an address with a password.
      command.error(`error: ${option.long} was given twice, with different values\n  Give it once.`);
    });
  }
}

export const confirmZerosOption: Option = new Option(
  "--confirm-zeros",
  "give final marks even though nobody in the class earned anything",
);

// autotest's commands as stagemark's. There, the working folder is on PATH, and a test's shell is bash.
import { shellWord } from "../../../support/text.ts";
import { stackStep } from "../stack.ts";
import type { Command } from "./parameters.ts";

export const LOCAL_PATH = "PATH=$PATH:.";

/** What autotest gives every test: a stack of 32,000,000 bytes, some variables, and the working folder on PATH. */
export function prelude(variables: Readonly<Record<string, string>>): string {
  const settings = Object.entries(variables).map(([name, value]) => `${name}=${shellWord(value)}`);
  return `${stackStep(32_000_000)}; ${["export", ...settings, 'PATH="$PATH:."'].join(" ")}`;
}

export function commandText(command: Command): string {
  return typeof command === "string" ? command : command.map(shellWord).join(" ");
}

/** A command as one of several, so that its comments and operators reach none of the others. */
export function step(command: Command): string {
  return typeof command === "string" && /[;&|#\n]/.test(command) ? `eval ${shellWord(command)}` : commandText(command);
}

export function inBash(steps: readonly string[]): string {
  return `bash -c ${shellWord(steps.join("; "))}`;
}

export function withoutDot(name: string): string {
  return name.replace(/^\.\//, "");
}

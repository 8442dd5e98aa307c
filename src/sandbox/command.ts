import { splitWords } from "../support/words.ts";

const SHELL_SYNTAX = /[|&;<>()$`*?[\]{}~#!\n]|^\w+=/;
const SHELL_WORDS = new Set(
  ": . cd exec exit export set unset ulimit umask command eval trap read type for case until source".split(" "),
);

/** A suite's shell command as an argv. A plain one runs without a shell, which would turn a crash into status 139. */
export function commandLine(command: string, args: readonly string[] = []): string[] {
  const [name = "true", ...rest] = splitWords(command);
  if (SHELL_SYNTAX.test(command.trim()) || SHELL_WORDS.has(name)) {
    return ["sh", "-c", args.length > 0 ? `${command.trim()} "$@"` : command, "sh", ...args];
  }
  return [name, ...rest, ...args];
}

/** The words of each simple command within a shell command. */
export function wordsOfParts(command: string): string[][] {
  return command.split(/[|&;()\n`]+/).map((part) => splitWords(part));
}

/** The programs that a shell command starts. `required` is the first, if the command cannot work without it. */
export function programsOf(command: string): { all: string[]; required?: string } {
  const all = wordsOfParts(command)
    .flatMap((words) => words.find((word) => !/^(\w+=.*|exec|env|then|do|else|if|while|!|\{)$/.test(word)) ?? [])
    .filter((word) => word.startsWith("/") || !word.includes("/"));
  const [first = ""] = splitWords(command);
  const isProgram = /^[\w./+-]+$/.test(first) && !SHELL_WORDS.has(first) && !command.includes("||");
  return { all, required: isProgram && all[0] === first ? first : undefined };
}

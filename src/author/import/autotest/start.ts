// The command that starts an imported test as autotest would.
import { dirname } from "node:path";
import type { TestInput } from "../../../model/suite.ts";
import { PROGRAM } from "../../../model/toolchain.ts";
import { shellWord } from "../../../support/text.ts";
import type { ConvertedTest } from "./convert-test.ts";
import { commandText, inBash, prelude, withoutDot } from "./shell.ts";
import { baseVariablesOf } from "./surroundings.ts";

/** Each shell is replaced by the next, so that a crash is seen as one. */
function startFile({ parameters }: ConvertedTest, file: string): string {
  return `${prelude(baseVariablesOf(parameters))}; exec env ${shellWord(`./${file}`)}`;
}

/** A compiled program finds in argv[0] the word that the test called it by. A script always finds its path. */
export function startProgram(test: ConvertedTest, word: string, ownC: boolean): string {
  const { name, compiled } = test.program;
  if (!compiled) return startFile(test, name);
  return `exec ${inBash([prelude(baseVariablesOf(test.parameters)), `exec -a ${commandText([word, `./${ownC ? PROGRAM : name}`])} "$@"`])} bash`;
}

/** To autotest, a file that was never made is empty. */
function emptyFileSteps({ draft }: ConvertedTest): string[] {
  return (draft.expectedFiles ?? [])
    .filter(({ content }) => content.length === 0)
    .map(({ name }) => `(mkdir -p ${shellWord(`./${dirname(name)}`)}; : >>${shellWord(`./${name}`)}) 2>/dev/null`);
}

/** `ownC`: stagemark compiles the program, under its own name. `local`: the files that lie beside it. */
export function startOf(
  test: ConvertedTest,
  ownC: boolean,
  local: readonly string[],
): Pick<TestInput, "args" | "command" | "env"> {
  const { program, before } = test;
  const { name, command } = program;
  const base = baseVariablesOf(test.parameters);
  const after = emptyFileSteps(test);
  const isWord = typeof command === "string" && /^[\w./-]+$/.test(command);
  const words = isWord ? [command] : command;
  if (before.length === 0 && after.length === 0 && typeof words !== "string") {
    const [first = "", ...args] = words;
    if (withoutDot(first) === name) return { args, command: startProgram(test, first, ownC) };
    if (!ownC && local.includes(withoutDot(first))) return { args, command: startFile(test, withoutDot(first)) };
    // Left plain, an interpreter that is not installed is known to be the machine's fault.
    if (!ownC) return { args, command: commandText([first]), env: { ...base, ...test.draft.input.env } };
  }
  const naming = ownC && name !== PROGRAM ? [commandText(["ln", "-sf", PROGRAM, name])] : [];
  const main = after.length > 0 ? `(eval ${shellWord(commandText(command))})` : commandText(command);
  return { args: [], command: inBash([prelude(base), ...naming, ...before, main, ...after]) };
}

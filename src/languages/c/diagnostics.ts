// Reads what gcc and clang say, and the GNU, LLVM and Apple linkers.
import type { Diagnostic } from "../../model/language.ts";
import { MISSING_BRACE, MISSING_SEMICOLON, PASTED_TEXT, UNKNOWN_NAME } from "../shared/advice.ts";
import {
  type AdviceTable,
  type CompilerMessage,
  compilerMessages,
  logLines,
  withAdvice,
} from "../shared/compiler-log.ts";

const GNU_LINKER =
  /(?:(?<file>[^\s:]+):(?<line>\d+):\S* )?(?<problem>undefined reference to|multiple definition of) [`'‘](?<name>\w+(?:::~?\w+)*(?:\(.*\))?)/;
/** LLVM's and macOS's. */
const OTHER_LINKERS = /(?:undefined symbol: |^\s+"_(?=\w+", referenced from))(?<name>\w+)/;
const UNDEFINED = "undefined reference to";

const ADVICE: AdviceTable = [
  [
    /undefined reference to .main\b/,
    "The program has no main function. Check its spelling, and that the file is saved.",
  ],
  [
    /undefined reference/,
    "That function is used but never defined. Check its spelling in the call and the definition.",
  ],
  [/stray .\\\d|non-ASCII|unexpected character/, PASTED_TEXT],
  [/statement at end of input|expected '}'/, MISSING_BRACE],
  [/expected identifier or .\(.(?: before .\{|$)/, "If a function's first line ends in a semicolon, take that out."],
  [/expected .*;/, MISSING_SEMICOLON],
  [/undeclared/, UNKNOWN_NAME],
  [/conflicting types/, "A function's prototype must come before its first call, and match its definition."],
];

interface LinkerError {
  name: string;
  problem: string;
  file?: string;
  line?: string;
}

function linkerErrors(log: string): LinkerError[] {
  return logLines(log).flatMap((text) => {
    const { file, line, problem = UNDEFINED, name } = (GNU_LINKER.exec(text) ?? OTHER_LINKERS.exec(text))?.groups ?? {};
    return name ? [{ name, problem, file, line }] : [];
  });
}

/** The names that the linker could not find, each with its complaint. */
export function undefinedNames(log: string): Map<string, string> {
  const missing = linkerErrors(log).filter(({ problem }) => problem === UNDEFINED);
  return new Map(missing.map(({ name }) => [name, `${UNDEFINED} '${name}'\n`]));
}

function placed({ name, problem, file, line }: LinkerError, messages: readonly CompilerMessage[]): Diagnostic {
  const error = { severity: "error", message: `${problem} '${name}'` } as const;
  if (line) return { ...error, file, line: Number(line), excerpt: `${file}:${line}: ${error.message}` };
  // The linker knows no lines, but the compiler has warned of the call if the name was never declared.
  const undeclared = new RegExp(`(?:implicit declaration of|undeclared) function .${name}\\b`);
  const call = messages.find(({ message }) => undeclared.test(message));
  return { ...call, ...error, excerpt: call ? `${call.excerpt}\n${error.message}` : error.message };
}

/** make stops at the first line of a recipe that an editor has indented with spaces. */
export function missingTabs(log: string): Diagnostic[] {
  const [excerpt, file, line] = /^([^\s:]+):(\d+): \*\*\* missing separator.*/m.exec(log) ?? [];
  const advice = "Each command in a makefile must start with a tab, and not with spaces.";
  return excerpt
    ? [{ severity: "error", file, line: Number(line), message: "missing separator", excerpt, advice }]
    : [];
}

/** Empty unless make or the linker failed, or a message names one of the `sources`. */
export function gccDiagnostics(log: string, sources: RegExp, firstAdvice: AdviceTable = []): Diagnostic[] {
  const messages = compilerMessages(log);
  const linker = linkerErrors(log)
    .slice(0, 1)
    .map((error) => placed(error, messages));
  if (linker.length === 0 && !messages.some(({ file }) => sources.test(file))) return missingTabs(log);
  return withAdvice([...messages, ...linker], [...firstAdvice, ...ADVICE]);
}

// Reads the errors of gcc and clang, and of the GNU, LLVM and Apple linkers.

export interface Place {
  file: string;
  /** Both counted from 1. */
  line: number;
  column: number;
}

export interface CompilerError {
  message: string;
  /** Where the error is, then where each macro that led to it was used. */
  places: Place[];
  /** The error with its notes, as printed. */
  text: string;
}

const DIAGNOSTIC = /^(.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note): (.*)/;
const INCLUDED_FROM = /^(In file included| +) from /;
const NOT_AN_EXCERPT = /^(\S.*: (In function|At top level)|\d+ (error|warning)|cc1|compilation term)/;

export function compilerErrors(log: string): CompilerError[] {
  const errors: CompilerError[] = [];
  let current: CompilerError | undefined;
  for (const line of log.split("\n")) {
    const [, file = "", row, column = "1", kind, message = ""] = DIAGNOSTIC.exec(line) ?? [];
    if (kind === "error") {
      current = { message, places: [], text: "" };
      errors.push(current);
    } else if (kind === "warning" || NOT_AN_EXCERPT.test(line)) current = undefined;
    if (!current || INCLUDED_FROM.test(line)) continue;
    current.text += `${line}\n`;
    if (kind === "error" || message.startsWith("in expansion of macro")) {
      current.places.push({ file: file.replace(/^\.\//, ""), line: Number(row), column: Number(column) });
    }
  }
  return errors;
}

/** After a syntax error the compiler may have lost its place, so what follows it proves nothing. */
export function isSyntaxError({ message }: CompilerError): boolean {
  return /^expected |missing terminating|stray /.test(message);
}

/** A name of the student's that the C library has too. */
export function libraryClash({ message, text }: CompilerError): string | undefined {
  if (!/conflicting types|redeclar|redefinition|static declaration/.test(message)) return undefined;
  return /^\/\S+\.h:\d+|is a builtin/m.test(text) ? /['‘](\w+)['’]/.exec(message)?.[1] : undefined;
}

/** The names that the linker could not find, each with its complaint. */
export function undefinedNames(log: string): Map<string, string> {
  const complaints = log.matchAll(
    /undefined reference to [`'‘](\w+)['’]|undefined symbol: (\w+)|"_(\w+)", referenced from/g,
  );
  return new Map([...complaints].map(([text, gnu, llvm, apple]) => [gnu ?? llvm ?? apple ?? "", `${text}\n`]));
}

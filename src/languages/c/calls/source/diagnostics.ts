// What a compiler's error says about which part of a submission to leave out.
import type { CompilerMessage } from "../../../shared/compiler-log.ts";

/** After a syntax error the compiler may have lost its place, so what follows it proves nothing. */
export function isSyntaxError({ message }: CompilerMessage): boolean {
  return /^expected |missing terminating|stray /.test(message);
}

/** A name of the student's that the C library has too. */
export function libraryClash({ message, text }: CompilerMessage): string | undefined {
  if (!/conflicting types|redeclar|redefinition|static declaration/.test(message)) return undefined;
  return /^\/\S+\.h:\d+|is a builtin/m.test(text) ? /['‘](\w+)['’]/.exec(message)?.[1] : undefined;
}

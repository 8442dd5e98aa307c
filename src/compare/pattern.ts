// `matches`. RE2 takes time in proportion to the output, so no pattern and no output can hang a run.

import type { RE2JS } from "re2js";
import type { CompareOptions } from "../model/suite.ts";
import { errorMessage } from "../support/errors.ts";
import { interruptibly } from "../support/interruptibly.ts";
import { loadLibrary } from "../support/library.ts";
import { madeOnce } from "../support/once.ts";
import { comparableLines } from "./lines.ts";

/** Time also grows with the size of the compiled pattern, which `(a{30}){30}` makes large in a few characters. */
const MAX_INSTRUCTIONS = 10_000;
/** So little is searched before anyone could press Ctrl-C. */
const MAX_QUICK_BYTES = 2000;

const compiled = new WeakMap<Buffer, Map<boolean, RE2JS>>();

export function loadRe2(): typeof RE2JS {
  return loadLibrary<{ RE2JS: typeof RE2JS }>("re2js").RE2JS;
}

/** The newline at the end of a YAML block or a file is not part of the pattern. */
export function patternText(pattern: Buffer): string {
  return pattern.toString().replace(/\n$/, "");
}

function compile(pattern: Buffer, ignoreCase = false): RE2JS {
  const byCase = madeOnce(compiled, pattern, () => new Map<boolean, RE2JS>());
  return madeOnce(byCase, ignoreCase, () => {
    const re2 = loadRe2();
    return re2.compile(patternText(pattern), re2.LOOKBEHINDS | (ignoreCase ? re2.CASE_INSENSITIVE : 0));
  });
}

/** Why a pattern cannot be used, if it cannot. */
export function faultOfPattern(pattern: Buffer): string | undefined {
  try {
    return compile(pattern).programSize() > MAX_INSTRUCTIONS ? "it is too large" : undefined;
  } catch (error) {
    return errorMessage(error)
      .replace(/^error parsing regexp: /, "")
      .slice(0, 200);
  }
}

export function matchesPattern(pattern: Buffer, output: Buffer, options: CompareOptions): boolean {
  const { exact, trim, ignoreBlankLines } = options;
  const lines = comparableLines(output, { exact, trim, ignoreBlankLines }).map(({ text }) => text);
  const whole = Buffer.from(lines.join(exact ? "" : "\n"), "latin1").toString();
  const text = trim ? whole.trimEnd() : whole;
  const search = (): boolean => compile(pattern, options.ignoreCase).test(text);
  return text.length > MAX_QUICK_BYTES ? interruptibly(search) : search();
}

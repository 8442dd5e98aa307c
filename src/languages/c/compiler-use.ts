// Which compilers a suite's own commands start, as far as their text shows.
import type { BuildSettings } from "../../model/toolchain.ts";
import type { NamedFile } from "../../support/files.ts";
import type { Dialect } from "./dialect.ts";

export interface CompilerUse {
  named: string[];
  /** make has a default, and a script may not show which it starts. */
  possible: string[];
  /** Stand-ins reach every compiler that they start. */
  isReached: boolean;
  inTests: boolean;
}

/** Only the usual names and places, since a compiler is tried outside the sandbox, and a suite may come from a URL. */
export const COMPILER =
  /(?<![\w.+/-])(?:(?:\/usr(?:\/local)?)?\/bin\/)?(?:gcc|cc|clang|(?:g|c|clang)\+\+)(?:-\d[\d.]*)?(?![\w.+/-])/g;
const ELSEWHERE = /\/(gcc|cc|clang|[gc]\+\+)\b/;
const MAKE = /\bc?make\b/;
/** These report a read of an unset variable, which zeroing would hide from the suite that asked for them. */
const CHECKS_WHEN_BUILT = /(?<![\w.-])d(cc|\+\+)(?![\w.])|-fsanitize=\S*memory/;
const CHECKS_WHEN_RUN = /\bvalgrind\b/;

export function isScript({ name, content }: NamedFile): boolean {
  return /makefile|\.(mk|sh)$/i.test(name) || content.toString("latin1", 0, 2) === "#!";
}

/** The commands, and the scripts among the files, without their comments. */
export function scriptText(commands: readonly (string | undefined)[], files: readonly NamedFile[] = []): string {
  const scripts = files.filter(isScript).map(({ content }) => content);
  return [...commands, ...scripts].join("\n").replace(/(^|\s)#.*/g, "$1");
}

export function compilersIn(text: string): string[] {
  return [...new Set(text.match(COMPILER))];
}

/** Undefined for a suite that looks for unset variables itself, whose commands must run as they are written. */
export function compilerUse(
  { build, run, stages, provided }: BuildSettings,
  dialect: Dialect,
): CompilerUse | undefined {
  const runs = scriptText([run, ...new Set(stages.flatMap(({ tests }) => tests.map(({ input }) => input.command)))]);
  const started = provided.filter(({ name }) => runs.includes(name) || MAKE.test(runs));
  const [running, all] = [scriptText([runs], started), scriptText([build, runs], provided)];
  if (CHECKS_WHEN_BUILT.test(all) || CHECKS_WHEN_RUN.test(running)) return undefined;
  const compiles = (text: string): boolean => compilersIn(text).length > 0 || MAKE.test(text);
  const named = compilersIn(all);
  return {
    named,
    possible: named.length === 0 || MAKE.test(all) ? [dialect.makesDefault, ...dialect.compilers] : [],
    isReached: compiles(all) && !ELSEWHERE.test(all.replace(COMPILER, "")),
    inTests: compiles(running),
  };
}

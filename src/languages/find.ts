import { extname } from "node:path";
import type { Language } from "../model/language.ts";
import type { Suite } from "../model/suite.ts";
import { inWords } from "../support/text.ts";
import * as registry from "./registry.ts";

export const LANGUAGES: readonly Language[] = Object.values(registry);

export function languageOf({ language }: Pick<Suite, "language">): Language | undefined {
  return LANGUAGES.find(({ id }) => id === language);
}

/** The language of a source file, or of a header. */
export function languageOfFile(name: string): Language | undefined {
  const extension = extname(name).toLowerCase();
  return LANGUAGES.find(({ extensions, headers = [] }) => [...extensions, ...headers].includes(extension));
}

/** The language of a file that a program could be made of, as a header could not. */
export function languageOfSource(name: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(name)));
}

/** For a message: "C", or "C, Java and Python". */
export function languagesWith(capability: keyof Language): string {
  const names = LANGUAGES.filter((language) => language[capability]).map(({ name }) => name);
  return inWords(names);
}

/** The suite's language, if stagemark builds it rather than the suite's own `build`. */
export function builtInLanguage(suite: Pick<Suite, "language" | "build" | "run">): Language | undefined {
  const language = languageOf(suite);
  if (suite.build !== undefined || !language?.openToolchain) return undefined;
  return suite.run === undefined || (language.buildsFor?.(suite.run) ?? true) ? language : undefined;
}

/** Whether a test is over in an instant unless the program is stuck. A `run` command may start anything. */
export function startsQuickly(suite: Pick<Suite, "language" | "run">): boolean {
  return suite.run === undefined && Boolean(languageOf(suite)?.startsQuickly);
}

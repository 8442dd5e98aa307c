import type { Commands, Language } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { shellWord } from "../../support/text.ts";

function shellWords(files: readonly NamedFile[]): string {
  return files.map(({ name }) => shellWord(name)).join(" ");
}

export function interpretedBy(interpreter: string): Language["commands"] {
  return (main): Commands => ({ run: `${interpreter} ${shellWord(main.name)}` });
}

/** `takes` is "main" for a compiler that finds the other files by itself. */
export function compiledBy(compiler: string, takes: "all" | "main"): Language["commands"] {
  return (main, sources): Commands => ({
    build: `${compiler} -o program ${shellWords(takes === "all" ? sources : [main])}`,
    run: "./program",
  });
}

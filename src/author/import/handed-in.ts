// What students hand in, for tests that do not say.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Commands } from "../../model/language.ts";
import { cleanText } from "../../support/encoding.ts";
import { commandsFor, isSource } from "../commands.ts";
import type { Remark } from "./conversion.ts";

export interface PairOptions extends Commands {
  /** The file that students hand in. Default: the one source file in the folder, or else main.c. */
  file?: string;
  /** Import a problem that has a custom output validator, and accept only the answers that are given. */
  withoutValidator?: boolean;
}

/** `candidates` are the folder's files that may be a solution. */
export function handedIn(
  folder: string,
  candidates: readonly string[],
  options: PairOptions,
  remarks: Remark[],
): { file: string; commands: Commands } {
  const sources = candidates.filter(isSource);
  const source = sources.length === 1 ? sources[0] : undefined;
  const name = options.file ?? posix.basename(source ?? "main.c");
  if (options.file === undefined) {
    const text = `students are taken to hand in ${name}; for another name or language, give --file`;
    remarks.push({ kind: "note", file: folder, text, tests: [] });
  }
  const content = source === undefined ? Buffer.alloc(0) : cleanText(readFileSync(join(folder, source)));
  return { file: name, commands: commandsFor([{ name, content }], { build: options.build, run: options.run }) };
}

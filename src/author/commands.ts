// How a program is built and run, judging by its files' names.
import { basename, extname, parse } from "node:path";
import { languageOfSource } from "../languages/find.ts";
import type { Commands, Language } from "../model/language.ts";
import { UsageError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { shellWord } from "../support/text.ts";

export function isSource(name: string): boolean {
  return languageOfSource(name) !== undefined;
}

export function importsOf({ content }: NamedFile): string[] {
  const lines = content.toString().match(/^\s*(import|from|source)\b.*|\brequire(_relative)?\b.*/gm) ?? [];
  return lines.flatMap((line) => line.split(/[^\w-]+/));
}

/** A file that is marked as the start but is imported may be a module with a self-test, or a program with tests. */
function likelyStarts(sources: readonly NamedFile[], { entry }: Language): NamedFile[] {
  const named = sources.find(({ name }) => /^main\./i.test(basename(name)));
  if (named) return [named];
  const marked = sources.filter(({ content }) => entry?.test(content.toString()));
  const unimported = sources.filter(
    (file) => !sources.some((other) => other !== file && importsOf(other).includes(parse(file.name).name)),
  );
  const both = marked.filter((file) => unimported.includes(file));
  return [both, [...marked, ...unimported]].find((files) => files.length > 0) ?? [...sources];
}

/** The commands for a program of these files. Those that the tutor gave come first. */
export function commandsFor(files: readonly NamedFile[], given: Commands): Commands {
  if (given.run !== undefined) return given;
  const first = files.find(({ name }) => isSource(name));
  const language = first && languageOfSource(first.name);
  if (!first || !language || given.build !== undefined) {
    if (given.build === undefined && files[0]?.content.toString().startsWith("#!")) {
      return { run: shellWord(`./${files[0].name}`) };
    }
    throw new UsageError(
      `cannot tell how to run ${files.map(({ name }) => name).join(", ")}`,
      'Say how with --run, such as --run "racket main.rkt", and with --build if it must be compiled.',
    );
  }
  const sources = files.filter(({ name }) => extname(name) === extname(first.name));
  const [main = first, ...rivals] = likelyStarts(sources, language);
  const commands = language.commands(main, sources);
  const [rival] = rivals.filter(
    (other) => JSON.stringify(language.commands(other, sources)) !== JSON.stringify(commands),
  );
  if (!rival) return commands;
  const example = commands.run === undefined ? language.commands(rival, sources) : commands;
  const flags = Object.entries(example).map(([flag, command]) => `--${flag} "${command}"`);
  throw new UsageError(
    `cannot tell whether the program starts in ${main.name} or ${rival.name}`,
    `Say which, such as with ${flags.join(" ")}.`,
  );
}

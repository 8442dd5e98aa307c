import type { NamedFile } from "../../../../support/files.ts";
import type { SourcePlace } from "../../../shared/compiler-log.ts";
import { outline, type Part } from "./outline.ts";

export interface SourceFile {
  name: string;
  /** One character a byte, so that any encoding survives editing. */
  text: string;
  parts: Part[];
  /** The student's, not the course's. */
  own: boolean;
}

/** Replaces the text from `start` up to `end`. */
export interface SourceEdit {
  start: number;
  end: number;
  text: string;
}

export function isCSource({ name }: NamedFile): boolean {
  return /\.[ch]$/.test(name);
}

export function readSource({ name, content }: NamedFile, own: boolean): SourceFile {
  const text = content.toString("latin1");
  return { name, text, parts: outline(text), own };
}

/** Edits that turn a part into spaces. Line numbers stay, and so do any directives within it. */
export function blanking({ directive, tokens }: Part): SourceEdit[] {
  return (directive ? [directive] : tokens).map(({ start, end, text }) => ({
    start,
    end,
    text: text.replace(/./g, " "),
  }));
}

/** Where edits overlap, the first in the text wins, and then the first in the list. */
export function applyEdits(text: string, edits: readonly SourceEdit[]): string {
  let [edited, position] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < position) continue;
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}

/** What one of the student's names becomes where the driver or the C library needs it. */
export function newName(name: string): string {
  return `${name}_own`;
}

export function mentions(part: Part, name: string): boolean {
  return part.tokens.some(({ text }) => text === name);
}

export function namesCalledBy({ tokens, names }: Part): string[] {
  const called = tokens.filter(({ kind }, index) => kind === "word" && tokens[index + 1]?.text === "(");
  return called.map(({ text }) => text).filter((name) => !names.includes(name));
}

export function indexParts(parts: readonly Part[], keysOf: (part: Part) => string[]): Map<string, Part[]> {
  const index = new Map<string, Part[]>();
  for (const part of parts) {
    for (const key of new Set(keysOf(part))) {
      if (!index.get(key)?.push(part)) index.set(key, [part]);
    }
  }
  return index;
}

export function defines(part: Part, name: string): boolean {
  return part.kind !== "prototype" && part.names.includes(name);
}

/** The parts that these functions need: all but the functions, and their prototypes, that nothing leads to. */
export function neededParts(parts: readonly Part[], functions: readonly string[]): Set<Part> {
  // Token pasting can make a name that appears nowhere.
  const pastes = parts.some(({ kind, directive }) => kind === "macro" && directive?.text.includes("##"));
  const isNamed = ({ kind }: Part): boolean => kind !== "declaration" && kind !== "directive";
  const isWanted = (name = ""): boolean => functions.includes(name) || (pastes && name !== "main");
  const unreached = indexParts(parts.filter(isNamed), ({ names }) => names);
  const reached = new Set(parts.filter((part) => !isNamed(part) || isWanted(part.names[0])));
  // Iterating over a Set also visits what is added on the way.
  for (const { tokens } of reached) {
    for (const { text } of tokens) {
      for (const part of unreached.get(text) ?? []) reached.add(part);
      unreached.delete(text);
    }
  }
  return new Set(parts.filter((part) => part.kind === "macro" || reached.has(part)));
}

/** Which of the parts `among` a compiler means by a place. */
export function partAt(
  files: readonly SourceFile[],
  { file, line, column }: SourcePlace,
  among: ReadonlySet<Part>,
): Part | undefined {
  const { parts = [], text = "" } = files.find(({ name }) => name === file) ?? {};
  const row = line - 1;
  const here = parts.filter((part) => {
    const [first, last] = [part.directive ?? part.tokens[0], part.tokens.at(-1)];
    return first && last && first.line <= row && row <= last.line && among.has(part);
  });
  // Directives come first among a file's parts, so one inside a function is found before the function.
  if (!here[0] || here[0].directive) return here[0];
  const lineStart = text.lastIndexOf("\n", here[0].tokens.at(-1)?.start);
  return here.findLast(({ tokens: [first] }) => first && first.start - lineStart <= column) ?? here[0];
}

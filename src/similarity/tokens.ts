// Code with everything taken out that a copier changes first: names, values, comments, layout and braces.

import { languageOfFile } from "../languages/find.ts";
import type { Grammar } from "../model/syntax.ts";
import { decodeText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { parseTree } from "../syntax/tree.ts";
import { plainTokens, type SimilarityToken } from "./plain-tokens.ts";

/** Between functions and between files. No match runs across it, so their order does not matter. */
export const BOUNDARY = "\0";

/** A submission's files, one after another. */
export interface TokenStream {
  /** One character for each token, which keeps a large class small. */
  kinds: string;
  /** Each token's line, counted from 0 through all the files. */
  lines: Uint32Array;
}

const IGNORED = new Set(["comment", "{", "}"]);
async function parsedTokens(grammar: Grammar, text: string): Promise<SimilarityToken[]> {
  const tokens: SimilarityToken[] = [];
  let skippedUntil = 0;
  for (const node of (await parseTree(grammar, text)).nodes) {
    if (node.from < skippedUntil || node.from === node.to) continue;
    if (node.children.length === 0) tokens.push({ kind: grammar.tokenKinds[node.type] ?? node.type, line: node.line });
    else if (grammar.isPreamble(node)) skippedUntil = node.to;
    else if (grammar.isMovable(node)) tokens.push({ kind: BOUNDARY, line: node.line });
  }
  return tokens;
}

const letters = new Map([[BOUNDARY, BOUNDARY]]);

/** It depends on the kind alone, so that scores do not depend on the order in which files are read. */
function letterFor(kind: string): string {
  let letter = letters.get(kind);
  if (letter === undefined) {
    letter = String.fromCharCode(1 + [...kind].reduce((code, char) => (code * 131 + char.charCodeAt(0)) % 55_001, 0));
    letters.set(kind, letter);
  }
  return letter;
}

export function linesOf({ content }: NamedFile): string[] {
  return decodeText(content).trimEnd().split("\n");
}

export async function tokenise(files: readonly NamedFile[]): Promise<TokenStream> {
  const kinds: string[] = [];
  const lines: number[] = [];
  let firstLine = 0;
  for (const file of files) {
    const fileLines = linesOf(file);
    const text = `${fileLines.join("\n")}\n`;
    const grammar = languageOfFile(file.name)?.grammar;
    const tokens = grammar ? await parsedTokens(grammar, text) : plainTokens(file.name, text);
    let previous = "";
    for (const { kind, line } of [{ kind: BOUNDARY, line: 0 }, ...tokens]) {
      // A long string split over lines is still one string.
      if (IGNORED.has(kind) || (kind === "string" && previous === "string")) continue;
      kinds.push(letterFor(kind));
      lines.push(firstLine + line);
      previous = kind;
    }
    firstLine += fileLines.length;
  }
  return { kinds: kinds.join(""), lines: Uint32Array.from(lines) };
}

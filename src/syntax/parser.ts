import { readFileSync } from "node:fs";
import { Language, type Node, Parser } from "web-tree-sitter";
import type { Grammar } from "../model/syntax.ts";
import { HarnessError } from "../support/errors.ts";
import { assetPath } from "../support/paths.ts";

export type SyntaxNode = Node;

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(name: string): Promise<Parser> {
  runtime ??= Parser.init({ wasmBinary: readFileSync(assetPath("syntax/web-tree-sitter.wasm")) });
  await runtime;
  return new Parser().setLanguage(await Language.load(readFileSync(assetPath(`syntax/${name}.wasm`))));
}

/** Parses and lends the tree to `read`. Trees live in WebAssembly memory, so no node may outlast the call. */
export async function withSyntaxTree<T>(grammar: Grammar, source: string, read: (root: SyntaxNode) => T): Promise<T> {
  const parser = parsers.get(grammar.package) ?? loadParser(grammar.package);
  parsers.set(grammar.package, parser);
  const tree = (await parser).parse(source);
  if (!tree) throw new HarnessError(`${grammar.package} gave no tree`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

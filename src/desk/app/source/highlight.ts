// Source text to lines of tokens. lowlight gives a tree and never markup, so a student's text is only ever text.
import ada from "highlight.js/lib/languages/ada";
import armasm from "highlight.js/lib/languages/armasm";
import clojure from "highlight.js/lib/languages/clojure";
import dart from "highlight.js/lib/languages/dart";
import elixir from "highlight.js/lib/languages/elixir";
import erlang from "highlight.js/lib/languages/erlang";
import fortran from "highlight.js/lib/languages/fortran";
import haskell from "highlight.js/lib/languages/haskell";
import julia from "highlight.js/lib/languages/julia";
import mipsasm from "highlight.js/lib/languages/mipsasm";
import ocaml from "highlight.js/lib/languages/ocaml";
import prolog from "highlight.js/lib/languages/prolog";
import scala from "highlight.js/lib/languages/scala";
import scheme from "highlight.js/lib/languages/scheme";
import tcl from "highlight.js/lib/languages/tcl";
import verilog from "highlight.js/lib/languages/verilog";
import x86asm from "highlight.js/lib/languages/x86asm";
import { common, createLowlight } from "lowlight";

export interface HighlightedText {
  text: string;
  /** highlight.js's name for it, such as "keyword" or "comment". Empty for plain text. */
  kind: string;
}

type TreeNode = ReturnType<typeof lowlight.highlight>["children"][number];

const lowlight = createLowlight({
  ...common,
  ...{ ada, armasm, clojure, dart, elixir, erlang, fortran, haskell, julia, mipsasm, ocaml, prolog, scala, scheme },
  ...{ tcl, verilog, x86asm },
});
lowlight.registerAlias({ mipsasm: "s", x86asm: "asm", scheme: "rkt", julia: "jl", ada: "adb" });

/** Beyond these, a file is data or a mistake, and colouring it could take minutes. */
const MAX_LENGTH = 300_000;
const MAX_LINE_LENGTH = 2000;

function tokensOf(node: TreeNode, kind: string): HighlightedText[] {
  if (node.type === "text") return [{ text: node.value, kind }];
  if (node.type !== "element") return [];
  const own = String(node.properties.className).replace(/^hljs-|,.*/g, "");
  return node.children.flatMap((child) => tokensOf(child, kind === "comment" ? kind : own));
}

export function highlight(file: string, source: string): HighlightedText[][] {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n/g, "\n");
  const language = file.split(/[./]/).at(-1)?.toLowerCase() ?? "";
  const ordinary = text.length <= MAX_LENGTH && text.split("\n").every(({ length }) => length <= MAX_LINE_LENGTH);
  const tokens =
    ordinary && lowlight.registered(language)
      ? lowlight.highlight(language, text).children.flatMap((node) => tokensOf(node, ""))
      : [{ text, kind: "" }];
  const lines: HighlightedText[][] = [[]];
  for (const { text, kind } of tokens) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      const last = lines.at(-1)?.at(-1);
      if (last?.kind === kind) last.text += part;
      else if (part) lines.at(-1)?.push({ text: part, kind });
    }
  }
  return text.endsWith("\n") ? lines.slice(0, -1) : lines;
}

// The fixed text in a program: its literals, cut into fragments at the places where values go.
import type { CodeNode, Point } from "../../model/code.ts";
import type { TextRules } from "../../model/slip-language.ts";
import type { ParsedCode } from "../parsed-code.ts";

export interface Literal {
  file: string;
  start: number;
  /** As written, with its quotation marks. */
  source: string;
  node?: CodeNode;
  /** One more than it has placeholders, so some may be empty. */
  fragments: Fragment[];
}

export interface Fragment {
  /** As printed. */
  text: string;
  /** It is part of a literal, where each character and the end have these offsets; or it is a print that is not there. */
  place: { literal: Literal; offsets: number[] } | { point: Point };
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", e: "\x1b", "\n": "" };
const CHARACTER = /\\(?:x([0-9a-fA-F]{1,2})|([0-7]{1,3})|([\s\S]))|[\s\S]/y;

function readLiteral(file: string, start: number, source: string, rules: TextRules, node?: CodeNode): Literal {
  const literal: Literal = { file, start, source, node, fragments: [] };
  const [opening = "", quote = ""] = /^\w*("""(?=[\s\S]*""")|'''(?=[\s\S]*''')|[\s\S])/.exec(source) ?? [];
  const end = source.length - quote.length;
  const holes = [...source.slice(0, end).matchAll(rules.placeholder)];
  const doublesPercent = rules.escape("%", source) === "%%";
  let at = opening.length;
  for (const hole of [...holes.filter(([text]) => text !== "%%"), undefined]) {
    let text = "";
    const offsets: number[] = [];
    while (at < (hole?.index ?? end)) {
      CHARACTER.lastIndex = at;
      const [written = " ", hex, octal, letter] = CHARACTER.exec(source) ?? [];
      const code = hex ? Number.parseInt(hex, 16) : octal ? Number.parseInt(octal, 8) : undefined;
      const printed = code === undefined ? (letter ? (ESCAPES[letter] ?? letter) : written) : String.fromCharCode(code);
      if (printed !== "") offsets.push(start + at);
      text += printed;
      at += doublesPercent && source.startsWith("%%", at) ? 2 : written.length;
    }
    literal.fragments.push({ text, place: { literal, offsets: [...offsets, start + at] } });
    at += hole?.[0].length ?? 0;
  }
  return literal;
}

export function literalsOf(code: ParsedCode): Literal[] {
  const rules = code.language.text;
  if (code.nodes.length === 0) {
    return code.files.flatMap(({ name, text }) =>
      [...text.matchAll(rules.literal)].map((found) => readLiteral(name, found.index, found[0], rules)),
    );
  }
  return code.nodes.flatMap((node) => {
    if (node.role === "string" || node.role === "character") {
      return [readLiteral(node.file, node.start, node.text, rules, node)];
    }
    // A grammar may leave text unparsed, as C's does a macro's value.
    const inside = node.children.length === 0 && node.role === undefined ? node.text.matchAll(rules.literal) : [];
    return [...inside].map((found) => readLiteral(node.file, node.start + found.index, found[0], rules));
  });
}

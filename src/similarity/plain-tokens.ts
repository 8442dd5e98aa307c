// A tokeniser for languages that have no parser here. It knows comments, strings, numbers and common keywords.

export interface SimilarityToken {
  /** What is left once names and values are taken away: "name", "string", "while", "+". */
  kind: string;
  /** From 0. */
  line: number;
}

const KEYWORDS = new Set(
  `and as assert break case catch class const continue def default del do elif else elsif end enum except extends
  finally fn for foreach from func function if import in instanceof is lambda let loop match new not of or pass raise
  return static struct switch then throw throws try unless until var where while with yield`.split(/\s+/),
);

const COMMENTS: [extensions: RegExp, comment: string][] = [
  // A docstring is a comment too.
  [/\.py$/i, `#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`],
  [/\.(sh|bash|rb|pl|r|jl|s|asm)$/i, "#.*"],
  [/\.(hs|sql|lua|elm)$/i, "--.*"],
  [/\.(m|erl)$/i, "%.*"],
  [/\.(lisp|scm|rkt|clj)$/i, ";.*"],
];
const SLASH_COMMENTS = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const STRING = String.raw`"(?:[^"\\\n]|\\.){0,1000}"|'(?:[^'\\\n]|\\.){0,1000}'`;

export function plainTokens(name: string, text: string): SimilarityToken[] {
  const comment = COMMENTS.find(([extensions]) => extensions.test(name))?.[1] ?? SLASH_COMMENTS;
  const pattern = new RegExp(String.raw`(${comment}|\n)|(${STRING})|(\d[\w.]*)|([\p{L}_$][\p{L}\p{N}_$]*)|\S`, "gu");
  const tokens: SimilarityToken[] = [];
  let line = 0;
  for (const [whole, skipped, string, number, word] of text.matchAll(pattern)) {
    if (skipped) line += skipped.split("\n").length - 1;
    else
      tokens.push({ kind: string ? "string" : number ? "number" : word && !KEYWORDS.has(word) ? "name" : whole, line });
  }
  return tokens;
}

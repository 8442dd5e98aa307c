// Every way to add, drop, change or swap one mark near an error, and how often each is what was meant. No name or
// number is ever added, and none is dropped from an expression.
import type { BuildFix } from "../../../model/build-fix.ts";
import {
  after,
  before,
  CLOSER_OF,
  endsLine,
  endsOperand,
  fix,
  is,
  replace,
  type Site,
  startsLine,
  type Token,
} from "./site.ts";

/** What was typed, what may have been meant, and how often. */
export type Confusion = readonly [typed: string, meant: string, likelihood: number];

export interface Punctuation {
  /** What may be missing after a token, besides brackets and commas. */
  missingAfter(token: Token): [text: string, likelihood: number][];
  /** Whether a comma after this token would part two items, and not throw a value away. */
  isInList(token: Token): boolean;
  confusions: readonly Confusion[];
}

/** A longer line is searched only around the compiler's column. */
const MAX_TOKENS = 120;

const CONFUSIONS: readonly Confusion[] = [
  [".", ",", 0.5],
  [";", ",", 0.45],
  [":", ",", 0.1],
  ["=", "==", 0.3],
  ["==", "=", 0.4],
  ["=<", "<=", 0.9],
  ["=>", ">=", 0.9],
  ["=!", "!=", 0.5],
  ["<>", "!=", 0.9],
  ["!==", "!=", 0.9],
  ["===", "==", 0.9],
  ["<==", "<=", 0.9],
  [">==", ">=", 0.9],
  ["\\", "/", 0.3],
  ["x", "*", 0.2],
  ["0", ")", 0.3],
  ["9", "(", 0.3],
  ...[...";,.:"].flatMap((mark) =>
    [..."()[]"].flatMap((bracket): Confusion[] => [
      [mark, bracket, 0.1],
      [bracket, mark, 0.1],
    ]),
  ),
  ...[")]}", "([{"].flatMap((kinds) =>
    [...kinds].flatMap((typed) => [...kinds.replace(typed, "")].map((meant): Confusion => [typed, meant, 0.6])),
  ),
];

const isCondition = (token: Token): boolean => is(token, "&& || and or");

function closingFit(token: Token): number {
  const { next } = token;
  if (!endsOperand(token) && !is(token, "( ++ --") && token.kind !== "keyword") return 0;
  // One side of a condition is usually bracketed if the other is.
  if (next && isCondition(next)) return is(next.next, "(") && !is(token, ")") ? 0.8 : 0.2;
  // A second pair of brackets around the same thing is more likely an opening one too many.
  if (token.partner && token.partner.previous === token.inside) return 0.3;
  if (is(next, "; { :") || endsLine(token)) return 0.7;
  if (is(next, "== != < > <= >=")) return token.inside?.next?.next?.text === "=" ? 0.85 : 0.15;
  return is(next, "/ * %") ? 0.3 : next?.kind === "word" || next?.kind === "keyword" ? 0.5 : 0.12;
}

function openingFit(token: Token): number {
  if (is(token.next, "(") && is(token.next?.partner?.next, ")")) return 0.2;
  if (is(token, "if while for switch")) return 0.7;
  if (token.kind === "word") return token.next?.kind === "symbol" && !is(token.next, ") &") ? 0.03 : 0.7;
  if (isCondition(token)) return is(token.previous, ")") && !is(token.next, "(") ? 0.75 : 0.15;
  return endsOperand(token) ? 0 : is(token, "= , return") ? 0.35 : 0.1;
}

function insertions(token: Token, rules: Punctuation): BuildFix[] {
  const isOperand = endsOperand(token);
  const marks: [string, number][] = [
    [")", closingFit(token)],
    ["(", openingFit(token)],
    ["]", isOperand || is(token, "[ ++ --") ? (is(token.next, "= [ ; ) , :") || endsLine(token) ? 0.6 : 0.3) : 0],
    ["[", token.kind === "word" || is(token, "] =") ? 0.4 : 0],
    [
      ",",
      (!isOperand && !is(token, "}")) || !rules.isInList(token)
        ? 0
        : token.kind === "string"
          ? 0.7
          : endsLine(token)
            ? 0.15
            : 0.45,
    ],
    ["*", isOperand && token.kind !== "string" && !endsLine(token) ? (token.kind === "word" ? 0.1 : 0.4) : 0],
    ["=", isOperand && !endsLine(token) ? (token.next?.kind === "word" ? 0.15 : 0.3) : 0],
    ...rules.missingAfter(token),
  ];
  return marks
    .filter(([, likelihood]) => likelihood > 0)
    .map(([text, likelihood]) => fix(likelihood, `A \`${text.trim()}\` is missing.`, after(token, text)));
}

function removalFit(token: Token): number {
  const { previous, next, kind, text } = token;
  if (kind === "string" || kind === "directive") return 0;
  if (previous?.text === text && !is(token, "( )")) return 0.6;
  if (is(token, ")")) return is(next, "; { :") || endsLine(token) ? 0.55 : is(previous, ")") ? 0.4 : 0.25;
  if (is(token, "(")) return is(previous, "(") ? 0.4 : 0.25;
  if (text === "then") return 0.8;
  if (kind === "symbol") return is(token, ", ; . ] [ ` \\ @ $ # : ?") ? 0.4 : is(token, "{ }") ? 0.2 : 0.12;
  // A key that was hit by accident, or a line number that was pasted, between two statements.
  const isBetween =
    (!previous || is(previous, "; { }")) && (endsLine(token) || (startsLine(token) && kind === "number"));
  return isBetween && (kind === "number" || (kind === "word" && text.length <= 2)) ? 0.5 : 0;
}

function replacements(token: Token, rules: Punctuation): BuildFix[] {
  const { next, partner } = token;
  const fixes = [...CONFUSIONS, ...rules.confusions].flatMap(([typed, meant, likelihood]) => {
    const last = token.text === typed ? token : next && token.text + next.text === typed ? next : undefined;
    if (meant === next?.text || meant === token.previous?.text) likelihood *= is(token, "; , : .") ? 0.2 : 1;
    if (
      typed === "." &&
      token.previous?.end === token.start &&
      token.previous.kind === "word" &&
      next?.start === token.end
    )
      likelihood *= 0.5;
    const text = /^\w/.test(meant) ? ` ${meant} ` : meant;
    return last
      ? [fix(likelihood, `\`${typed}\` should be \`${meant}\`.`, { start: token.start, end: last.end, text })]
      : [];
  });
  if (partner && partner.index > token.index && partner.line === token.line) {
    for (const [open, close] of Object.entries(CLOSER_OF).filter(([open]) => open !== token.text)) {
      const summary = `\`${token.text} ${partner.text}\` should be \`${open} ${close}\`.`;
      fixes.push(fix(open === "{" ? 0.1 : 0.3, summary, replace(token, open), replace(partner, close)));
    }
  }
  if (next?.line === token.line && token.kind === "symbol" && next.kind === "symbol" && token.text !== next.text) {
    const [joined, swapped] = [token.text + next.text, next.text + token.text];
    const span = { start: token.start, end: next.end };
    // The other way round, these would turn code into a comment.
    if (joined !== "*/")
      fixes.push(fix(is(token, ";") ? 0.65 : 0.15, `\`${joined}\` should be \`${swapped}\`.`, replace(span, swapped)));
    if (/^(?:[-+*/<>=!]=|&&|\|\||\+\+|--|<<|>>|->)$/.test(joined)) {
      fixes.push(fix(0.9, `\`${joined}\` has no space in it.`, replace(span, joined)));
    }
  }
  if (token.text === "=" && is(next, "="))
    fixes.push(fix(0.9, "`==` has no space in it.", replace({ ...token, end: next?.end ?? 0 }, "==")));
  if (token.kind === "number" && /^\d+(\.\d+)?[A-Za-z_]/.test(token.text)) {
    const digits = token.text.search(/[A-Za-z_]/);
    fixes.push(fix(0.7, "A `*` is missing.", before({ start: token.start + digits }, "*")));
  }
  return fixes;
}

/** The error's line, and as much above it as may be part of the same statement. */
export function tokensNear({ tokens, here, above, at, error }: Site): Token[] {
  const first = here[0] ?? above[0];
  if (!first) return [];
  let from = (above[0] ?? first).index;
  while (from > 0 && !is(tokens[from - 1], "; { } :") && (tokens[from - 1]?.line ?? 0) >= (error.line ?? 0) - 4) from--;
  const near = tokens.slice(from, (here.at(-1) ?? above.at(-1) ?? first).index + 1);
  const start = Math.max(0, near.indexOf(at ?? first) - MAX_TOKENS / 2);
  return near.slice(start, start + MAX_TOKENS).filter(({ kind }) => kind !== "directive");
}

export function punctuationFixes(site: Site, rules: Punctuation): BuildFix[] {
  const { here, above, at, error } = site;
  const isAboveEnded = is(above.at(-1), "; { } :");
  return tokensNear(site).flatMap((token) => {
    const removal = fix(
      removalFit(token),
      `A \`${token.text}\` too many is here.`,
      replace(
        token,
        endsOperand(token.previous) && token.next?.start === token.end && token.next.kind !== "symbol" ? " " : "",
      ),
    );
    const isClose = here.includes(token) || token === above.at(-1);
    const distance = at ? Math.abs(at.index - token.index) : 0;
    const weight = (isClose ? 1 : isAboveEnded ? 0.2 : 0.7) * Math.max(0.7, 0.99 ** distance);
    return [...insertions(token, rules), ...replacements(token, rules), removal]
      .filter(({ likelihood }) => likelihood > 0)
      .map((one) => {
        const isAskedFor =
          /expected|missing/.test(error.message) &&
          new RegExp(`['‘]\\${one.splices[0]?.text[0] ?? "0"}['’]`).test(error.message.split(" before ")[0] ?? "");
        return { ...one, likelihood: one.likelihood * weight * (isAskedFor ? 1 : 0.85) };
      });
  });
}

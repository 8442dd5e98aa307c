// A compiler notices a lost brace far from where it was lost. The indentation still shows the blocks that were meant,
// so every place for a brace is scored by how well the blocks would then agree with it.
import type { BuildFix } from "../../../model/build-fix.ts";
import { sumBy } from "../../../support/sum.ts";
import { columnsOf } from "../../../support/text-position.ts";
import { CONTROL, type Mark, marksOf, misfit } from "./blocks.ts";
import { after, endsLine, fix, indentOf, is, lineEnd, replace, type Site, startsLine } from "./site.ts";

interface Option {
  marks(): Mark[];
  cost: number;
  fix(): BuildFix;
}

const MAX_MARKS = 3000;
const MAX_LOST = 3;
const MAX_OFFERED = 5;
function withClosingBrace({ text, tokens }: Site, marks: Mark[]): Option[] {
  const open: Mark[] = [];
  let passed = 0;
  return tokens.flatMap((token) => {
    for (; (marks[passed]?.token.index ?? Infinity) <= token.index; passed++) {
      if (marks[passed]?.kind === "{") open.push(marks[passed] as Mark);
      else if (marks[passed]?.kind === "}") open.pop();
    }
    const [opener, at, { next }] = [open.at(-1), passed, token];
    const isInline = (is(next, "else") && is(token, ";")) || (is(next, "; )") && is(opener?.token.previous, "= ]"));
    if (!opener || !(isInline || (endsLine(token) && is(token, "; { }") && !is(token.inside, "(")))) return [];
    const isOwnLine = endsLine(token) && opener.token.line !== token.line;
    const mark: Mark = { kind: "}", token, indent: opener.indent, isFirst: false };
    const continues = next && next.text !== "}" && columnsOf(indentOf(text, next), 4) > opener.indent && isOwnLine;
    const splice = isOwnLine
      ? after({ end: lineEnd(text, token.end) }, `\n${" ".repeat(opener.indent)}}`)
      : after(token, is(token, ";") ? " }" : "}");
    const cost = (is(token, "{") ? 1 : 0) + (continues ? 0.5 : 0) - (is(next, "else") && is(token, ";") ? 0.7 : 0);
    return [{ marks: () => marks.toSpliced(at, 0, mark), cost, fix: () => fix(1, "A `}` is missing.", splice) }];
  });
}

function withOpeningBrace({ text, tokens }: Site, marks: Mark[]): Option[] {
  return tokens.flatMap((token) => {
    const { next, partner, previous } = token;
    const isHeader = is(token, ")") && !is(token.inside, "(") && (endsLine(token) || is(partner?.previous, CONTROL));
    const isNamed =
      token.kind === "word" &&
      endsLine(token) &&
      is(previous, "struct class enum union interface extends implements throws");
    const isList = is(token, "=") && is(previous, "]");
    if (!(isHeader || isNamed || isList || is(token, "else do try finally enum struct")) || is(next, "{ ;")) return [];
    if (is(token, "else enum struct") && !endsLine(token) && (is(next, "if") || !is(token, "else"))) return [];
    const at = marks.findLastIndex((mark) => mark.token.index <= token.index) + 1;
    const indent = columnsOf(indentOf(text, partner ?? token), 4);
    const added: Mark[] = [{ kind: "{", token, indent, isFirst: false }];
    const cost = next && endsLine(token) && columnsOf(indentOf(text, next), 4) <= indent ? 0.5 : 0;
    return [
      {
        marks: () => marks.toSpliced(at, 0, ...added),
        cost,
        fix: () => fix(1, "A `{` is missing.", after(token, " {")),
      },
    ];
  });
}

function without(brace: string, marks: Mark[]): Option[] {
  return marks.flatMap(({ kind, token }, at) => {
    if (kind !== brace) return [];
    // A brace that follows a header was typed on purpose.
    const cost = kind === "{" && is(token.previous, ") else do =") ? 1.2 : 0.3;
    return [
      {
        marks: () => marks.toSpliced(at, 1),
        cost,
        fix: () => fix(1, `A \`${brace}\` too many is here.`, replace(token, "")),
      },
    ];
  });
}

/** A key next to the brace's was hit, where a brace would stand. */
function mistypedAs(brace: "{" | "}", { text, tokens }: Site, marks: Mark[]): Option[] {
  return tokens.flatMap((token) => {
    const isPlaced =
      brace === "}"
        ? startsLine(token) && (endsLine(token) || is(token.next, "else while ;"))
        : endsLine(token) && (startsLine(token) || is(token.previous, ") else do"));
    if (!isPlaced || !is(token, "( ) [ ] ; : , . |") || (token.partner && is(token, "( )"))) return [];
    const mark: Mark = { kind: brace, token, indent: columnsOf(indentOf(text, token), 4), isFirst: startsLine(token) };
    const others = marks.filter((one) => one.token !== token);
    const at = others.findLastIndex((one) => one.token.index < token.index) + 1;
    return [
      {
        marks: () => others.toSpliced(at, 0, mark),
        cost: -0.5,
        fix: () => fix(1, `\`${token.text}\` should be \`${brace}\`.`, replace(token, brace)),
      },
    ];
  });
}

export function braceFixes(site: Site): BuildFix[] {
  let marks = marksOf(site);
  const surplus = sumBy(marks, ({ kind }) => (kind === "{" ? 1 : kind === "}" ? -1 : 0));
  if (surplus === 0 || Math.abs(surplus) > MAX_LOST || marks.length > MAX_MARKS) return [];
  const settled: BuildFix["splices"] = [];
  for (let left = Math.abs(surplus); ; left--) {
    const options =
      surplus > 0
        ? [...withClosingBrace(site, marks), ...without("{", marks), ...mistypedAs("}", site, marks)]
        : [...withOpeningBrace(site, marks), ...without("}", marks), ...mistypedAs("{", site, marks)];
    // Where the indentation says nothing, the last place disturbs least.
    const ranked = options
      .reverse()
      .map((option) => ({ option, cost: option.cost + misfit(option.marks()) }))
      .sort((a, b) => a.cost - b.cost);
    const [best] = ranked;
    if (!best) return [];
    if (left === 1) {
      return ranked.slice(0, MAX_OFFERED).map(({ option, cost }, rank) => {
        const { summary, splices } = option.fix();
        return fix(0.95 * Math.max(0.05, 0.5 ** (cost - best.cost)) * 0.85 ** rank, summary, ...settled, ...splices);
      });
    }
    settled.push(...best.option.fix().splices);
    marks = best.option.marks();
  }
}

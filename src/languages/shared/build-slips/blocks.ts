import { columnsOf } from "../../../support/text-position.ts";
import { indentOf, is, type Site, startsLine, type Token } from "./site.ts";

/** A brace, or the start of a statement that starts its line. `indent` is that of the statement that it belongs to. */
export interface Mark {
  kind: "{" | "}" | "statement";
  token: Token;
  indent: number;
  isFirst: boolean;
}

export const CONTROL = "if else for while do switch return";

export function marksOf({ text, tokens }: Site): Mark[] {
  const marks: Mark[] = [];
  let indent = 0;
  for (const token of tokens) {
    const { previous } = token;
    const isFirst = startsLine(token);
    const begins = !previous || previous.kind === "directive" || (is(previous, "; { }") && !is(token.inside, "("));
    const isBody = is(previous, ") else :") && is(token, `${CONTROL} {`);
    if (isFirst && (begins || isBody || is(token, "}"))) indent = columnsOf(indentOf(text, token), 4);
    if (token.text === "{" || token.text === "}") marks.push({ kind: token.text, token, indent, isFirst });
    else if (isFirst && begins && token.kind !== "directive" && !is(token, "case default public private")) {
      marks.push({ kind: "statement", token, indent, isFirst });
    }
  }
  return marks;
}

export function misfit(marks: readonly Mark[]): number {
  const open: { indent: number; inner?: number }[] = [{ indent: -1, inner: 0 }];
  let cost = 0;
  for (const { kind, indent, isFirst, token } of marks) {
    const block = open.at(-1) ?? { indent: -1 };
    if (kind === "{") open.push({ indent });
    else if (kind === "}") {
      if (open.length === 1) cost += 5;
      else if (open.pop()?.indent !== indent && isFirst) cost += 1;
    } else {
      block.inner ??= indent;
      cost += indent <= block.indent ? 1 : indent === block.inner ? 0 : 0.5;
      if (open.length === 1 && is(token, CONTROL)) cost += 3;
    }
  }
  return cost;
}

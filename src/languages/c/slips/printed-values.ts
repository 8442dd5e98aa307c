// A value that is printed and should not be, and one that the program has but does not print or read.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import {
  argumentsOf,
  calleeOf,
  enclosing,
  inserting,
  nameOf,
  part,
  statementsIn,
  within,
} from "../../../syntax/code.ts";
import { shown, suggest } from "../../../syntax/suggest.ts";
import { conversionsIn, lettersFor } from "./formats.ts";

const MAX_VARIABLES = 8;

export function surplusValues(call: CodeNode): Candidate[] {
  const conversions = conversionsIn(call).filter(({ reads }) => !reads);
  const values = argumentsOf(call);
  return (conversions.length > 1 ? conversions : []).flatMap(({ value, file, start, end }) => {
    const previous = value && values[values.indexOf(value) - 1];
    if (!value || !previous || within(value).some(({ role }) => /assignment|update|call/.test(role ?? ""))) return [];
    const changes = [
      { file, start, end, text: "" },
      { file, start: previous.end, end: value.end, text: "" },
    ];
    return [suggest(0.15, `${shown(value.text)} should not be printed here.`, changes)];
  });
}

/** The placeholder that prints a variable of this type as the number at the start of `expected` is written. */
function placeholderFor(type: string, expected: string): string | undefined {
  const letters = lettersFor(type, false);
  return letters?.endsWith("f")
    ? `%.${/\d\.(\d+)/.exec(expected)?.[1]?.length ?? 0}${letters}`
    : letters && `%${letters}`;
}

export function missingValues(code: Code, { wrongText }: SlipEvidence): Candidate[] {
  const places = new Map(wrongText.map((place) => [place.offset, place]));
  return [...places.values()].slice(0, 2).flatMap(({ call, offset, expected }) => {
    const [, lead = ""] = /^([A-Za-z (]{0,12})-?\d/.exec(expected) ?? [];
    const earlier = conversionsIn(call).filter(({ start }) => start < offset);
    const previous = argumentsOf(call)[earlier.length];
    if (!/^-?\d/.test(expected.slice(lead.length)) || calleeOf(call) !== "printf" || !previous) return [];
    const [, space = ""] = /\d( ?)(?![\d.])/.exec(expected) ?? [];
    return code
      .variablesAt(call)
      .slice(-MAX_VARIABLES)
      .flatMap(({ name, type, isNumber }) => {
        const placeholder = isNumber && placeholderFor(type, expected);
        const changes = [
          inserting(call, offset, lead + placeholder + space),
          inserting(call, previous.end, `, ${name}`),
        ];
        return placeholder
          ? [{ ...suggest(0.25, `${shown(name)} should be printed here.`, changes), learnt: lead }]
          : [];
      });
  });
}

export function missingInputAndOutput(code: Code, { failures }: SlipEvidence): Candidate[] {
  const main = code.withRole("function").find((node) => nameOf(node) === "main");
  const statements = statementsIn(part(main, "body"));
  const [first, last] = [statements.find(({ role }) => role !== "declaration"), statements.at(-1)];
  const [failure] = failures;
  if (!first || !last || !failure) return [];
  const own = code.variablesAt(last).filter(({ node, isNumber }) => isNumber && enclosing(node, "function") === main);
  const add = (likelihood: number, node: CodeNode, side: "before" | "after", text: string): Candidate =>
    suggest(likelihood, `${shown(text)} is missing.`, code.syntax.insert(code, { node, side }, text));
  const found: Candidate[] = [];
  if (!code.nodes.some((node) => code.isRead(node))) {
    for (let count = 1; count <= Math.min(own.length, 4); count++) {
      const read = own.slice(0, count);
      const format = read.map(({ type }) => `%${lettersFor(type, true) ?? "d"}`).join(" ");
      found.push(add(0.9, first, "before", `scanf("${format}", ${read.map(({ name }) => `&${name}`).join(", ")});`));
    }
  }
  const rest = failure.expected.slice(failure.actual.length);
  for (const { name, type } of /\d/.test(rest) ? own.slice(-MAX_VARIABLES) : []) {
    const placeholder = placeholderFor(type, rest);
    if (placeholder)
      found.push(add(0.3, last, last.role === "return" ? "before" : "after", `printf("${placeholder}\\n", ${name});`));
  }
  return found;
}

import { commonest } from "../../../../support/group.ts";
import type { StyleDefinition } from "../definitions.ts";
import type { StyleRemark, Subject } from "../rule.ts";

type Convention = "snake_case" | "camelCase" | "PascalCase" | "UPPER_CASE";

const PATTERNS: Record<Convention, RegExp> = {
  snake_case: /^[^A-Z]+$/,
  camelCase: /^_*[^A-Z_][^_]*$/,
  PascalCase: /^[A-Z][^_]*$/,
  UPPER_CASE: /^[^a-z]+$/,
};

function respell(name: string, convention: Convention): string {
  const words = name.match(/[A-Z]+\d*(?![a-z])|[A-Z]?[^A-Z_]+/g)?.map((word) => word.toLowerCase()) ?? [name];
  if (convention === "snake_case") return words.join("_");
  if (convention === "UPPER_CASE") return words.join("_").toUpperCase();
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return words.map((word, i) => (i === 0 && convention === "camelCase" ? word : capital(word))).join("");
}

/** The convention that most names follow. A name that fits several, such as `row`, has no say. */
function prevailing(definitions: StyleDefinition[], choices: Convention[]): Convention {
  const votes = [...new Set(definitions.map(({ name }) => name))]
    .map((name) => choices.filter((choice) => PATTERNS[choice].test(name)))
    .flatMap((fitting) => (fitting.length === 1 ? fitting : []));
  return commonest(votes) ?? "snake_case";
}

export function naming({ source, settings, course }: Subject): StyleRemark[] {
  const own = source.definitions.filter(({ name, at }) => !course.names.has(name) && !source.damage.lines.has(at.line));
  const ofKind = (...kinds: StyleDefinition["kind"][]): StyleDefinition[] =>
    own.filter(({ kind }) => kinds.includes(kind));
  const choose = (definitions: StyleDefinition[], choices: Convention[]): Convention =>
    settings.names === "consistent" ? prevailing(definitions, choices) : settings.names;
  const variables = choose(ofKind("variable", "parameter", "field"), ["snake_case", "camelCase"]);
  const named = ofKind("function").filter(({ name }) => name !== "main");
  const functions = choose(named, ["snake_case", "camelCase", "PascalCase"]);
  // Courses differ too much over types and function-like macros for one rule.
  const allowed: Partial<Record<StyleDefinition["kind"], Convention[]>> = {
    function: [functions],
    variable: [variables],
    parameter: [variables],
    field: [variables],
    const: ["UPPER_CASE", variables],
    constant: ["UPPER_CASE"],
  };

  const remarks = new Map<string, StyleRemark>();
  for (const { kind, name, at } of own) {
    const conventions = allowed[kind] ?? [];
    const [wanted] = conventions;
    if (!wanted || name === "main" || remarks.has(name)) continue;
    if (!conventions.some((convention) => PATTERNS[convention].test(name))) {
      const message = `the ${kind === "const" ? "constant" : kind} ${name} is not in ${wanted}`;
      remarks.set(name, { at, message, fix: `Rename it ${respell(name, wanted)}.` });
    } else if (kind === "function" && /^[A-Za-z]\d*$/.test(name)) {
      remarks.set(name, { at, message: `the name ${name} says nothing`, fix: "Name the function after what it does." });
    }
  }
  return [...remarks.values()];
}

import type { CToken } from "../../tokens.ts";
import type { Constants } from "../notation/spec.ts";
import type { Part } from "./outline.ts";
import type { SourceEdit } from "./sources.ts";

/** Edits that give the constants their values wherever this part sets them: by #define, in an enum or as a const. */
export function constantEdits({ kind, names, tokens }: Part, constants: Constants): SourceEdit[] {
  return names.flatMap((name) => {
    const text = Object.hasOwn(constants, name) ? constants[name] : undefined;
    if (text === undefined) return [];
    if (kind === "macro") return replacing(tokens.slice(1), `${name} ${text}`);
    const equals = tokens.findIndex((token, index) => token.text === "=" && tokens[index - 1]?.text === name);
    if (kind !== "declaration" || equals === -1) return [];
    const end = tokens.findIndex((token, index) => index > equals && ",;}".includes(token.text));
    return replacing(tokens.slice(equals + 1, end), text);
  });
}

/** Token by token, so that the comments and line breaks between them stay. */
function replacing(tokens: readonly CToken[], text: string): SourceEdit[] {
  return tokens.map(({ start, end }, index) => ({ start, end, text: index === 0 ? text : "" }));
}

/** Definitions for a file that has none of its own. Repeating a macro's definition exactly is allowed. */
export function constantDefinitions(parts: readonly Part[], constants: Constants): string[] {
  const declared = new Set(parts.flatMap(({ kind, names }) => (kind === "declaration" ? names : [])));
  return Object.entries(constants).flatMap(([name, value]) => (declared.has(name) ? [] : [`#define ${name} ${value}`]));
}

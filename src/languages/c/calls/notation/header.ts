import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { tokenize } from "../../tokens.ts";
import { Cursor } from "./cursor.ts";
import { acceptDeclaration, type TypeScope } from "./declarations.ts";

const TYPEDEF_WITH_FIELDS = /^typedef\s+(?:struct|union)\s*(\w*)\s*\{.*\}/s;

/** The directives, declarations and functions that are outside all braces. */
function statementsOf(source: string): string[] {
  const tokens = tokenize(source);
  const statements: string[] = [];
  let [first, depth, isFunction] = [0, 0, false];
  for (const [index, { kind, text, end }] of tokens.entries()) {
    // The braces of extern "C" hold ordinary declarations.
    const isLinkage = text === "{" && tokens[index - 1]?.kind === "string";
    if (text === "{" && !isLinkage && depth++ === 0) isFunction = tokens[index - 1]?.text === ")";
    if (text === "}") depth = Math.max(0, depth - 1);
    if (depth > 0 || !(kind === "directive" || text === ";" || isLinkage || (text === "}" && isFunction))) continue;
    statements.push(source.slice(tokens[first]?.start, end));
    first = index + 1;
  }
  return statements;
}

/** Takes what it can from a header, which may hold any C. A struct that it cannot read stays opaque. */
export function readHeader(source: string, scope: TypeScope): void {
  for (const [index, text] of statementsOf(source).entries()) {
    // Without its fields, a typedef still names the struct.
    const opaque = text.replace(TYPEDEF_WITH_FIELDS, (_, tag) => `typedef struct ${tag || `unnamed_${index}`} `);
    for (const form of [text, opaque]) {
      try {
        acceptDeclaration(new Cursor(form), scope);
        break;
      } catch (error) {
        if (!(error instanceof NotationError)) throw error;
      }
    }
  }
}

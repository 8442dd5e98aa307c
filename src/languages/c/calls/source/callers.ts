// The C that goes after the student's own, where static functions can be seen. Each tested function gets a caller
// with one signature, which is all that the driver knows. A function has the right signature if the call compiles
// cleanly, so `const`, `(*rows)[N]` and a `bool` result are all accepted.

import { resultType } from "../notation/call.ts";
import { codecTypes, spell } from "../notation/codec-types.ts";
import { type DataType, nameOf } from "../notation/data-types.ts";
import type { TypeScope } from "../notation/declarations.ts";
import { shapeOf } from "../notation/prototypes.ts";
import type { Constants, Parameter, Prototype } from "../notation/spec.ts";
import { CODEC_DECLARATIONS, codecsOf } from "./codecs.ts";

const SIGNATURE = "(void **stagemark_arguments, void *stagemark_result)";
const CALLER_FILE = "<call of ";

/** What comes before the callers. */
export const CALLERS_START: string =
  CODEC_DECLARATIONS +
  ["int-conversion", "incompatible-pointer-types"]
    .map((warning) => `#pragma GCC diagnostic error "-W${warning}"\n`)
    .join("");

/** `actual` is what the function is called in the edited source. */
export function callerOf(prototype: Prototype, actual: string, scope: TypeScope): string {
  const { constants } = scope;
  const { name, returns, parameters, result } = prototype;
  // Through a pointer, or the compiler would put its own abs or strlen in place of the student's.
  const pointer = `__typeof__(${actual}) *volatile stagemark_function = ${actual};`;
  const call = `stagemark_function(${parameters.map((parameter, i) => argument(parameter, i, constants)).join(", ")})`;
  const type = returns === "string" ? "const char *" : result ? spell(result) : resultType(prototype);
  // A result may point to const, which does not make it another type.
  const target = result?.kind === "pointer" ? `__typeof__(*(${type})0) const *` : type;
  const body = type
    ? `*(${target} *)stagemark_result = ${returns === "truth" ? `0 != 1 * ${call}` : call};`
    : `${call};`;
  const codecs = codecTypes(prototype, scope).length > 0 ? codecsOf(prototype, scope) : "";
  const caller = `void stagemark_call_${name}${SIGNATURE}`;
  return `#line 1 "${CALLER_FILE}${name}>"\n${codecs} ${caller}; ${caller} { (void)stagemark_arguments; (void)stagemark_result; ${pointer} ${body} }\n`;
}

function argument(parameter: Parameter, index: number, constants: Constants): string {
  const address = `stagemark_arguments[${index}]`;
  const { data } = parameter;
  if (data) return data.kind === "pointer" ? pointerArgument(data, address) : `*(${spell(data)} *)${address}`;
  if (parameter.dimensions.length === 0) return `*(${parameter.type} *)${address}`;
  const rows = shapeOf(parameter, constants).slice(1);
  return rows.includes(undefined)
    ? address
    : `(${parameter.type} (*)${rows.map((size) => `[${size}]`).join("")})${address}`;
}

/** C does not convert a char ** to a const char **, and either is right. */
function pointerArgument(type: DataType & { kind: "pointer" }, address: string): string {
  return nameOf(type) === "char **" ? address : `(${spell(type)})${address}`;
}

/** The driver's table, in the order of the prototypes, with a gap for each function that is not `available`. */
export function callerTable(prototypes: readonly Prototype[], available: readonly string[], scope: TypeScope): string {
  const declarations: string[] = [];
  const entries = prototypes.map((prototype) => {
    const { name } = prototype;
    if (!available.includes(name)) return "{0, 0, 0}";
    const codecs = codecTypes(prototype, scope).length > 0 ? `stagemark_codecs_${name}` : "0";
    declarations.push(`void stagemark_call_${name}${SIGNATURE};\n`);
    if (codecs !== "0") declarations.push(`extern const struct stagemark_codec ${codecs}[];\n`);
    return `{stagemark_call_${name}, ${codecs}, "${name}"}`;
  });
  const entry = `struct { void (*stagemark_call)${SIGNATURE}; const struct stagemark_codec *stagemark_codecs; const char *stagemark_name; }`;
  return `${declarations.join("")}const ${entry} stagemark_callers[] = {${entries.join(", ")}};\n`;
}

/** The function whose caller a compiler error is in. */
export function calledIn(file: string): string | undefined {
  return file.startsWith(CALLER_FILE) ? file.slice(CALLER_FILE.length, -1) : undefined;
}

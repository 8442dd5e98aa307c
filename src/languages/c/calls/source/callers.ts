// The C that goes after the student's own, where static functions can be seen. Each tested function gets a caller
// with one signature, which is all that the driver knows. A function has the right signature if the call compiles
// cleanly, so `const`, `(*rows)[N]` and a `bool` result are all accepted.
import { resultType } from "../notation/call.ts";
import { shapeOf } from "../notation/prototypes.ts";
import type { Constants, Parameter, Prototype } from "../notation/spec.ts";

const SIGNATURE = "(void **stagemark_arguments, void *stagemark_result)";
const CALLER_FILE = "<call of ";

export const STRICT_CALLS: string = ["int-conversion", "incompatible-pointer-types"]
  .map((warning) => `#pragma GCC diagnostic error "-W${warning}"\n`)
  .join("");

/** `actual` is what the function is called in the edited source. */
export function callerOf(prototype: Prototype, actual: string, constants: Constants): string {
  const { name, returns, parameters } = prototype;
  // Through a pointer, or the compiler would put its own abs or strlen in place of the student's.
  const pointer = `__typeof__(${actual}) *volatile stagemark_function = ${actual};`;
  const call = `stagemark_function(${parameters.map((parameter, i) => argument(parameter, i, constants)).join(", ")})`;
  const type = returns === "string" ? "const char *" : resultType(prototype);
  const body = type ? `*(${type} *)stagemark_result = ${returns === "truth" ? `0 != 1 * ${call}` : call};` : `${call};`;
  const caller = `void stagemark_call_${name}${SIGNATURE}`;
  return `#line 1 "${CALLER_FILE}${name}>"\n${caller}; ${caller} { (void)stagemark_arguments; (void)stagemark_result; ${pointer} ${body} }\n`;
}

function argument(parameter: Parameter, index: number, constants: Constants): string {
  const address = `stagemark_arguments[${index}]`;
  if (parameter.dimensions.length === 0) return `*(${parameter.type} *)${address}`;
  const rows = shapeOf(parameter, constants).slice(1);
  return rows.includes(undefined)
    ? address
    : `(${parameter.type} (*)${rows.map((size) => `[${size}]`).join("")})${address}`;
}

/** The driver's table, in the order of the prototypes, with a gap for each function that is not `available`. */
export function callerTable(prototypes: readonly Prototype[], available: readonly string[]): string {
  const declarations = available.map((name) => `void stagemark_call_${name}${SIGNATURE};\n`);
  const entries = prototypes.map(({ name }) => (available.includes(name) ? `stagemark_call_${name}` : "0"));
  return `${declarations.join("")}void (*const stagemark_callers[])${SIGNATURE} = {${entries.join(", ")}};\n`;
}

/** The function whose caller a compiler error is in. */
export function calledIn(file: string): string | undefined {
  return file.startsWith(CALLER_FILE) ? file.slice(CALLER_FILE.length, -1) : undefined;
}

import type { Syntax } from "../../../model/code.ts";

/** For every language that took its operators from C. */
export const C_OPERATORS: Pick<Syntax, "operators" | "and" | "or"> = {
  operators: [
    ["<", "<=", ">", ">=", "==", "!="],
    ["+", "-", "*", "/", "%"],
    ["&&", "||"],
    ["++", "--"],
    ["=", "+=", "-=", "*=", "/="],
  ],
  and: "&&",
  or: "||",
};

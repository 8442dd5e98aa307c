// What one mention of a variable does to it.
import { BEFORE_VALUE } from "./declarations.ts";
import { after, inBrackets, type Names, type TokenisedSource } from "./source.ts";

export interface Use {
  /** "shares" hands over its address, so that it may be set out of sight. */
  does: "reads" | "sets" | "shares" | "nothing";
  /** The index after its last subscript or field. */
  end: number;
  fields: string[];
  /** As they are written. */
  subscripts: string[];
}

export function useAt(source: TokenisedSource, at: number, dimensions: number, names: Names): Use {
  const { words } = source;
  const [fields, subscripts]: [string[], string[]] = [[], []];
  let end = at + 1;
  for (;;) {
    if (words[end] === "[" && (subscripts.length < dimensions || fields.length > 0)) {
      subscripts.push(inBrackets(source, end));
      end = after(source, end);
    } else if (words[end] === ".") {
      fields.push(words[end + 1] ?? "");
      end += 2;
    } else break;
  }
  if (
    subscripts.length < dimensions ||
    (fields.length > 0 && (words[end] === "(" || names.bitFields.has(words[end - 1] ?? "")))
  )
    return { does: "shares", end, fields: [], subscripts: [] };
  return { does: effectOf(source, at, end, names), end, fields, subscripts };
}

function effectOf(source: TokenisedSource, start: number, end: number, names: Names): Use["does"] {
  const { tokens, words } = source;
  const endsValue = (index: number): boolean =>
    words[index] === "]" || (tokens[index]?.kind !== "symbol" && !BEFORE_VALUE.test(words[index] ?? ""));
  let [left, right] = [start - 1, end];
  for (; words[left] === "(" && words[right] === ")" && !endsValue(left - 1); left--) right++;
  const [before, next] = [words[left], words[right]];
  if (
    before === "sizeof" ||
    (before === "*" && words[left - 1] === "sizeof") ||
    (before === ")" && words[left - 1] === "void")
  )
    return "nothing";
  if (next === "->" || next === "[" || before === "*") return "reads";
  if (next === "=") return "sets";
  if (before === "&" && !endsValue(left - 1)) return "shares";
  return names.isCpp && mayBeReference(source, left, right, names) ? "shares" : "reads";
}

function mayBeReference(source: TokenisedSource, left: number, right: number, { byValue }: Names): boolean {
  const { words, partner } = source;
  const [before = "", next = ""] = [words[left], words[right]];
  if (before === ">>" || before === "?" || (before === ":" && /^[),]$/.test(next))) return true;
  if (before === "=") return words[left - 2] === "&";
  if (!/^[({,]$/.test(before) || !/^[)},]$/.test(next)) return false;
  let opener = left;
  while (opener > 0 && (partner[opener] ?? 0) <= opener) opener = (partner[opener] ?? opener) - 1;
  const callee = words[opener - 1] ?? "";
  return !byValue.has(callee) && !/^(if|while|switch)$/.test(callee);
}

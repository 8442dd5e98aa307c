import type { Node } from "../../../../model/syntax.ts";
import type { StyleRemark, Subject } from "../rule.ts";

/** What lies between two tokens. A line break or a comment suits any rule. */
type Gap = "none" | "space" | "free";

type Advice = Omit<StyleRemark, "at">;

const OPERATIONS = new Set([
  "binary_expression",
  "assignment_expression",
  "conditional_expression",
  "init_declarator",
  "initializer_pair",
  "enumerator",
]);
const KEYWORDS = new Set(["if", "for", "while", "switch", "do", "else"]);
const TIGHTNESS: Record<string, number> = { "*": 2, "/": 2, "%": 2, "+": 1, "-": 1 };

function gapBetween(left: Node | undefined, right: Node | undefined): Gap {
  if (!left || !right || left.endLine !== right.line || left.type === "comment" || right.type === "comment") {
    return "free";
  }
  return left.end === right.start ? "none" : "space";
}

/** Arithmetic may be closed up in a subscript, `a[i+1]`, and to show precedence, `2*x + 1`. */
function mayCloseUp(operator: Node): boolean {
  const tightness = TIGHTNESS[operator.type];
  if (tightness === undefined) return false;
  for (let outer = operator.parent?.parent, depth = 0; outer && depth < 4; outer = outer.parent, depth++) {
    if (outer.type === "subscript_expression" || outer.type === "array_declarator") return true;
    if (outer.type !== "binary_expression") return false;
    const [left, other] = outer.children;
    if ((TIGHTNESS[other?.type ?? ""] ?? tightness) < tightness) return gapBetween(left, other) !== "none";
  }
  return false;
}

/** Without the headers, `(size_t)-1` and `(handle)*p` cannot be told from arithmetic. */
function mayFollowCast(operator: Node): boolean {
  const left = operator.parent?.children[0];
  const isLoneName = left?.type === "parenthesized_expression" && left.children[1]?.type === "identifier";
  return isLoneName && "-+*&".includes(operator.type);
}

function adviceOn(token: Node, before: Node | undefined, after: Node | undefined): Advice | undefined {
  const { type, parent } = token;
  const [left, right] = [gapBetween(before, token), gapBetween(token, after)];
  const isOperator = token.field === "operator" || type === "=" || type === "?" || type === ":";
  if (isOperator && OPERATIONS.has(parent?.type ?? "") && (left === "none" || right === "none")) {
    if (mayFollowCast(token) || (left === right && mayCloseUp(token))) return undefined;
    const side = left === right ? "around" : left === "none" ? "before" : "after";
    return { message: `no space ${side} "${type}"`, fix: `Put a space on each side of "${type}".` };
  }
  if (type === "," || type === ";") {
    const isWholeStatement = parent?.from === token.from;
    if (left === "space" && !isWholeStatement && before?.type !== ";" && before?.type !== "(") {
      return { message: `a space before "${type}"`, fix: "Remove the space." };
    }
    if (right === "none" && ![";", ")", "}"].includes(after?.type ?? "")) {
      return { message: `no space after "${type}"`, fix: `Put a space after "${type}".` };
    }
  }
  if (KEYWORDS.has(type) && (left === "none" || right === "none")) {
    const side = right === "none" ? "after" : "before";
    return { message: `no space ${side} "${type}"`, fix: `Put a space ${side} "${type}".` };
  }
  if (type === "{" && left === "none" && parent?.type !== "initializer_list" && !KEYWORDS.has(before?.type ?? "")) {
    return before?.type === "(" ? undefined : { message: 'no space before "{"', fix: 'Put a space before "{".' };
  }
  const isAttached = parent?.type === "field_expression" || parent?.type === "update_expression";
  if (isOperator && isAttached) {
    const spaced = (token.from > parent.from && left === "space") || (token.to < parent.to && right === "space");
    if (spaced) return { message: `a space beside "${type}"`, fix: "Remove the space." };
  }
  return undefined;
}

interface Habit {
  where: string;
  gapAt(token: Node, before: Node | undefined, after: Node | undefined): Gap;
}

/** Spaces that some layouts always have and others never do. Only the file's less common way is reported. */
const HABITS: Habit[] = [
  {
    where: "inside this bracket",
    gapAt(token: Node, before: Node | undefined, after: Node | undefined): Gap {
      if (token.type === "(" && after?.type !== ")" && after?.type !== ";") return gapBetween(token, after);
      if (token.type === ")" && before?.type !== "(" && before?.type !== ";") return gapBetween(before, token);
      return "free";
    },
  },
  {
    where: "between the function's name and its bracket",
    gapAt(token: Node, before: Node | undefined): Gap {
      const opensList = token.type === "(" && /^(argument|parameter)_list$/.test(token.parent?.type ?? "");
      return opensList && before?.type === "identifier" ? gapBetween(before, token) : "free";
    },
  },
];

export function spacing({ source, isVerbatim }: Subject): StyleRemark[] {
  const { tokens, damage } = source;
  const skipped = source.lines.map((_, line) => isVerbatim(line) || damage.lines.has(line));
  const own = tokens.filter((token) => !skipped[token.line]);
  const remarks: StyleRemark[] = [];
  for (const token of own) {
    const advice = adviceOn(token, tokens[token.from - 1], tokens[token.to]);
    if (advice) remarks.push({ at: token, ...advice });
  }
  const brackets = own.filter(
    ({ type, parent }) => (type === "(" || type === ")") && parent?.type !== "preproc_params",
  );
  for (const { where, gapAt } of HABITS) {
    const gaps = brackets.map((token) => gapAt(token, tokens[token.from - 1], tokens[token.to]));
    const [spaced, closed] = [
      brackets.filter((_, i) => gaps[i] === "space"),
      brackets.filter((_, i) => gaps[i] === "none"),
    ];
    const usuallySpaced = spaced.length > closed.length;
    const message = `${usuallySpaced ? "no" : "a"} space ${where}, unlike the rest of the file`;
    const fix = usuallySpaced ? "Add a space." : "Remove the space.";
    for (const at of usuallySpaced ? closed : spaced) remarks.push({ at, message, fix });
  }
  return remarks;
}

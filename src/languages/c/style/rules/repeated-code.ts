// A function's code is cut into steps: simple statements, and the heads of ifs and loops. A repeat is a run of steps
// that came before. The more that its two copies may differ, the longer and more varied it has to be, since tables
// of cases and lists of assignments look alike in any program.

import type { Node } from "../../../../model/syntax.ts";
import { sumBy } from "../../../../support/sum.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { textOf } from "../source.ts";

interface Step {
  tokens: Node[];
  /** Bare declarations and jumps must match, but do not make a repeat longer. */
  counts: boolean;
}

interface Likeness {
  says: string;
  extraSteps: number;
  /** The share of the least length that must be steps of different shapes. */
  variety: number;
  hides(token: Node, text: string): boolean;
}

const isVariable = (token: Node, text: string): boolean =>
  token.type === "identifier" && token.field !== "function" && /[a-z]/.test(text);
const isValue = (token: Node): boolean =>
  token.type.endsWith("_literal") || (token.type === "identifier" && token.field !== "function");

const LIKENESSES: Likeness[] = [
  { says: "", extraSteps: 0, variety: 0, hides: (): boolean => false },
  { says: " with other variables", extraSteps: 1, variety: 0.65, hides: isVariable },
  { says: " with other values", extraSteps: 3, variety: 0.75, hides: isValue },
];

const MIN_TOKENS_A_STEP = 7;
/** Earlier places tried for each step, which keeps very repetitive files quick. */
const MAX_CANDIDATES = 30;
const OPENERS = new Set(["expression_statement", "declaration", "case_statement", "else_clause"]);

function stepsOf({ source, isStarter }: Subject, body: Node): (Step | undefined)[] {
  const steps: (Step | undefined)[] = [];
  let step: Step | undefined;
  for (const token of source.tokens.slice(body.from, body.to)) {
    const isBrace = (token.type === "{" || token.type === "}") && token.parent?.type === "compound_statement";
    if (token.type === "comment" || isBrace) continue;
    let opens = false;
    for (let node = token.parent; node?.from === token.from && !opens; node = node.parent) {
      opens = (OPENERS.has(node.type) || node.type.endsWith("_statement")) && node.field !== "initializer";
    }
    if (opens || !step) {
      step = { tokens: [], counts: false };
      steps.push(isStarter(token.line) ? undefined : step);
    }
    step.tokens.push(token);
    step.counts ||= token.type === "(" || token.type === "=" || token.field === "operator";
  }
  // No repeat runs on from one function into the next.
  return [...steps, undefined];
}

export function repeatedCode(subject: Subject): StyleRemark[] {
  const { source, settings } = subject;
  const steps = source.functions.flatMap(({ node }) =>
    source.damage.soundLines[node.line] ? stepsOf(subject, node.children.at(-1) ?? node) : [],
  );
  const reported = new Set<number>();
  const remarks: StyleRemark[] = [];
  for (const { says, extraSteps, variety, hides } of LIKENESSES) {
    const least = settings.minRepeatedStatements + extraSteps;
    const shapeOf = ({ tokens }: Step): string => {
      let shape = "";
      for (const token of tokens) {
        const text = textOf(source, token);
        shape += hides(token, text) ? "$ " : `${text} `;
      }
      return shape;
    };
    const shapes = steps.map((step, i) => (step && !reported.has(i) ? shapeOf(step) : undefined));
    const lengthOfMatch = (earlier: number, later: number): number => {
      let length = 0;
      while (earlier + length < later && shapes[later + length] && shapes[earlier + length] === shapes[later + length])
        length++;
      return length;
    };

    const seen = new Map<string, number[]>();
    for (let at = 0; at < steps.length; at++) {
      const shape = shapes[at];
      if (shape === undefined) continue;
      const candidates = seen.get(shape) ?? [];
      const lengths = candidates.map((earlier) => lengthOfMatch(earlier, at));
      const length = Math.max(0, ...lengths);
      if (candidates.length < MAX_CANDIDATES) seen.set(shape, [...candidates, at]);
      if (length < least) continue;

      const counted = steps.slice(at, at + length).flatMap((step) => (step?.counts ? step : []));
      const size = sumBy(counted, (step) => step.tokens.length);
      if (counted.length < least || size < least * MIN_TOKENS_A_STEP) continue;
      if (new Set(counted.map(shapeOf)).size < least * variety) continue;

      const linesFrom = (start: number): string =>
        `lines ${(steps[start]?.tokens[0]?.line ?? 0) + 1}-${(steps[start + length - 1]?.tokens.at(-1)?.line ?? 0) + 1}`;
      const [first] = steps[at]?.tokens ?? [];
      const message = `${linesFrom(at)} repeat ${linesFrom(candidates[lengths.indexOf(length)] ?? 0)}${says}`;
      if (first) remarks.push({ at: first, message, fix: "Write the code once, in a function or a loop." });
      for (let i = 0; i < length; i++) reported.add(at + i);
      at += length - 1;
    }
  }
  return remarks;
}

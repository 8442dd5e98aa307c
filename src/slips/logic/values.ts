// The wrong constant, the wrong variable, and a value that is out by one.

import type { Code, CodeNode } from "../../model/code.ts";
import type { Candidate } from "../../model/correction.ts";
import type { SlipEvidence } from "../../model/slip-language.ts";
import { argumentsOf, closest, isStatement, part, replacing, within } from "../../syntax/code.ts";
import {
  bare,
  bracketed,
  isArithmetic,
  isComparison,
  operandsOf,
  operatorOf,
  shown,
  suggest,
  swap,
} from "../../syntax/suggest.ts";
import { firstMismatch } from "../text/align.ts";

/** What a program's constants might be mistaken for. */
export interface KnownConstants {
  numbers: string[];
  characters: string[];
  /** Amounts by which the first wrong value is out in more than one test. */
  offsets: number[];
}

const MAX_ALTERNATIVES = 8;
/** Units of counting, time and angle, and the gap between the cases of a letter. */
const ROUND_NUMBERS = [2, 10, 100, 1000, 24, 32, 60, 180, 360, 3600];
const BOUNDS = ["'a'", "'z'", "'A'", "'Z'", "'0'", "'9'", "' '", "'\\n'", "'\\0'"];

function offsetOf({ actual, expected }: SlipEvidence["failures"][number]): number {
  const [at, expectedAt] = firstMismatch(actual, expected);
  const back = /-?[\d.]*$/.exec(actual.slice(Math.max(0, at - 20), at))?.[0].length ?? 0;
  const offset = Number.parseFloat(expected.slice(expectedAt - back)) - Number.parseFloat(actual.slice(at - back));
  return Number.isNaN(offset) ? expected.charCodeAt(expectedAt) - actual.charCodeAt(at) : offset;
}

export function constantsOf(code: Code, failures: SlipEvidence["failures"]): KnownConstants {
  const written = (role: "number" | "character"): string[] => [...new Set(code.withRole(role).map(({ text }) => text))];
  const offsets = failures.slice(0, 12).map(offsetOf);
  const repeated = offsets.filter((offset, index) => Number.isInteger(offset) && offsets.indexOf(offset) < index);
  return {
    numbers: written("number").slice(0, MAX_ALTERNATIVES),
    characters: [...new Set([...written("character").slice(0, MAX_ALTERNATIVES), ...BOUNDS])],
    offsets: [...new Set(repeated)].filter((offset) => Math.abs(offset) > 1).slice(0, 2),
  };
}

/** Other numbers that one might have been meant for, each with its likelihood. */
export function otherNumbers(text: string, { numbers, offsets }: KnownConstants): [string, number][] {
  const value = Number(text.replace(/(?<=[\d.])[fFlLuU]+$/, ""));
  if (Number.isNaN(value)) return [];
  const isPi = Math.abs(value - Math.PI) < 0.01;
  const options: [number | string, number][] = [
    [value + 1, value === 0 ? 0.6 : 0.4],
    [value - 1, value === 1 ? 0.6 : value === 0 ? 0.2 : 0.4],
    [0, 0.15],
    [1, 0.15],
    [-value, 0.08],
    [value * 10, value >= 10 ? 0.2 : 0.03],
    [value % 10 === 0 ? value / 10 : value + 2, 0.1],
    ...offsets.flatMap((offset): [number, number][] => [
      [value + offset, 0.3],
      [value - offset, 0.15],
    ]),
    ...numbers.map((other): [string, number] => [other, 0.07]),
    ...(value > 2 ? ROUND_NUMBERS : []).map((other): [number, number] => [other, 0.08]),
    ...(isPi ? [3, 4, 5, 6, 15].map((digits) => Number(Math.PI.toPrecision(digits))) : []).map(
      (other): [number, number] => [other, 0.5],
    ),
  ];
  return options
    .filter(([other]) => Number(other) !== value)
    .map(([other, likelihood]) => [typeof other === "string" ? other : `${Number(other.toPrecision(15))}`, likelihood]);
}

function isTarget(node: CodeNode): boolean {
  return node.parent?.role === "update" || (node.parent?.role === "assignment" && node.field === "left");
}

/** Whether it is a whole bound, index, argument, result or new value, which might be out by one. */
function offByOneLikelihood(code: Code, node: CodeNode): number {
  const { parent, role } = node;
  const variable = role === "name" ? code.variableOf(node) : undefined;
  const isValue = role === "name" ? variable?.isNumber : isArithmetic(node) || role === "call" || role === "subscript";
  if (!isValue || !parent || isTarget(node) || code.isRead(node)) return 0;
  if (isComparison(parent))
    return node === operandsOf(parent)[1] ? (closest(node, isStatement)?.role === "loop" ? 0.35 : 0.2) : 0.04;
  if (parent.role === "subscript") return node === parent.children[0] ? 0 : 0.25;
  if (node.field === "right" && parent.role === "assignment") return 0.2;
  if (node.field === "value" || parent.role === "return" || parent.field === "arguments") return 0.2;
  return isArithmetic(parent) && role === "name" ? 0.07 : 0;
}

function otherVariables(code: Code, node: CodeNode): Candidate[] {
  const variable = code.variableOf(node);
  if (!variable || variable.node === node || node.field === "function") return [];
  const alike = code
    .variablesAt(node)
    .filter(({ type, isNumber }) => type === variable.type || (isNumber && variable.isNumber))
    .filter(
      ({ name, isConstant }) =>
        name !== node.text && !(isConstant && (isTarget(node) || node.parent?.text.startsWith("&"))),
    )
    .sort((a, b) => Math.abs(a.node.start - variable.node.start) - Math.abs(b.node.start - variable.node.start))
    .slice(0, MAX_ALTERNATIVES);
  const share = 0.45 / Math.sqrt(alike.length + 1) / (isTarget(node) ? 2 : 1);
  const found = alike.map(({ name, type }) => swap(node, name, type === variable.type ? share : share / 2));
  const isPlain = variable.isNumber && !isTarget(node) && !node.parent?.text.startsWith("&");
  return isPlain ? [...found, swap(node, "0", 0.05), swap(node, "1", 0.05)] : found;
}

function swappedArguments(call: CodeNode): Candidate[] {
  const values = argumentsOf(call).filter(({ role }) => role !== "string");
  return values.slice(0, 5).flatMap((first, index) =>
    values.slice(index + 1, index + 3).map((second) => {
      const summary = `${shown(first.text)} and ${shown(second.text)} should change places.`;
      return suggest(0.2, summary, [replacing(first, second.text), replacing(second, first.text)]);
    }),
  );
}

/** A condition that leaves out a case: one more comparison of a character, or of the same things the other way. */
function widenedConditions(code: Code, node: CodeNode, { characters }: KnownConstants): Candidate[] {
  const [left, right] = operandsOf(node);
  const operator = operatorOf(node)?.text ?? "";
  if (!isComparison(node) || !left || !right || !/^[=!]=$/.test(operator)) return [];
  const subject = bare(left).role === "assignment" ? part(bare(left), "left") : left;
  if (!subject || within(subject).some(({ role }) => role === "call" || role === "update")) return [];
  const joiner = operator === "==" ? code.syntax.or : code.syntax.and;
  const others = right.role === "character" || right.text === "EOF" ? characters : [];
  return others
    .filter((other) => other !== right.text)
    .map((other) =>
      swap(node, `(${node.text} ${joiner} ${subject.text} ${operator} ${other})`, /\\|' '/.test(other) ? 0.2 : 0.04),
    );
}

export function valueCandidates(code: Code, node: CodeNode, constants: KnownConstants): Candidate[] {
  const found = [...widenedConditions(code, node, constants)];
  if (node.role === "number") {
    const signed = (text: string): string => (text.startsWith("-") && isArithmetic(node.parent) ? `(${text})` : text);
    found.push(...otherNumbers(node.text, constants).map(([text, likelihood]) => swap(node, signed(text), likelihood)));
    const variables = code.variablesAt(node).filter(({ isNumber }) => isNumber);
    found.push(
      ...variables.slice(-MAX_ALTERNATIVES).map(({ name }) => swap(node, name, 0.25 / (variables.length + 1) ** 0.6)),
    );
  }
  if (node.role === "character" && !code.isPrint(node.parent?.parent ?? node)) {
    found.push(...constants.characters.filter((text) => text !== node.text).map((text) => swap(node, text, 0.1)));
  }
  if (node.role === "name") found.push(...otherVariables(code, node));
  if (node.role === "call") found.push(...swappedArguments(node));
  const likelihood = offByOneLikelihood(code, node);
  if (likelihood > 0) {
    const enclosed = (text: string): string => (isArithmetic(node.parent) ? `(${text})` : text);
    found.push(
      swap(node, enclosed(`${node.text} - 1`), likelihood),
      swap(node, enclosed(`${node.text} + 1`), likelihood),
    );
    if (node.parent?.role !== "subscript" && !isArithmetic(node.parent)) {
      found.push(swap(node, code.syntax.absolute(node.text), 0.08), swap(node, `-${bracketed(node)}`, 0.03));
      found.push(swap(node, `${bracketed(node)} / 2`, 0.03), swap(node, `2 * ${bracketed(node)}`, 0.03));
      for (const offset of isComparison(node.parent) ? [] : constants.offsets) {
        found.push(swap(node, `${node.text} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`, 0.1));
      }
    }
  }
  return found;
}

// Variables of the wrong type or size, first values, and division that drops its fraction.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import { oncePer } from "../../../support/once.ts";
import { closest, holds, inserting, part, replacing, within } from "../../../syntax/code.ts";
import { bare, bracketed, operandsOf, operatorOf, shown, suggest, swap } from "../../../syntax/suggest.ts";
import { conversionsIn, lettersFor, type Placeholder, withLetters } from "./formats.ts";
import { isFloating, typeOf } from "./variables.ts";

const OTHER_TYPES: Record<string, [string, number][]> = {
  int: [
    ["long long", 0.2],
    ["double", 0.15],
    ["float", 0.1],
  ],
  long: [["double", 0.05]],
  float: [
    ["double", 0.4],
    ["int", 0.1],
  ],
  double: [
    ["float", 0.25],
    ["int", 0.05],
  ],
  char: [["int", 0.1]],
};

const isRecord = (type = ""): boolean => /^struct \w+$/.test(type);

function needsWhole(node: CodeNode): boolean {
  const isWholeOperation = /^(%=?|[&|^]|<<|>>)$/.test(operatorOf(node)?.text ?? "");
  return (
    isWholeOperation ||
    node.field === "index" ||
    node.field === "size" ||
    (node.field === "condition" && node.parent?.role === "switch")
  );
}

/** Whether a candidate plainly puts a fraction or a struct where C allows none. Leaving it out saves compiling the rest again. */
export function mixesTypes(code: Code, { changes }: Candidate): boolean {
  return changes.some((change) => {
    const node = code.nodeAt(change);
    if (!node || change.text.includes(";")) return false;
    const typeOfText = code.variablesAt(node).find(({ name }) => name === change.text)?.type;
    const [old, isSum] = [typeOf(code, node), change.text.includes(node.text) && change.text !== node.text];
    if (isRecord(old) ? isSum || (typeOfText !== undefined && typeOfText !== old) : isRecord(typeOfText)) return true;
    const remainder =
      change.text === "%" ? node.parent : / % /.test(change.text) && node.role === "binary" ? node : undefined;
    if (remainder && isFloating(typeOf(code, remainder))) return true;
    const isFraction = /\d\.\d|\(double\)/.test(change.text) || isFloating(typeOfText);
    return (isFraction && closest(node.parent, needsWhole) !== undefined) || (isFraction && node.field === "index");
  });
}

/** The variables, by their declared names, that are used where C allows no fraction. */
const mustBeWhole = oncePer((code: Code): Set<CodeNode | undefined> => {
  const uses = code.withRole("name").filter((use) => closest(use, needsWhole));
  return new Set(uses.map((use) => code.variableOf(use)?.node));
});

/** Each placeholder for a number, with the declared names of the variables whose type decides it. */
const numberPlaceholders = oncePer((code: Code): { conversion: Placeholder; declared: CodeNode[] }[] => {
  const conversions = code.withRole("call").flatMap(conversionsIn);
  return conversions.flatMap((conversion) => {
    const { text, value } = conversion;
    if (!value || !/[dif]$/.test(text)) return [];
    const isWhole = (use: CodeNode): boolean =>
      !closest(use, (outer) => outer.field === "index" || (outer.role === "call" && holds(value, outer)));
    const uses = within(value).filter((use) => use.role === "name" && isWhole(use));
    return { conversion, declared: uses.map((use) => code.variableOf(use)?.node ?? use) };
  });
});

/** The placeholders must change with the variables that they print or read. */
function reformatted(code: Code, names: readonly CodeNode[], type: string): TextChange[] {
  return numberPlaceholders(code)
    .filter(({ declared }) => declared.some((name) => names.includes(name)))
    .map(({ conversion }) => withLetters(conversion, lettersFor(type, conversion.reads) ?? "d"));
}

export function declarationCandidates(code: Code, declaration: CodeNode): Candidate[] {
  const type = part(declaration, "type");
  const variables = code.variables.filter(({ node }) => holds(declaration, node));
  const declarators = declaration.children.filter(({ field }) => field === "declarator");
  if (!type || variables.length === 0 || variables.length !== declarators.length) return [];
  const found: Candidate[] = [];
  for (const [other, likelihood] of OTHER_TYPES[type.text] ?? []) {
    const fits = ({ node }: { node: CodeNode }): boolean => !isFloating(other) || !mustBeWhole(code).has(node);
    const formats = (names: CodeNode[]): TextChange[] => (type.text === "char" ? [] : reformatted(code, names, other));
    const changes = [replacing(type, other), ...formats(variables.map(({ node }) => node))];
    if (variables.every(fits))
      found.push(suggest(likelihood, `${shown(type.text)} should be ${shown(other)}.`, changes));
    if (declarators.length === 1 || declaration.field === "initializer" || declaration.text.includes("\n")) continue;
    for (const [index, { name, node }] of variables.entries()) {
      if (!fits({ node })) continue;
      const split = declarators.map(({ text }, at) => `${at === index ? other : type.text} ${text};`).join(" ");
      found.push(
        suggest(likelihood / 3, `${shown(name)} should be a ${shown(other)}.`, [
          replacing(declaration, split),
          ...formats([node]),
        ]),
      );
    }
  }
  for (const [index, { name, node, isNumber }] of variables.entries()) {
    const declarator = declarators[index] as CodeNode;
    const size = part(declarator, "size");
    if (size)
      found.push(swap(size, size.role === "number" ? `${Number(size.text) * 10 + 100}` : `${size.text} + 1`, 0.15));
    // Variables that are not given a first value start at zero.
    if (isNumber && declarator === node) {
      found.push(suggest(0.2, `${shown(name)} should start at 1.`, [inserting(node, node.end, " = 1")]));
    }
    // A value that is worked out, or an array that is sized, before what it depends on has been read.
    const value = declarator.type === "init_declarator" && isNumber ? part(declarator, "value") : undefined;
    const isEarly = value ? /[a-z]/i.test(value.text) : size && code.variableOf(size)?.isConstant === false;
    const reads = code.points.filter(
      (point) =>
        point.side === "before" && point.node.parent === declaration.parent && point.node.start > declaration.end,
    );
    const after = reads.find((_, at) => /scanf/.test(reads[at - 1]?.node.text ?? ""));
    if (isEarly && value && after) {
      const changes = [replacing(value, "0"), ...code.syntax.insert(code, after, `${name} = ${value.text};`)];
      found.push(suggest(0.6, `${shown(name)} is worked out before the input has been read.`, changes));
    }
    if (isEarly && size) found.push(swap(size, "1000", 0.6));
  }
  return found;
}

export function divisionCandidates(code: Code, node: CodeNode): Candidate[] {
  const [left, right] = operandsOf(node);
  const operator = operatorOf(node)?.text;
  if (node.role !== "binary" || !left || !right) return [];
  if (operator === "^" && bare(right).text === "2")
    return [swap(node, `(${bracketed(left)} * ${bracketed(left)})`, 0.8)];
  if (isFloating(typeOf(code, node))) return operator === "/" ? [swap(node, `(int)(${node.text})`, 0.05)] : [];
  if (operator === "*") return [swap(left, `(long long)${bracketed(left)}`, 0.04)];
  if (operator !== "/") return [];
  const hasFractions = code.variables.some(({ type }) => isFloating(type));
  const cast =
    right.role === "number" ? swap(right, `${right.text}.0`, 0.7) : swap(left, `(double)${bracketed(left)}`, 0.7);
  return [{ ...cast, mistake: "whole division", likelihood: hasFractions ? 0.7 : 0.05 }];
}

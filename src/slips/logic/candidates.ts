// Every change of logic that is worth trying on a program, weighted by how suspect its place is.
import type { Code, CodeNode, Point } from "../../model/code.ts";
import type { Candidate, TextChange } from "../../model/correction.ts";
import { groupBy, groupsOf } from "../../support/group.ts";
import { sumBy } from "../../support/sum.ts";
import { applyChanges, inOrder } from "../../syntax/changes.ts";
import { closest, enclosing } from "../../syntax/code.ts";
import { isComparison, operandsOf } from "../../syntax/suggest.ts";
import type { Observation } from "../observe.ts";
import { operatorCandidates } from "./operators.ts";
import { missingStatements, statementCandidates } from "./statements.ts";
import { constantsOf, valueCandidates } from "./values.ts";

/** In a long program, only the most suspect places are looked at. */
const MAX_POINTS = 120;
const MAX_REPEATS = 6;
const MAX_PAIRED = 24;

/** The same change in every place where it can be made, and in every such place on one line. */
function repeated(seen: Observation, candidates: readonly Candidate[]): Candidate[] {
  const lineOf = ({ changes: [change] }: Candidate): unknown => change && seen.code.nodeAt(change)?.line;
  const single = candidates.filter(
    ({ mistake, changes }) => mistake && !mistake.startsWith("+") && changes.length === 1,
  );
  return groupsOf(single, ({ mistake }) => mistake)
    .flatMap((same) => (same.length > 1 ? [same, ...groupsOf(same, lineOf)] : []))
    .filter(({ length }) => length > 1 && length <= MAX_REPEATS)
    .map((same) => ({
      ...same[0],
      changes: same.flatMap(({ changes }) => changes),
      likelihood: 0.5 * Math.min(...same.map(({ likelihood }) => likelihood)),
    }));
}

/** Keeps the likeliest of those that give the same source, and none whose changes overlap. */
function distinct({ code }: Observation, candidates: readonly Candidate[]): Candidate[] {
  const keys = new Set<string>();
  return candidates
    .toSorted((a, b) => b.likelihood - a.likelihood)
    .filter((candidate) => {
      const changes = inOrder(candidate.changes);
      const [first] = changes;
      if (!first || changes.some((change, index) => change.start < (changes[index - 1]?.end ?? 0))) return false;
      const text = code.textOf(first.file);
      const lineEnd = text.indexOf("\n", changes.at(-1)?.end);
      const [from, to] = [text.lastIndexOf("\n", first.start - 1) + 1, lineEnd === -1 ? text.length : lineEnd];
      const after = applyChanges(text, changes, from, to);
      const key = `${first.file} ${from} ${after}`;
      return after !== text.slice(from, to) && !keys.has(key) && keys.add(key);
    });
}

/** Two changes to one statement, for the mistake that neither alone brings any nearer. The likeliest come first. */
export function pairsOf(seen: Observation, candidates: readonly Candidate[]): Candidate[] {
  const { code } = seen;
  const small = candidates.filter(
    ({ changes }) =>
      changes.length === 1 &&
      changes.every((change) => !change.text.includes(";") && code.pointOf(code.nodeAt(change))),
  );
  const pairs = groupsOf(small, ({ changes: [change] }) => change && code.pointOf(code.nodeAt(change))).flatMap(
    (near) =>
      near.slice(0, MAX_PAIRED).flatMap((first, index) =>
        near.slice(index + 1, MAX_PAIRED).map((second) => ({
          kind: "logic" as const,
          summary: `${first.summary} ${second.summary}`,
          changes: [...first.changes, ...second.changes],
          likelihood: first.likelihood * second.likelihood,
        })),
      ),
  );
  return distinct(seen, pairs);
}

/** A comparison of constants, such as `DEBUG == 1`, is a setting. Changing it would switch on work that was left off. */
function changesASetting(code: Code): (change: TextChange) => boolean {
  const isConstant = (node: CodeNode): boolean => node.role === "number" || !!code.variableOf(node)?.isConstant;
  const settings = code
    .withRole("binary")
    .filter(
      (node) =>
        isComparison(node) &&
        operandsOf(node).every(isConstant) &&
        operandsOf(node).some(({ role }) => role === "name"),
    );
  const places = settings.flatMap((node) => [
    closest(node, ({ field }) => field === "condition") ?? node,
    ...operandsOf(node).flatMap((operand) => code.variableOf(operand)?.node.parent ?? []),
  ]);
  return ({ file, start, end }) => places.some((node) => node.file === file && start < node.end && node.start < end);
}

export function logicCandidates(seen: Observation): Candidate[] {
  const { code, evidence, suspicion } = seen;
  const ranked = code.points.filter((point) => suspicion(point) > 0).sort((a, b) => suspicion(b) - suspicion(a));
  const suspect = new Set<Point | undefined>(ranked.slice(0, MAX_POINTS));
  const pointsIn = groupBy(ranked, ({ node }) => enclosing(node, "function"));
  const constants = constantsOf(code, evidence.failures);
  const inNode = (node: CodeNode): Candidate[] => [
    ...operatorCandidates(code, node),
    ...valueCandidates(code, node, constants),
    ...statementCandidates(code, node, pointsIn.get(enclosing(node, "function")) ?? []),
  ];
  const general = [
    ...code.nodes.filter((node) => suspect.has(code.pointOf(node)) || !code.pointOf(node)).flatMap(inNode),
    ...ranked.slice(0, MAX_POINTS).flatMap((point) => missingStatements(code, point)),
  ];
  const isSetting = changesASetting(code);
  const all = [...general, ...(code.language.candidates?.(code, evidence) ?? [])].filter(
    ({ changes }) => !changes.some(isSetting),
  );
  const top = suspicion(ranked[0]);
  // A constant that is defined outside any function is as suspect as its uses are on average.
  const suspicionAt = (node: CodeNode | undefined): number => {
    const defined = code.pointOf(node)
      ? undefined
      : code.variables.find((variable) => variable.node.parent === node?.parent);
    const uses = defined ? code.withRole("name").filter((use) => use.text === defined.name && code.pointOf(use)) : [];
    if (!defined) return suspicion(code.pointOf(node));
    return sumBy(uses, (use) => suspicion(code.pointOf(use)) / uses.length);
  };
  const weighted = [...all, ...repeated(seen, all)].map((candidate) => {
    const place = Math.max(...candidate.changes.map((change) => suspicionAt(code.nodeAt(change))));
    return { ...candidate, likelihood: candidate.likelihood * Math.min(1, place / top) ** 2 };
  });
  return distinct(
    seen,
    weighted.filter(({ likelihood }) => likelihood > 0),
  );
}

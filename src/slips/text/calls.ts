// A call of one of the student's own printing functions that is missing, or that should not be there.

import type { Code, CodeNode, Point } from "../../model/code.ts";
import type { Candidate, Correction } from "../../model/correction.ts";
import { editDistance } from "../../support/text.ts";
import { argumentsOf, calleeOf, enclosing, nameOf, within } from "../../syntax/code.ts";
import type { Observation } from "../observe.ts";
import { firstMismatch } from "./align.ts";
import { targetFor } from "./expectations.ts";

const SURPLUS = "surplus call of ";
const MAX_OUTPUTS = 3;
const MAX_POINTS = 40;
const MAX_CALLS = 12;
/** What is missing may start like what follows it, so the difference may show this much later. */
const LOOK_BACK = 200;

/** The functions that print, and neither read nor change anything but their own variables. */
function printingFunctions(code: Code): Map<string, CodeNode> {
  const all = code.withRole("function").map((node) => {
    const nodes = within(node);
    const isOutside = (target?: CodeNode): boolean => !target || !code.variableOf(target)?.scope;
    const changes = nodes.some(({ role, children }) =>
      role === "assignment" || role === "update" ? isOutside(children.find(({ type }) => /\w/.test(type))) : false,
    );
    const calls = nodes.filter(({ role }) => role === "call");
    const acts = changes || nodes.some((inner) => code.isRead(inner));
    return {
      node,
      name: nameOf(node),
      calls: calls.map(calleeOf),
      acts,
      prints: nodes.some((inner) => code.isPrint(inner)),
    };
  });
  for (const _ of all) {
    for (const caller of all) {
      const called = all.filter(({ name }) => caller.calls.includes(name));
      caller.acts ||= called.some(({ acts }) => acts);
      caller.prints ||= called.some(({ prints }) => prints);
    }
  }
  const printing = all.filter(({ name, acts, prints }) => prints && !acts && name !== "main");
  return new Map(printing.map(({ name, node }) => [name, node]));
}

/** The points that were first passed just before the first difference, the nearest first. */
function pointsAtDifference({ sample }: Observation): Point[] {
  const outputs = sample.filter(({ distance }) => distance > 0).slice(0, MAX_OUTPUTS);
  const found = outputs.flatMap(({ run, segments }) => {
    const printed = run.outcome.output.toString("latin1");
    let [gap] = firstMismatch(printed, targetFor(run.test, printed));
    const gaps = new Map<Point, number>();
    for (const { text, fragment } of segments) {
      gap -= text.length;
      const point = fragment && "point" in fragment.place ? fragment.place.point : undefined;
      if (point && gap >= 0 && !gaps.has(point)) gaps.set(point, gap);
    }
    return [...gaps].filter(([, before]) => before <= LOOK_BACK).reverse();
  });
  return [...new Set(found.sort(([, a], [, b]) => a - b).map(([point]) => point))];
}

/** Ways to call a function at a node: as it is called elsewhere, and with the variables that best fit its parameters. */
function callsOf(code: Code, definition: CodeNode, at: CodeNode): string[] {
  const name = nameOf(definition);
  const visible = code.variablesAt(at);
  const fits = (argument: CodeNode): boolean =>
    within(argument).every((use) => !code.variableOf(use) || visible.some((one) => one.name === use.text));
  const existing = code.withRole("call").flatMap((call) => (calleeOf(call) === name ? [argumentsOf(call)] : []));
  const parameters = code.variables.filter(({ scope }) => scope === definition);
  const choices = parameters.map((parameter, index) => {
    const given = existing.flatMap((list) => list[index] ?? []);
    const names = [parameter.name, ...given.map(({ text }) => text)].map((one) => one.toLowerCase());
    const unlikeness = (text: string): number =>
      Math.min(...names.map((one) => editDistance(one, text.toLowerCase()) / Math.max(one.length, text.length)));
    const values = visible
      .filter(({ isConstant }) => !isConstant)
      .flatMap((variable) => code.syntax.valuesFor(code, parameter.type, variable));
    const alike = values
      .map((text) => ({ text, order: unlikeness(text) }))
      .sort((a, b) => a.order - b.order)
      .slice(0, 3)
      .map(({ text }) => text);
    return [
      ...new Set([...given.filter(fits).map(({ text }) => text), ...alike, ...(parameter.isNumber ? ["0"] : [])]),
    ];
  });
  let lists = [{ values: [] as string[], rank: 0 }];
  for (const options of choices) {
    lists = lists
      .flatMap(({ values, rank }) =>
        options.map((value, index) => ({ values: [...values, value], rank: rank + index })),
      )
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MAX_CALLS);
  }
  const copies = existing.filter((list) => list.every(fits)).map((list) => list.map(({ text }) => text));
  return [...new Set([...copies, ...lists.map(({ values }) => values)].map((list) => `${name}(${list.join(", ")})`))];
}

export function isRemovalOfCall({ mistake = "" }: Correction): boolean {
  return mistake.startsWith(SURPLUS);
}

export function callCandidates(seen: Observation): Candidate[] {
  const { code, evidence } = seen;
  const printing = printingFunctions(code);
  if (printing.size === 0) return [];
  const surplus = code.withRole("call").flatMap((call): Candidate[] => {
    const [name, statement] = [calleeOf(call), call.parent];
    if (!printing.has(name) || statement?.role !== "statement" || !evidence.isSuspect(call)) return [];
    const changes = code.syntax.remove(code, statement);
    return [
      {
        kind: "layout",
        summary: `${name} should not be called here.`,
        changes,
        mistake: SURPLUS + name,
        likelihood: 0.5 * seen.suspicion(code.pointOf(call)),
      },
    ];
  });
  const known = new Map<string, string[]>();
  const callsAt = (definition: CodeNode, at: CodeNode): string[] => {
    const key = `${definition.file} ${definition.start} ${at.file} ${code.variablesAt(at).map(({ node }) => node.start)}`;
    known.set(key, known.get(key) ?? callsOf(code, definition, at));
    return known.get(key) ?? [];
  };
  const missing = pointsAtDifference(seen)
    .sort((a, b) => seen.suspicion(b) - seen.suspicion(a))
    .slice(0, MAX_POINTS)
    .flatMap((point, nearness) =>
      [...printing].flatMap(([name, definition]) =>
        (definition === enclosing(point.node, "function") ? [] : callsAt(definition, point.node)).map(
          (call, rank): Candidate => ({
            kind: "layout",
            summary: `A call of ${name} is missing.`,
            changes: code.syntax.insert(code, point, call + code.syntax.terminator),
            mistake: `+${name}`,
            adds: true,
            likelihood: (0.5 * seen.suspicion(point)) / (1 + rank) / (1 + nearness / 10),
          }),
        ),
      ),
    );
  return [...surplus, ...missing];
}

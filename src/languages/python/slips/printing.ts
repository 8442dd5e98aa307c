// What print adds by itself, and how numbers are written.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { argumentsOf, calleeOf, inserting, part, replacing } from "../../../syntax/code.ts";
import { shown, suggest, swap } from "../../../syntax/suggest.ts";
import { convention, expectedPrecisions, layout, precisionCandidates } from "../../shared/slips/candidates.ts";

function spacing(call: CodeNode): Candidate[] {
  const values = argumentsOf(call);
  const last = values.at(-1);
  if (!last) return [];
  const has = (keyword: string): boolean => values.some((value) => part(value, "name")?.text === keyword);
  const adding = (summary: string, text: string): Candidate =>
    layout(summary, [inserting(call, last.end, `, ${text}`)]);
  const found: Candidate[] = [];
  if (!has("end")) {
    found.push(adding("print adds a line break that should not be printed.", 'end=""'));
    found.push(adding("print adds a line break where there should be a space.", 'end=" "'));
  }
  if (!has("sep") && values.filter(({ type }) => type !== "keyword_argument").length > 1)
    found.push(adding("print puts spaces between its values, and here there should be none.", 'sep=""'));
  for (const [index, value] of values.entries()) {
    const previous = values[index - 1];
    if (!previous || previous.type === "keyword_argument" || value.type === "keyword_argument") continue;
    const [left, right] = [previous, value].map((one) => (one.role === "string" ? one.text : `str(${one.text})`));
    const joined = { ...replacing(value, `${left} + ${right}`), start: previous.start };
    found.push(layout("print puts a space at this comma, and there should be none.", [joined], 0.2));
  }
  return found;
}

function decimals(node: CodeNode, evidence: SlipEvidence): Candidate[] {
  const [value] = calleeOf(node) === "round" ? argumentsOf(node) : [node];
  return expectedPrecisions(evidence).map((places) =>
    swap(node, `format(${value?.text}, ".${places}f")`, value === node ? 0.3 : 0.8),
  );
}

export function printingCandidates(code: Code, node: CodeNode, evidence: SlipEvidence): Candidate[] {
  if (node.role === "string") {
    const lacksF = /^["'].*\{[a-z_]/i.test(node.text) && node.parent?.role !== "member";
    const summary = "The f of an f-string is missing, so its braces are printed as they are.";
    return [
      ...precisionCandidates(node, evidence),
      ...convention(summary, lacksF ? [replacing(node, `f${node.text}`)] : []),
    ];
  }
  if (node.type === "interpolation" && !node.text.includes(":")) {
    return expectedPrecisions(evidence).map((places) =>
      suggest(
        0.5,
        `${shown(node.text)} should have ${places} decimal places.`,
        [inserting(node, node.end - 1, `:.${places}f`)],
        "decimals",
      ),
    );
  }
  if (!code.isPrint(node) || calleeOf(node) !== "print") return [];
  const values = argumentsOf(node).filter(({ role }) => role === "name" || role === "binary" || role === "call");
  const numbers = values.filter(({ text }) => !/["']/.test(text));
  return [
    ...spacing(node),
    ...numbers.flatMap((value) => [...decimals(value, evidence), swap(value, `int(${value.text})`, 0.1)]),
  ];
}

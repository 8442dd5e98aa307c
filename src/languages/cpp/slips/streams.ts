// Mistakes with cin and cout.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { argumentsOf, calleeOf, inserting, part, replacing, within } from "../../../syntax/code.ts";
import { operatorOf, shown, suggest, swap } from "../../../syntax/suggest.ts";
import { errorMessageCandidates, expectedPrecisions, inAllOrEach, layout } from "../../shared/slips/candidates.ts";

/** The stream, and then each thing that goes to it or comes from it. */
function linksOf(node: CodeNode): CodeNode[] {
  const [left, right] = [part(node, "left"), part(node, "right")];
  return left && right && /^(<<|>>)$/.test(operatorOf(node)?.text ?? "") ? [...linksOf(left), right] : [node];
}

function directionOf(node: CodeNode | undefined): "prints" | "reads" | undefined {
  const stream = node?.role === "binary" ? linksOf(node)[0]?.text.replace("std::", "") : undefined;
  return stream === "cout" ? "prints" : stream === "cin" ? "reads" : undefined;
}

/** Only a whole chain counts, and not the shorter ones that it is made of. */
export function streamOf(node: CodeNode): "prints" | "reads" | undefined {
  return node.field === "left" && directionOf(node.parent) ? undefined : directionOf(node);
}

/** Whether it regroups a chain as if it were arithmetic. */
export function breaksStream(code: Code, { changes }: Candidate): boolean {
  return changes.some((change) => {
    const node = code.nodeAt(change);
    const isWhole = node?.start === change.start && node.end === change.end;
    return (
      isWhole &&
      directionOf(node) !== undefined &&
      !node.text.startsWith(change.text) &&
      !change.text.includes(node.text) &&
      !change.text.includes("getline")
    );
  });
}

function printed(code: Code, chain: CodeNode, evidence: SlipEvidence): Candidate[] {
  const links = linksOf(chain);
  const stream = links[0] as CodeNode;
  const found = links.flatMap((link, index): Candidate[] => {
    const previous = links[index - 1];
    if (!previous) return [];
    if (/^(std::)?endl$/.test(link.text)) {
      const summary = "This endl adds a line break that should not be printed.";
      const without =
        links.length > 2 || !chain.parent
          ? [{ ...replacing(link, ""), start: previous.end }]
          : code.syntax.remove(code, chain.parent);
      return [layout(summary, without), layout("This endl should be a space.", [replacing(link, '" "')], 0.2)];
    }
    const isBare = index > 1 && [link, previous].every(({ role }) => role !== "string");
    return isBare ? [layout("A space is missing between these values.", [inserting(link, link.start, '" " << ')])] : [];
  });
  if (/setprecision/.test(chain.text)) return [...found, swap(stream, `${stream.text} << std::fixed`, 0.8)];
  const hasValues = links.slice(1).some(({ role, text }) => role !== "string" && !text.endsWith("endl"));
  for (const places of hasValues && chain.parent?.role === "statement" ? expectedPrecisions(evidence) : []) {
    const change = replacing(stream, `(std::cout.precision(${places}), ${stream.text}) << std::fixed`);
    found.push(
      suggest(0.5, `This should be printed with ${places} decimal places: use fixed and setprecision(${places}).`, [
        change,
      ]),
    );
  }
  return found;
}

function read(code: Code, node: CodeNode): Candidate[] {
  const [stream, target, ...more] = node.role === "call" ? argumentsOf(node) : linksOf(node);
  if (!stream || !target || more.length > 0) return [];
  if (/getline$/.test(calleeOf(node))) {
    const summary = `${shown(node.text)} reads the end of the line before. \`>> ws\` skips that.`;
    return [suggest(0.8, summary, [inserting(stream, stream.end, " >> std::ws")], "getline")];
  }
  const isText = node.role === "binary" && /string$/.test(code.variableOf(target)?.type ?? "");
  return isText
    ? [
        suggest(0.4, `${shown(node.text)} reads only one word. getline reads a line.`, [
          replacing(node, `std::getline(${node.text.replace(/>>.*/, ">> std::ws")}, ${target.text})`),
        ]),
      ]
    : [];
}

export function streamCandidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const errors = code.nodes.filter(({ role, text }) => role === "name" && /^(cerr|clog)$/.test(text));
  const found = code.nodes.filter(evidence.isSuspect).flatMap((node) => {
    if (streamOf(node) === "prints") return printed(code, node, evidence);
    return code.isRead(node) ? read(code, node) : [];
  });
  return [
    ...inAllOrEach(
      "This belongs on cout, and not on cerr.",
      errors.map((node) => [replacing(node, "cout")]),
    ),
    ...errorMessageCandidates(code, evidence, (print) =>
      within(print).flatMap((node) => (node.role === "name" && node.text === "cout" ? replacing(node, "cerr") : [])),
    ),
    ...found,
  ];
}

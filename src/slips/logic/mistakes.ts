// The changes that correct a wrong program are the mistakes to plant in a right one.

import type { CodeNode } from "../../model/code.ts";
import type { Candidate } from "../../model/correction.ts";
import type { SlipEvidence } from "../../model/slip-language.ts";
import { groupsOf } from "../../support/group.ts";
import type { ParsedCode } from "../parsed-code.ts";
import { operatorCandidates } from "./operators.ts";
import { statementCandidates } from "./statements.ts";
import { constantsOf, valueCandidates } from "./values.ts";

export interface Mistake {
  candidate: Candidate;
  node: CodeNode;
  /** For people: "`i < n` becomes `i <= n`". */
  change: string;
}

const MIN_LIKELIHOOD = 0.15;
const MAX_PER_NODE = 3;

const NO_EVIDENCE: SlipEvidence = { failures: [], wrongText: [], otherNumbers: () => [], isSuspect: () => true };

function changeOf({ summary }: Candidate): string | undefined {
  const [, before, after] = /^(`.*`) should (?:be (`.*`)|not be there)\.$/.exec(summary) ?? [];
  return before && `${before} ${after ? `becomes ${after}` : "is left out"}`;
}

/** In the order of the source. */
export function mistakesIn(code: ParsedCode): Mistake[] {
  const constants = constantsOf(code, []);
  const general = code.nodes.flatMap((node) => [
    ...operatorCandidates(code, node),
    ...valueCandidates(code, node, constants),
    ...statementCandidates(code, node, []),
  ]);
  // A language's own corrections mostly do no harm where nothing is wrong, except those of one word for another.
  const own = (code.language.candidates?.(code, NO_EVIDENCE) ?? []).filter(({ changes }) =>
    /^\w+$/.test(changes[0]?.text ?? ""),
  );
  const mistakes = [...general, ...own].flatMap((candidate) => {
    const [first, ...more] = candidate.changes;
    const [node, change] = [first && code.nodeAt(first), changeOf(candidate)];
    const isSmall = candidate.kind === "logic" && more.length === 0 && candidate.likelihood >= MIN_LIKELIHOOD;
    return node && change && isSmall && first?.text !== node.text ? [{ candidate, node, change }] : [];
  });
  return groupsOf(mistakes, ({ node }) => node)
    .flatMap((same) => {
      const likeliest = same.sort((a, b) => b.candidate.likelihood - a.candidate.likelihood);
      return groupsOf(likeliest, ({ change }) => change)
        .map(([first]) => first)
        .slice(0, MAX_PER_NODE);
    })
    .sort((a, b) => a.node.file.localeCompare(b.node.file) || a.node.start - b.node.start);
}

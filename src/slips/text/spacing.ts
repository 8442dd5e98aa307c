// A space too many or too few beside a printed value. Where values are spaces too, as a board's cells can be, the output
// does not show which statement printed which, so each place is tried by running it.

import type { Candidate } from "../../model/correction.ts";
import { closest } from "../../syntax/code.ts";
import type { Observation } from "../observe.ts";
import { rewording } from "./corrections.ts";

const withoutSpaces = (text: string): string => text.replaceAll(" ", "").trimEnd();

export function spacingCandidates(seen: Observation): Candidate[] {
  const { code, segmenter, evidence, results } = seen;
  if (!evidence.failures.some(({ expected, actual }) => withoutSpaces(expected) === withoutSpaces(actual))) return [];
  const tests = results.map(({ run }) => run.test);
  return segmenter.literals.flatMap(({ fragments, node }) => {
    const print = fragments.length > 1 && closest(node, (outer) => code.isPrint(outer));
    if (!print || !evidence.isSuspect(print)) return [];
    const likelihood = 0.6 * seen.suspicion(code.pointOf(print));
    return fragments.flatMap((fragment) => {
      const after = { "": " ", " ": "", "  ": " " }[fragment.text];
      const correction = typeof after === "string" && rewording(code, fragment, after, { tests, reaching: tests });
      return correction ? [{ ...correction, likelihood }] : [];
    });
  });
}

// Mistakes that several languages have in common.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { shown, suggest } from "../../../syntax/suggest.ts";
import { USUAL_TEXT } from "../../../syntax/text-rules.ts";

const MAX_PRECISIONS = 3;

/** The placeholders of printf, where only some literals are formats: "50% done" has none. */
export const PERCENT: RegExp = /%%|%[-+0#,]*\d*(?:\.\d+)?l{0,2}[diusfgexcbr]/g;

export function escapedIfFormat(text: string, literal: string): string {
  const plain = USUAL_TEXT.escape(text, literal);
  return literal.search(PERCENT) === -1 ? plain : plain.replaceAll("%", "%%");
}

export function convention(summary: string, changes: TextChange[]): Candidate[] {
  return changes.length > 0 ? [{ kind: "convention", summary, changes, mistake: summary, likelihood: 1 }] : [];
}

export function layout(summary: string, changes: TextChange[], likelihood = 0.3): Candidate {
  return { kind: "layout", summary, changes, mistake: summary, likelihood };
}

/** One mistake, corrected in all its places at once, and then in each alone. */
export function inAllOrEach(summary: string, places: readonly TextChange[][]): Candidate[] {
  return [places.flat(), ...(places.length > 1 ? places : [])].flatMap((changes) => convention(summary, changes));
}

/** Prints that have a word of what a test missed on stderr. `moved` makes one print there. */
export function errorMessageCandidates(
  code: Code,
  { failures }: SlipEvidence,
  moved: (print: CodeNode) => TextChange[],
): Candidate[] {
  const missed = failures.flatMap(({ run }) => (run.outcome.stderr.length === 0 && run.test.expected.stderr) || []);
  const words = missed.flatMap(
    (text) =>
      text
        .toString("latin1", 0, 200)
        .toLowerCase()
        .match(/[a-z]{4,}/g) ?? [],
  );
  if (words.length === 0) return [];
  const says = (node: CodeNode): boolean => words.some((word) => node.text.toLowerCase().includes(word));
  const prints = code.nodes.filter((node) => code.isPrint(node) && says(node));
  return inAllOrEach(
    "This message belongs on the error stream.",
    prints.map(moved).filter(({ length }) => length > 0),
  );
}

export function hasWrongStatus({ failures }: SlipEvidence): boolean {
  return failures.some(({ run: { test, outcome } }) => {
    return test.expected.exitCode === 0 && outcome.ending.kind === "exited" && outcome.ending.code !== 0;
  });
}

/** The numbers of decimal places that failing tests expect. */
export function expectedPrecisions({ failures }: SlipEvidence): number[] {
  const decimals = failures.slice(0, 4).flatMap(({ expected }) => expected.slice(0, 2000).match(/(?<=\d\.)\d+/g) ?? []);
  return [...new Set(decimals.map(({ length }) => length))].slice(0, MAX_PRECISIONS);
}

/** `%f` or `{x:.1f}` with another number of decimal places. */
export function precisionCandidates({ file, start, text }: CodeNode, evidence: SlipEvidence): Candidate[] {
  return [...text.matchAll(/(%[-+,\d]*|:[<>^+,\d]*)(?:\.\d+)?f(?=\}|(?<=%[-+,.\d]*f))/g)].flatMap(
    ({ 0: written, 1: lead, index }) =>
      [...expectedPrecisions(evidence), 0].map((places) => {
        const change = { file, start: start + index, end: start + index + written.length, text: `${lead}.${places}f` };
        const summary = `${shown(written)} should be ${shown(change.text)}.`;
        return suggest(places === 0 ? 0.2 : 0.9, summary, [change], summary);
      }),
  );
}

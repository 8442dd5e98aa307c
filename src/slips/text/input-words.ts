// A word that the program looks for in its input, and that it has misspelt.

import type { Candidate } from "../../model/correction.ts";
import type { TestRun } from "../../model/test-run.ts";
import { editDistance } from "../../support/text.ts";
import { closest } from "../../syntax/code.ts";
import type { Observation } from "../observe.ts";
import { mistakeOf, quoted } from "./corrections.ts";

const MAX_INPUT_BYTES = 4000;

function wordsIn(runs: readonly TestRun[]): Set<string> {
  return new Set(runs.flatMap(({ text }) => text.toString("latin1", 0, MAX_INPUT_BYTES).match(/[A-Za-z]+/g) ?? []));
}

export function inputWordCandidates({ code, segmenter, results, failing }: Observation): Candidate[] {
  const [typed, inFailures] = [results, failing].map((some) => wordsIn(some.map(({ run }) => run))) as [
    Set<string>,
    Set<string>,
  ];
  return segmenter.literals.flatMap(({ file, fragments: [fragment], node }) => {
    if (closest(node, (outer) => code.isPrint(outer))) return [];
    if (!fragment || "point" in fragment.place || !/^ ?[A-Za-z]+ ?$/.test(fragment.text) || typed.has(fragment.text))
      return [];
    const { text, place } = fragment;
    const isNear = (word: string): boolean =>
      editDistance(word.toLowerCase(), text.toLowerCase()) <= Math.min(2, text.length / 3);
    return [...inFailures].filter(isNear).map(
      (word): Candidate => ({
        kind: "wording",
        summary: `${quoted(text)} should be ${quoted(word)}.`,
        changes: [{ file, start: place.offsets[0] ?? 0, end: place.offsets.at(-1) ?? 0, text: word }],
        mistake: mistakeOf(text, word),
        learnt: word,
        likelihood: 0.9,
      }),
    );
  });
}

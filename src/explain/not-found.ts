// Explains output that lacks what `contains` or `matches` looks for. There is no first wrong line to point to.
import { firstDifference } from "../compare/difference.ts";
import { patternText } from "../compare/pattern.ts";
import type { LineDifference } from "../model/failure.ts";
import type { CompareOptions } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { lineOf, linesAt, quoted, shown, skeleton, withoutTrailingSpace } from "../support/lines.ts";
import { sumBy } from "../support/sum.ts";
import { alignWords, spansOf } from "./alignment.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { textsOf, type WrongOutput } from "./first-wrong-line.ts";
import { transcriptOf } from "./transcript.ts";

const MAX_LINES_SEARCHED = 200;

/** The line that has most of `wanted` in it, if one has half. What else is on that line is not at fault. */
function nearestLine(wanted: string, actual: Buffer, options: CompareOptions): LineDifference | undefined {
  const candidates = linesAt(actual, 0, MAX_LINES_SEARCHED).map((line) => {
    const alignment = alignWords(wanted, withoutTrailingSpace(line), options);
    const rough = alignWords(wanted, withoutTrailingSpace(line), { ...options, ignoreCase: true });
    return { alignment, shared: sumBy(rough, (part) => (part.changed ? 0 : part.expected.length)) };
  });
  const [best] = candidates.sort((a, b) => b.shared - a.shared);
  if (!best || best.shared < wanted.length / 2) return undefined;
  const parts = best.alignment.map((part, index, all) => {
    const isBeside = part.expected === "" && (index === 0 || index === all.length - 1);
    return isBeside ? { ...part, changed: false } : part;
  });
  return { kind: "line", expected: spansOf(parts, "expected"), actual: spansOf(parts, "actual") };
}

/** What little stands between the output and a pass. */
function nearMiss(expected: Buffer, actual: Buffer, options: CompareOptions): string | undefined {
  const passesWith = (looser: CompareOptions): boolean => !firstDifference(expected, actual, { ...options, ...looser });
  if (passesWith({ exact: false, ignoreCase: true }) && !passesWith({ exact: false }))
    return "It is there with other capital letters, and they count.";
  if (options.matches) return undefined;
  if (actual.includes(expected.toString().trim()) && !options.exact)
    return "It is there only as part of a longer word or number.";
  if (passesWith({ exact: false, ignoreSpacing: true })) return "It is there with other spacing, and that counts.";
  return passesWith({ exact: false, anyOrder: true })
    ? "Every line is there, but they must follow each other in order, with nothing between them."
    : undefined;
}

export function explainUnfound(run: TestRun, verdict: WrongOutput): Diagnosis {
  const { compare } = run.test;
  const { stream, difference } = verdict;
  const [expected, actual] = textsOf(run, verdict);
  const where = { stdout: "", stderr: " on stderr", file: ` in the file ${"name" in stream && quoted(stream.name)}` };
  const isOnStderr = stream.kind === "stdout" && !firstDifference(expected, run.outcome.stderr, compare);
  const advice = isOnStderr
    ? "It is on stderr. Print it like the rest of your output, not as an error message."
    : nearMiss(expected, actual, compare);
  const transcript = transcriptOf({ output: actual, typed: [] });
  if (compare.matches) {
    return {
      kind: "unmatched",
      does: `prints nothing${where[stream.kind]} that matches the pattern /${shown(patternText(expected))}/`,
      concealed: "prints nothing that has the expected form",
      key: skeleton(patternText(expected)),
      local: true,
      advice: advice ?? "The pattern is a regular expression: \\d is a digit, . any character, and + one or more.",
      evidence: { transcript },
    };
  }
  const line = difference.expectedLine ?? 0;
  const wanted = withoutTrailingSpace(lineOf(expected, line + 1));
  const after = line > 0 && !compare.anyOrder ? ` straight after ${quoted(lineOf(expected, line))}` : "";
  return {
    kind: "unfound",
    does: `does not print ${wanted === "" ? "a blank line" : quoted(wanted)}${after}${where[stream.kind]}`,
    concealed: "does not print the text that is looked for",
    key: skeleton(wanted),
    local: true,
    advice,
    evidence: { transcript, difference: wanted === "" ? undefined : nearestLine(wanted, actual, compare) },
  };
}

// Line coverage, in any language that can be traced.

import type { Point } from "../model/code.ts";
import type { SourceText } from "../model/correction.ts";
import type { Location } from "../model/failure.ts";
import type { SlipLanguage, Tester, Trace } from "../model/slip-language.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { ParsedCode } from "./parsed-code.ts";

export interface CoveredRun {
  run: TestRun;
  /** Those of `Coverage.lines` that it reached. */
  lines: Location[];
  trace: Trace;
}

export interface Coverage {
  code: ParsedCode;
  /** Every line on which a statement starts, in order. */
  lines: Location[];
  run(tests: readonly Test[]): Promise<CoveredRun[]>;
}

/** Undefined if the language, or this program, cannot be traced. Only the tests' own limits end a run. */
export async function openCoverage(
  source: readonly SourceText[] | ParsedCode,
  language: SlipLanguage,
  tester: Tester,
): Promise<Coverage | undefined> {
  const code = source instanceof ParsedCode ? source : await ParsedCode.read(source, language);
  const tracer = await language.trace?.(code, tester);
  if (!tracer) return undefined;
  const starts = code.points.filter(({ side, node }) => side === "before" && node.role !== "block");
  const byLine = groupsOf(starts, ({ node }: Point) => `${node.line} ${node.file}`).map((points) => {
    const { file, line } = points[0].node;
    return { at: { file, line: line + 1 }, points };
  });
  return {
    code,
    lines: byLine.map(({ at }) => at),
    async run(tests): Promise<CoveredRun[]> {
      return (await tracer(tests, false, () => Number.MAX_SAFE_INTEGER)).map(({ run, trace }) => {
        const reached = byLine.filter(({ points }) => points.some((point) => trace.reached.has(point)));
        return { run, trace, lines: reached.map(({ at }) => at) };
      });
    },
  };
}

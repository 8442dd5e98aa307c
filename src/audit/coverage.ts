import { type Coverage, openCoverage } from "../slips/coverage.ts";
import { openTester, slipLanguageOf, sourcesOf } from "../slips/tester.ts";
import { testsOf } from "../suite/select.ts";
import { type AuditContext, passed } from "./context.ts";
import type { Audit } from "./result.ts";

export async function traceModel({ suite, machine, box }: AuditContext): Promise<Coverage | undefined> {
  if (!suite.model) return undefined;
  const files = sourcesOf(suite, { label: "the model", files: suite.model });
  return openCoverage(files, await slipLanguageOf(suite, machine), openTester(suite, machine, box));
}

/** Undefined if the traced model fails a test: that run may have been cut short. */
export async function linesReached({ suite }: AuditContext, coverage: Coverage | undefined): Promise<Audit["lines"]> {
  const runs = await coverage?.run(testsOf(suite));
  if (!coverage || !runs?.every(({ run }) => passed(run))) return undefined;
  const reached = new Set(runs.flatMap(({ lines }) => lines));
  const unreached = coverage.lines.filter((line) => !reached.has(line));
  return { reached: reached.size, total: coverage.lines.length, unreached };
}

import type { Test } from "../model/suite.ts";
import { boxAsOf } from "../reference/model/as-of.ts";
import { Model } from "../reference/model/model.ts";
import { type Coverage, openCoverage } from "../slips/coverage.ts";
import { openTester, slipLanguageOf, sourcesOf } from "../slips/tester.ts";
import { testsOf } from "../suite/select.ts";
import type { Position } from "../support/errors.ts";
import { mapInPool } from "../support/pool.ts";
import { standsAlone } from "../syntax/code.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type AuditContext, passed } from "./context.ts";
import { type Audit, type AuditFinding, findingOn } from "./result.ts";

export async function traceModel({ suite, machine, box }: AuditContext): Promise<Coverage | undefined> {
  if (!suite.model) return undefined;
  const files = sourcesOf(suite, { label: "the model", files: suite.model });
  return openCoverage(files, await slipLanguageOf(suite, machine), openTester(suite, machine, boxAsOf(suite, box)));
}

/** Undefined if the traced model fails a test: that run may have been cut short. */
export async function linesReached({ suite }: AuditContext, coverage: Coverage | undefined): Promise<Audit["lines"]> {
  const runs = await coverage?.run(testsOf(suite));
  if (!coverage || !runs?.every(({ run }) => passed(run))) return undefined;
  const reached = new Set(runs.flatMap(({ lines }) => lines));
  const unreached = coverage.lines.filter((line) => !reached.has(line));
  return { reached: reached.size, total: coverage.lines.length, unreached };
}

/** Each test runs as of its own stage. No test may reach what is unspecified, so that is not counted. */
async function linesAsOfStages(model: Model, tests: readonly Test[]): Promise<Audit["lines"]> {
  const [coverage, answers] = await Promise.all([model.coverage(tests.at(-1)?.stage ?? ""), model.explore(tests)]);
  if (!coverage) return undefined;
  const keyOf = ({ file, line }: Position): string => `${line} ${file}`;
  const reached = new Set(
    answers.flatMap((answer) => (answer.recording ? (answer.covered?.lines ?? []) : [])).map(keyOf),
  );
  const silent = model.markers.all.flatMap(({ rule, point }) =>
    rule === undefined && point.side === "before" ? point.node : [],
  );
  const lines = coverage.lines.filter(({ file, line }) =>
    silent.every(
      (node) =>
        node.file !== file ||
        line <= node.line ||
        line > (standsAlone(node) ? node : (node.parent ?? node)).endLine + 1,
    ),
  );
  const unreached = lines.filter((line) => !reached.has(keyOf(line)));
  return { reached: lines.length - unreached.length, total: lines.length, unreached };
}

/** What a model's stages and comments say of the tests, where there is no engine. Undefined if it has neither. */
export async function modelChecks(
  context: AuditContext,
): Promise<Pick<Audit, "findings" | "rules" | "lines"> | undefined> {
  const { suite, engine, machine, box, lanes } = context;
  if (engine || !suite.model) return undefined;
  const model = await Model.open(suite, machine, box, lanes);
  if (!suite.staged && model.markers.all.length === 0) return undefined;
  const tests = testsOf(suite).filter((test) => !kindOf(test).fixedCases);
  const examined = await mapInPool(tests, lanes, async (test) => ({ test, ...(await model.examine(test)) }));
  const reached = new Set(examined.flatMap(({ rules }) => rules));
  const unfair = examined.flatMap(({ test, unfair }) =>
    unfair ? findingOn(test, unfair.kind, unfair.problem, unfair.remedy) : [],
  );
  const unreached = [...model.markers.rules].flatMap(([id, { at, words }]): AuditFinding[] =>
    reached.has(id)
      ? []
      : [
          {
            kind: "unreached-rule",
            at,
            problem: `no test reaches rule "${id}": ${words}`,
            remedy: "Add a test of it.",
          },
        ],
  );
  const { size: total } = model.markers.rules;
  return {
    findings: [...unfair, ...unreached],
    rules: { reached: total - unreached.length, total },
    lines: await linesAsOfStages(model, tests),
  };
}

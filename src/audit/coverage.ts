import type { CodeNode } from "../model/code.ts";
import { testAsOf } from "../reference/model/as-of.ts";
import type { Marker } from "../reference/model/markers.ts";
import { type Coverage, openCoverage } from "../slips/coverage.ts";
import { openTester, slipLanguageOf, sourcesOf } from "../slips/tester.ts";
import type { Position } from "../support/errors.ts";
import { holds } from "../syntax/code.ts";
import { type AuditContext, passed } from "./context.ts";
import type { Audit } from "./result.ts";

/** Of the finished model. */
export async function traceModel({ suite, cases, machine, modelBox }: AuditContext): Promise<Coverage | undefined> {
  if (!suite.model) return undefined;
  if (cases?.model) return cases.model.coverage(suite.stages.at(-1)?.id ?? "");
  const files = sourcesOf(suite, { label: "the model", files: suite.model });
  return openCoverage(files, await slipLanguageOf(suite, machine), openTester(suite, machine, modelBox));
}

export function placeKey({ file, line }: Position): string {
  return `${file}:${line}`;
}

/** What follows the marker in its block or, if nothing does, the `if` that is there only for the marker's sake. */
function unspecifiedCode({ point }: Marker, reads: readonly CodeNode[]): CodeNode[] {
  if (!point) return [];
  const { node, side } = point;
  const { parent } = node;
  if (side === "before")
    return parent?.role === "block" ? parent.children.filter(({ start }) => start >= node.start) : [node];
  const isGuard = side === "inside" && parent?.role === "branch" && parent.end === node.end;
  return isGuard && !reads.some((read) => holds(parent, read)) ? [parent] : [];
}

/** Whether a line of the model is only about what the handout leaves open. */
export function unspecifiedLines({ cases }: AuditContext): (at: Position) => boolean {
  const { all = [], code } = cases?.model?.markers ?? {};
  const reads = code?.nodes.filter((node) => code.isRead(node)) ?? [];
  const nodes = all.flatMap((marker) => (marker.rule === undefined ? unspecifiedCode(marker, reads) : []));
  const startsLine = ({ file, start }: CodeNode): boolean =>
    /(^|\n)[ \t]*$/.test(code?.textOf(file).slice(Math.max(0, start - 200), start) ?? "");
  const whole = nodes.filter(startsLine);
  return ({ file, line }) => whole.some((node) => node.file === file && node.line < line && line <= node.endLine + 1);
}

/** Undefined if the traced model fails a test: that run may have been cut short. */
export async function linesReached(context: AuditContext, finished: Coverage | undefined): Promise<Audit["lines"]> {
  const { suite, cases } = context;
  if (!finished) return undefined;
  const reached = new Set<string>();
  for (const { id, tests } of suite.stages) {
    const coverage = (await cases?.model?.coverage(id)) ?? finished;
    const runs = await coverage.run(cases?.model ? tests.map((test) => testAsOf(suite, test, id)) : tests);
    if (!runs.every(({ run }) => passed(run))) return undefined;
    for (const line of runs.flatMap(({ lines }) => lines)) reached.add(placeKey(line));
  }
  const isUnspecified = unspecifiedLines(context);
  const lines = finished.lines.filter((line) => !isUnspecified(line));
  const unreached = lines.filter((line) => !reached.has(placeKey(line)));
  return { reached: lines.length - unreached.length, total: lines.length, unreached };
}

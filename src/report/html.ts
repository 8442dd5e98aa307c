import { type FailureGroup, groupFailures } from "../explain/groups.ts";
import { compileWarnings, firstCompileError } from "../languages/diagnostics.ts";
import { passesAll, type Result, ranTests, resultsOf, type StageResult, unbuilt } from "../model/result.ts";
import { hashOf } from "../support/hash.ts";
import { type Content, type Html, html, htmlPage, withCode } from "../support/markup.ts";
import { plural } from "../support/text.ts";
import type { ReportContext } from "./context.ts";
import { failureHtml } from "./html-failure.ts";
import { slipsHtml } from "./slips-html.ts";
import { unsetNotices } from "./unset.ts";
import {
  againCommand,
  buildAdvice,
  buildHeading,
  groupHeading,
  HIDDEN,
  missingLines,
  notices,
  scoreLine,
  stageMarks,
} from "./wording.ts";

/** What a marked student's page adds to the test report. */
export interface PageExtras {
  title?: string;
  before?: Content;
  after?: Content;
  style?: string;
}

const MAX_WARNINGS = 20;

const STYLE = `
.score { font-size: 1.15rem; font-weight: 600; margin: .25rem 0 1rem; }
.notice { background: var(--warn-fill); padding: .5rem .75rem; border-radius: 6px; }
.stages th, .stages td { padding-block: .15rem; } .stages td:nth-child(2) { overflow-wrap: anywhere; }
.failure { border: 1px solid var(--line); border-radius: 8px; padding: .6rem 1rem; margin: .75rem 0; }
.failure > summary { font-weight: 600; } .failure > div { scroll-margin-top: 5rem; }
.failure:has(> :target) { border-color: var(--accent); }
.failure > summary .muted { font-weight: 400; } .failure[open] > summary .muted { display: none; }
.failure .summary { font-size: 1.05rem; }
.rule { border-left: 4px solid var(--accent); background: var(--panel); padding: .5rem .75rem; }
.panels { display: flex; flex-wrap: wrap; column-gap: 2rem; }
.failure figure { margin: .5rem 0; max-width: 100%; overflow-x: auto; }
.failure figcaption { color: var(--muted); font-size: .85rem; margin-bottom: .25rem; }
.listing, .board, kbd { font: 13px/1.5 ui-monospace, "DejaVu Sans Mono", monospace; white-space: pre; }
.listing { background: var(--panel); }
.listing th, .listing td { border: 0; padding: 0 .75rem; }
.listing th, .board th { color: var(--muted); font-weight: 400; text-align: right; }
.listing th { border-right: 1px solid var(--line); }
.listing .here { background: var(--warn-fill); font-weight: 700; }
kbd { font-weight: 700; color: var(--accent); }
.board th { border: 0; padding: 0 .4rem; text-align: center; }
.board td { border: 1px solid var(--line); padding: 0 3px; min-width: 1.6em; text-align: center; }
.board mark { display: block; margin: 0 -3px; }
.expected mark, .actual mark { color: inherit; font-weight: 700; }
.expected mark { background: var(--good-fill); outline: 1px solid var(--good); }
.actual mark { background: var(--bad-fill); outline: 1px solid var(--bad); }
@media screen and (max-width: 40rem) { .failure { padding-inline: .6rem; } .listing, .board, kbd { font-size: 11px; } }
@media print { .failure > summary .muted { display: none; } .failure figure { overflow: visible; }
  .listing, .board, kbd { font-size: 10px; } .listing td, .listing kbd { white-space: pre-wrap; overflow-wrap: anywhere; } }
`;

/** Where a page tells of the failures that have this cause. */
export function failureAnchor(cause: string): string {
  return `failure-${hashOf(cause).slice(0, 8)}`;
}

/** In a lab, why a stage's tests were not run. */
function untested({ id }: StageResult, result: Result): Content {
  if (result.exercises?.some(({ stages, missing }) => missing && stages.includes(id))) return "no file";
  const program = unbuilt(result).find(({ stages }) => stages.some((stage) => stage.id === id));
  return program && html`<a href="#${buildAnchor(program, result)}">build</a>`;
}

function stageRow(stage: StageResult, groups: readonly FailureGroup[], result: Result): Html {
  const { id, title, passed, total } = stage;
  const links = groups.flatMap(({ tests, example }, index) =>
    tests.some((failed) => failed.stage === id)
      ? html`<a href="#${failureAnchor(example.failure.cause)}">${index + 1}</a> `
      : [],
  );
  return html`<tr><td class="${passed === total ? "good" : "bad"}">${passed === total ? "✓" : "✗"}</td>
<td>${title === id ? id : html`<span class="muted">${id}</span> ${title}`}</td><td class="number">${passed}/${total}</td>
<td class="number">${stageMarks(stage)}</td>${!passesAll(result) && html`<td>${links}${untested(stage, result)}</td>`}</tr>`;
}

function groupHtml(group: FailureGroup, index: number, context: ReportContext): Html {
  const again = againCommand(context, group);
  const { example, tests } = group;
  const { failure, test } = example;
  const others = tests.filter((failed) => failed !== example).map((failed) => failed.name);
  // A browser unfolds `details` to reach an anchor inside it, but not one on it.
  return html`<details class="failure"${index === 0 && html` open`}>
<summary>${index + 1}. ${groupHeading(group)}<span class="muted"><br>${failure.summary}</span></summary>
<div id="${failureAnchor(failure.cause)}">${failureHtml(failure)}
${test.hidden && !failure.evidence && html`<p class="muted">${HIDDEN}</p>`}
${again && html`<p>Run it again: <code>${again}</code></p>`}
${others.length > 0 && html`<details class="muted"><summary>${plural(others.length, "more test")}</summary>${others.join(", ")}</details>`}
</div></details>`;
}

function warningsHtml(result: Result): Content {
  const warnings = resultsOf(result).flatMap(({ build }) => (build.ok ? compileWarnings(build.log) : []));
  const items = warnings.slice(0, MAX_WARNINGS).map(({ file, line, message }) => `${file}:${line}: ${message}\n`);
  return warnings.length > 0 && html`<h2>${plural(warnings.length, "warning")}</h2><pre>${items}</pre>`;
}

/** Where a page tells why one of a result's programs does not build. */
export function buildAnchor(program: Result, { exercises }: Result): string {
  return exercises ? failureAnchor(`build of ${program.stages[0]?.id}`) : "build";
}

function buildFailureHtml(program: Result, result: Result): Html {
  const { log } = program.build;
  const error = firstCompileError(log);
  return html`<h2 class="bad" id="${buildAnchor(program, result)}">${buildHeading(program, result)}</h2>
<pre>${error?.excerpt ?? log}</pre>
${buildAdvice(error).map((sentence) => html`<p>${withCode(sentence)}</p>`)}
${error && log.trim() !== error.excerpt && html`<details><summary>The whole log</summary><pre>${log}</pre></details>`}`;
}

function testsHtml(result: Result, context: ReportContext): Html {
  const groups = groupFailures(result);
  return html`<h2>${result.exercises ? "Exercises" : "Stages"}</h2><table class="stages">
<tr><th></th><th></th><th class="number">Tests</th><th class="number">Marks</th>${!passesAll(result) && html`<th>See</th>`}</tr>
${result.stages.map((stage) => stageRow(stage, groups, result))}
</table>
${unbuilt(result).map((program) => buildFailureHtml(program, result))}
${groups.length > 0 && html`<h2>What went wrong</h2>`}
${groups.map((group, index) => groupHtml(group, index, context))}
${warningsHtml(result)}`;
}

/** One self-contained page with every failure. */
export function renderHtml(result: Result, context: ReportContext, extras: PageExtras = {}): string {
  const title = extras.title ?? `${result.suite}: ${result.submission}`;
  const body = html`<h1>${title}</h1>
${extras.before}
<p class="score">${scoreLine(result)}</p>
${[...notices(result), ...missingLines(result), ...unsetNotices(result.unset)].map((notice) => html`<p class="notice">${notice}</p>`)}
${slipsHtml(result)}${ranTests(result) ? testsHtml(result, context) : buildFailureHtml(result, result)}
${extras.after}`;
  return htmlPage({ title, body, style: STYLE + (extras.style ?? "") });
}

import { hasScore, type Result, type StageResult } from "../model/result.ts";
import { type Html, html as xml } from "../support/markup.ts";
import { formatMark } from "../support/text.ts";
import { casesOf, type ReportCase, stageHeading } from "./cases.ts";
import type { ReportContext } from "./context.ts";
import { plainSlipLines } from "./slips-text.ts";

function count(cases: readonly ReportCase[], wanted: ReportCase["status"]): number {
  return cases.filter(({ status }) => status === wanted).length;
}

/** Without `skipped`, which Jenkins's schema allows on a test suite but not on the root. */
function counts(cases: readonly ReportCase[]): Html {
  return xml`tests="${cases.length}" failures="${count(cases, "failed")}" errors="${count(cases, "error")}"`;
}

function testCase(className: string, { test, status, summary, details }: ReportCase): Html {
  const opening = xml`    <testcase classname="${className}" name="${test.id}"`;
  if (status === "passed") return xml`${opening}/>\n`;
  const element = status === "failed" ? "failure" : status;
  const outcome =
    status === "skipped"
      ? xml`<skipped message="${summary}"/>`
      : xml`<${element} type="${test.verdict}" message="${summary}">${details}</${element}>`;
  return xml`${opening}>\n      ${outcome}\n    </testcase>\n`;
}

function marks({ score, max, allOrNothing }: StageResult): Html {
  return xml`    <properties>
      <property name="score" value="${formatMark(score)}"/>
      <property name="max" value="${formatMark(max)}"/>
${allOrNothing && xml`      <property name="all_or_nothing" value="true"/>\n`}    </properties>\n`;
}

/** JUnit XML, with a test suite for each stage. It has no times, so the same work always gives the same report. */
export function renderJunit(result: Result, context: ReportContext): string {
  const stages = result.stages.map((stage) => ({ stage, cases: casesOf(result, stage, context) }));
  // They belong to no one test, and every reader shows a failure's text.
  const slips = plainSlipLines(result, context).join("\n");
  const first = stages.flatMap(({ cases }) => cases).find(({ status }) => status === "failed");
  if (first && slips) first.details += `\n\n${slips}`;
  const suites = stages.map(({ stage, cases }) => [
    xml`  <testsuite name="${stageHeading(stage)}" ${counts(cases)} skipped="${count(cases, "skipped")}">\n`,
    hasScore(result) && marks(stage),
    cases.map((each) => testCase(`${result.suite}.${stage.id}`, each)),
    xml`  </testsuite>\n`,
  ]);
  return xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${result.suite}" ${counts(stages.flatMap(({ cases }) => cases))}>
${suites}</testsuites>
`.source;
}

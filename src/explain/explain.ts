// From runs to failures. Each failed run is examined alone; then all of them together decide the rules and the causes.

import type { Failure, ShownInput } from "../model/failure.ts";
import type { Outcome } from "../model/job.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { NamedFile } from "../support/files.ts";
import { shown } from "../support/lines.ts";
import { type Blame, blameRules } from "./blame-rules.ts";
import { causesOf } from "./causes.ts";
import { type Case, examine } from "./examine.ts";
import { shownInput, startOfCall, whenOf } from "./input.ts";
import { knownLinesOf } from "./known-lines.ts";
import { explainUnrun } from "./unrun.ts";

const MOST_HINT_LENGTH = 600;

export interface Setting {
  suite: Suite;
  /** The student's own files. */
  files: readonly NamedFile[];
  releaseHidden: boolean;
  /** Second outcomes for runs that crashed or hung, with the output that the first lost. */
  replays: ReadonlyMap<TestRun, Outcome>;
  /** The line of input at fault, for runs in which it has been pinned down. */
  culprits?: ReadonlyMap<TestRun, number>;
}

function ruleOf({ rules }: Suite, blame: Blame | undefined): Failure["rule"] {
  const rule = blame && rules[blame.id];
  return rule && { id: blame.id, stage: rule.stage, statement: rule.statement };
}

/** A crash or hang before any input or output has nothing to do with the rule for the first line. */
function diedAtStart({ run, finding }: Case, kind: ShownInput["kind"]): boolean {
  return (
    kind === "typed" &&
    run.verdict.kind !== "wrong-output" &&
    finding.offset === 0 &&
    !run.test.expected.trace?.[0]?.read
  );
}

function sentence(when: string | undefined, { finding }: Case, does: string, kind: ShownInput["kind"]): string {
  const subject = finding.subject ?? `${when ? "your" : "Your"} ${kind === "calls" ? "code" : "program"}`;
  return `${when ? `${when}, ` : ""}${subject} ${does}.`;
}

function inFull(found: Case, blame: Blame | undefined, kind: ShownInput["kind"]): Omit<Failure, "cause"> {
  const { does, location, advice, evidence } = found.finding;
  const { when, ...lines } = whenOf(found, kind);
  const ruleAt = blame?.line ? (kind === "calls" ? startOfCall(found.run, blame.line) : blame.line) : undefined;
  const input = { ...shownInput(found.run, kind), ...lines, ruleAt };
  return { summary: sentence(when, found, does, kind), location, advice, evidence: { input, ...evidence } };
}

function concealed(found: Case, kind: ShownInput["kind"]): Omit<Failure, "cause"> {
  const { concealed, location } = found.finding;
  return { summary: sentence("On a hidden test", found, concealed, kind), location };
}

/** Explains each run that did not pass. */
export function explainRuns(runs: readonly TestRun[], setting: Setting): Map<TestRun, Failure> {
  const { suite, files, releaseHidden, replays, culprits } = setting;
  const isOpen = (test: Test): boolean => releaseHidden || !test.hidden;
  const kind = suite.functions ? "calls" : "typed";
  const known = knownLinesOf(suite, releaseHidden);
  const failures = new Map<TestRun, Failure>();
  const cases: Case[] = [];
  for (const run of runs) {
    const { verdict, test } = run;
    if (verdict.kind === "not-run" || verdict.kind === "harness-error" || verdict.kind === "build-failed") {
      failures.set(run, explainUnrun(verdict, isOpen(test) ? shownInput(run, kind) : undefined, files));
    } else if (verdict.kind !== "passed") {
      cases.push(examine(run, verdict, { files, known, replay: replays.get(run), culprit: culprits?.get(run) }));
    }
  }

  const blames = blameRules(cases, runs, suite, known);
  const causes = causesOf(cases, blames, suite, ({ run }) => isOpen(run.test));
  for (const found of cases) {
    const blame = blames.get(found);
    const { summary, ...rest } = isOpen(found.run.test) ? inFull(found, blame, kind) : concealed(found, kind);
    const rule = diedAtStart(found, kind) ? undefined : ruleOf(suite, blame);
    failures.set(found.run, { summary, cause: causes.get(found) ?? "", rule, ...rest });
  }
  for (const [{ test }, failure] of failures) {
    if (test.hint) failure.hint = shown(test.hint.trim().replace(/\s+/g, " "), MOST_HINT_LENGTH);
  }
  return failures;
}

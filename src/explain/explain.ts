// From runs to failures. Each failed run is examined alone; then all of them together decide the rules and the causes.

import type { Failure } from "../model/failure.ts";
import type { Outcome } from "../model/job.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { NamedFile } from "../support/files.ts";
import { shown } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type Blame, blameRules } from "./blame-rules.ts";
import { causesOf } from "./causes.ts";
import { codeAround } from "./crash.ts";
import { type Case, examine } from "./examine.ts";
import { shownInput, whenOf } from "./input.ts";
import { knownLinesOf } from "./known-lines.ts";
import { explainUnrun } from "./never-ran.ts";

const MAX_HINT_LENGTH = 600;
/** These break no rule in particular, whichever was being followed at the time. */
const STRAY_OUTPUT = ["debug-line", "extra-text", "blank-line"];

export interface Setting {
  suite: Suite;
  /** The student's own files. */
  files: readonly NamedFile[];
  releaseHidden: boolean;
  /** Second outcomes for runs that crashed or hung, with the output that the first lost. */
  replays: ReadonlyMap<TestRun, Outcome>;
  /** The line of input at fault, for runs in which it has been found. */
  culprits?: ReadonlyMap<TestRun, number>;
}

function ruleOf({ rules }: Suite, blame: Blame | undefined): Failure["rule"] {
  const rule = blame && rules[blame.id];
  return rule && { id: blame.id, stage: rule.stage, statement: rule.statement };
}

/** A crash or hang before any input or output has nothing to do with the rule for the first line. */
function diedAtStart({ run, diagnosis }: Case): boolean {
  return (
    kindOf(run.test).wording.startsUnprompted &&
    run.verdict.kind !== "wrong-output" &&
    diagnosis.offset === 0 &&
    !run.test.expected.trace?.[0]?.read
  );
}

function sentence(when: string | undefined, { run, diagnosis }: Case, does: string): string {
  const subject = diagnosis.subject ?? `${when ? "your" : "Your"} ${kindOf(run.test).wording.subject}`;
  return `${when ? `${when}, ` : ""}${subject} ${does}.`;
}

function inFull(found: Case, blame: Blame | undefined): Omit<Failure, "cause"> {
  const { does, location, advice, evidence } = found.diagnosis;
  const { when, ...lines } = whenOf(found);
  const { test } = found.run;
  const ruleAt = blame?.line ? kindOf(test).wording.startOfStep(test.input.text, blame.line) : undefined;
  const input = { ...shownInput(found.run), ...lines, ruleAt };
  return { summary: sentence(when, found, does), location, advice, evidence: { input, ...evidence } };
}

function concealed(found: Case): Omit<Failure, "cause"> {
  const { concealed, location } = found.diagnosis;
  return { summary: sentence("On a hidden test", found, concealed), location };
}

export function hintOf({ hint }: Test): string | undefined {
  return hint ? shown(hint.trim().replace(/\s+/g, " "), MAX_HINT_LENGTH) : undefined;
}

/** Explains each run that did not pass. */
export function explainRuns(runs: readonly TestRun[], setting: Setting): Map<TestRun, Failure> {
  const { suite, files, releaseHidden, replays, culprits } = setting;
  const isOpen = (test: Test): boolean => releaseHidden || !test.hidden;
  const known = knownLinesOf(suite, releaseHidden);
  const failures = new Map<TestRun, Failure>();
  const cases: Case[] = [];
  for (const run of runs) {
    const { verdict, test } = run;
    const { explain } = kindOf(test);
    if (explain && !["passed", "not-run", "harness-error"].includes(verdict.kind)) {
      const failure = explain(run, files, isOpen(test));
      if (failure.evidence && failure.location) failure.evidence.code = codeAround(failure.location, files);
      failures.set(run, failure);
    } else if (verdict.kind === "not-run" || verdict.kind === "harness-error" || verdict.kind === "build-failed") {
      failures.set(run, explainUnrun(verdict, isOpen(test) ? shownInput(run) : undefined, files));
    } else if (verdict.kind !== "passed") {
      cases.push(
        examine(run, verdict, {
          files,
          provided: suite.provided,
          known,
          replay: replays.get(run),
          culprit: culprits?.get(run),
        }),
      );
    }
  }

  const blames = blameRules(cases, runs, suite, known);
  const causes = causesOf(cases, blames, runs, suite, ({ run }) => isOpen(run.test));
  for (const found of cases) {
    const blame = blames.get(found);
    const { summary, ...rest } = isOpen(found.run.test) ? inFull(found, blame) : concealed(found);
    const rule = diedAtStart(found) || STRAY_OUTPUT.includes(found.diagnosis.kind) ? undefined : ruleOf(suite, blame);
    failures.set(found.run, { summary, cause: causes.get(found) ?? "", rule, ...rest });
  }
  for (const [{ test }, failure] of failures) {
    if (test.hint) failure.hint = hintOf(test);
  }
  return failures;
}

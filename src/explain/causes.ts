// Decides which failures one mistake would explain.
import type { Suite } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import { shown } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { Blame } from "./blame-rules.ts";
import type { Case } from "./examine.ts";

/** Only a few crashes are traced to their line. The rest go with the nearest of those that died of the same signal. */
function tracedTwin(crash: Case, cases: readonly Case[]): Case {
  const signalOf = ({ run, diagnosis }: Case): string | false =>
    run.verdict.kind === "crashed" && `${run.verdict.signal} ${diagnosis.subject}`;
  if (!signalOf(crash) || crash.diagnosis.location) return crash;
  const traced = cases.filter((other) => other.diagnosis.location && signalOf(other) === signalOf(crash));
  return traced.find((other) => other.run.test.stage === crash.run.test.stage) ?? traced[0] ?? crash;
}

/** A cause that holds nothing of any input or output. */
function generalCause({ run: { test } }: Case, blame: Blame | undefined, suite: Suite): string {
  if (blame) return `rule:${blame.id}`;
  const subjects = notationOf(suite, kindOf(test)).subjectsOf?.(test.input.text) ?? [];
  return ["stage", test.stage, ...subjects].join(":");
}

function ownCause(found: Case, blame: Blame | undefined, suite: Suite): string {
  const { kind, key } = found.diagnosis;
  if (key === undefined) return generalCause(found, blame, suite);
  return shown(key === "" ? kind : `${kind}:${key}`);
}

/** Each case's cause. Cases with a cause of their own join an earlier cause if they share a symptom with it. */
export function causesOf(
  cases: readonly Case[],
  blames: ReadonlyMap<Case, Blame>,
  suite: Suite,
  isOpen: (found: Case) => boolean,
): Map<Case, string> {
  const groups = new Map<string, Case[]>();
  for (const found of cases) {
    const cause = ownCause(tracedTwin(found, cases), blames.get(found), suite);
    groups.set(cause, [...(groups.get(cause) ?? []), found]);
  }
  const causes = new Map<Case, string>();
  const bySymptom = new Map<string, string>();
  const openFirst = [...groups].sort(([, a], [, b]) => Number(b.some(isOpen)) - Number(a.some(isOpen)));
  for (const [own, members] of openFirst) {
    const symptoms = members.flatMap(({ diagnosis }) =>
      diagnosis.symptom === undefined ? [] : `${diagnosis.kind}:${diagnosis.symptom}`,
    );
    const earlier = symptoms.map((symptom) => bySymptom.get(symptom)).find(Boolean);
    // The cause of a mismatch quotes the output, which is no secret only if a visible test shows it.
    const secret = members.some(isOpen) ? undefined : members.find(({ diagnosis }) => diagnosis.local);
    const cause = earlier ?? (secret ? generalCause(secret, blames.get(secret), suite) : own);
    if (!earlier) for (const symptom of symptoms) bySymptom.set(symptom, cause);
    for (const found of members) causes.set(found, cause);
  }
  return causes;
}

// Decides which failures one mistake would explain.
import { createHash } from "node:crypto";
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { notationOf } from "../suite/notation.ts";
import { shown } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { Blame } from "./blame-rules.ts";
import type { Case } from "./examine.ts";
import { UNBEGUN } from "./groups.ts";
import { areOpposite, type JoinedGroup, joinGroups } from "./join-groups.ts";
import { joinUnbegun } from "./unbegun.ts";

const FINGERPRINT_LENGTH = 8;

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

/** Failures of one rule, typo or crash go together, unless they are opposites. */
function firstGroups(cases: readonly Case[], blames: ReadonlyMap<Case, Blame>, suite: Suite): JoinedGroup[] {
  const groups: JoinedGroup[] = [];
  for (const found of cases) {
    const blame = blames.get(found);
    const id = ownCause(tracedTwin(found, cases), blame, suite);
    const fits = (group: JoinedGroup): boolean =>
      group.id === id && !group.cases.some((other) => areOpposite(other, found));
    const stage = suite.rules[blame?.id ?? ""]?.stage ?? found.run.test.stage;
    if (!groups.find(fits)?.cases.push(found)) groups.push({ id, stage, cases: [found] });
  }
  return groups;
}

/**
 * Many bugs break the same rule, so across a class they are told apart by how the first stage that shows them fails.
 * Later stages are left out, because other bugs get in the way there. Of a hidden test, only its name is used.
 */
function fingerprint(cases: readonly Case[], suite: Suite, isOpen: (found: Case) => boolean): string {
  const telling = cases.some(isOpen) ? cases.filter(isOpen) : cases;
  const first = suite.stages.find(({ id }) => telling.some(({ run }) => run.test.stage === id))?.id;
  const marks = telling.flatMap((found) => {
    const {
      run: { test },
      diagnosis: { kind, offset, does },
    } = found;
    return test.stage === first ? [test.stage, test.id, kind, ...(isOpen(found) ? [offset, does] : [])].join(" ") : [];
  });
  return createHash("sha256").update(marks.sort().join("\n")).digest("hex").slice(0, FINGERPRINT_LENGTH);
}

export function causesOf(
  cases: readonly Case[],
  blames: ReadonlyMap<Case, Blame>,
  runs: readonly TestRun[],
  suite: Suite,
  isOpen: (found: Case) => boolean,
): Map<Case, string> {
  const openFirst = firstGroups(cases, blames, suite).sort(
    (a, b) => Number(b.cases.some(isOpen)) - Number(a.cases.some(isOpen)),
  );
  const nameOf = ({ id, cases: members }: JoinedGroup): string => {
    if (id.startsWith(UNBEGUN)) return id;
    // The cause of a typo quotes the output, which is no secret only if a visible test shows it.
    const secret = members.some(isOpen) ? undefined : members.find(({ diagnosis }) => diagnosis.local);
    if (!secret && members[0]?.diagnosis.key !== undefined) return id;
    return `${secret ? generalCause(secret, blames.get(secret), suite) : id}#${fingerprint(members, suite, isOpen)}`;
  };
  const groups = joinUnbegun(joinGroups(openFirst, runs, suite), runs, suite);
  return new Map(
    groups.flatMap((group) => {
      const name = nameOf(group);
      return group.cases.map((found) => [found, name] as const);
    }),
  );
}

// From the search's drafts to slips. Nothing here trusts the search: every verdict comes from a plain build and run.

import type { Correction, SlipKind } from "../model/correction.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { type Draft, readable } from "./draft.ts";
import { earnedRuns, finishesAStage } from "./earned.ts";
import type { Findings, ProvedSlip } from "./findings.ts";
import type { Reached } from "./search.ts";
import { isSecret } from "./secrets.ts";
import type { Session } from "./session.ts";
import { passed } from "./tester.ts";
import { unbegunStages } from "./unbegun.ts";

/** The corrections of one mistake. */
type Group = [Correction, ...Correction[]];

/** More than this is a rewrite. */
const MAX_SLIPS = 6;

const SECRET_SUMMARY = "What is printed here is not quite what a hidden test expects.";
const PARTLY_SECRET = "The same goes for text that only a hidden test expects.";

function byMistake(corrections: readonly Correction[]): Group[] {
  return groupsOf(corrections, (one) => (one.mistake === undefined ? one : `${one.kind} ${one.mistake}`));
}

/** One mistake that is repeated is one slip, and so are two changes to the text of one line. */
function groupsIn(draft: Draft): Group[] {
  const groups = byMistake(draft.corrections);
  const isText = ([{ kind, learnt }]: Group): boolean => kind !== "logic" && learnt !== undefined;
  const linesOf = (group: Group): string => JSON.stringify(draft.editsOf(group).map(({ file, line }) => [file, line]));
  return groupsOf(groups, (group) => (isText(group) ? linesOf(group) : group)).map((same) => same.flat() as Group);
}

function everySetOf(groups: readonly Group[]): Group[][] {
  return groups.reduce<Group[][]>((sets, one) => sets.flatMap((set) => [set, [...set, one]]), [[]]);
}

export class Prover {
  readonly #session: Session;
  readonly #reached: Reached;

  constructor(session: Session, reached: Reached) {
    this.#session = session;
    this.#reached = reached;
  }

  /** The earned verdicts with just these corrections. Undefined if that does not build, or breaks a test. */
  async runsWith(groups: readonly Group[]): Promise<TestRun[] | undefined> {
    const { baseline } = this.#session;
    const runs = await this.#mark(groups);
    if (!runs || this.#session.breaks(runs)) return undefined;
    const unbegun = await unbegunStages({
      slips: byMistake(groups.flat()),
      baseline,
      runsWith: (some) => this.#mark(some),
    });
    return earnedRuns(this.#draftWith(groups), runs, baseline).map((run, index) =>
      unbegun.has(run.test.stage) ? (baseline[index] as TestRun) : run,
    );
  }

  #draftWith(groups: readonly Group[]): Draft {
    return this.#reached.draft.only([...this.#session.start.corrections, ...groups.flat()]);
  }

  #mark(groups: readonly Group[]): Promise<TestRun[] | undefined> {
    const isEndless = (test: Test): boolean =>
      !!this.#reached.seen?.results.some(({ run, trace }) => run.test === test && !passed(run) && trace?.endless);
    return this.#session.mark(this.#draftWith(groups), isEndless);
  }

  /** The tests that pass with `groups`, and not once one of them is taken back. */
  async mendedBy(group: Group, groups: readonly Group[]): Promise<Test[]> {
    const [all, rest] = [await this.runsWith(groups), await this.runsWith(groups.filter((one) => one !== group))];
    const without = rest ?? this.#session.baseline;
    return (all ?? [])
      .filter((run, index) => passed(run) && !passed(without[index] as TestRun))
      .map(({ test }) => test);
  }

  /** The corrections that the search made, less those that no test needs. */
  async needed(): Promise<Group[]> {
    const { start } = this.#session;
    let groups = groupsIn(this.#reached.draft).filter(([first]) => !start.corrections.includes(first));
    if (!(await this.runsWith(groups))) return [];
    for (const group of groups.toReversed()) {
      const rest = groups.filter((one) => one !== group);
      if ((await this.mendedBy(group, groups)).length === 0 && (await this.runsWith(rest))) groups = rest;
    }
    const plain = groups.filter(([{ kind }]) => kind !== "logic");
    const [all = [], without = this.#session.baseline] = [await this.runsWith(groups), await this.runsWith(plain)];
    const isSound = plain.length === groups.length || finishesAStage(all, without);
    return isSound && groups.length <= MAX_SLIPS ? groups : [];
  }

  async findings(
    groups: Group[],
    kinds: readonly SlipKind[],
    most: number,
    everyChoice = false,
  ): Promise<Omit<Findings, "suspects">> {
    const { start, baseline, tests } = this.#session;
    const given = groupsIn(start);
    const counted = await this.#counted(
      groups.filter(([{ kind }]) => kinds.includes(kind)),
      most - given.length,
    );
    const slips: ProvedSlip[] = [];
    const runs = (await this.runsWith(counted)) ?? [...baseline];
    const corrected = (await this.runsWith(groups)) ?? baseline;
    const logicLast = groups.toSorted(([a], [b]) => Number(a.kind === "logic") - Number(b.kind === "logic"));
    const ordered = [...new Set([...given, ...counted, ...logicLast])];
    for (const [index, group] of ordered.entries()) {
      const isCounted = counted.includes(group) || (given.includes(group) && kinds.includes(group[0].kind));
      const mends = given.includes(group)
        ? await this.#builtBy(group, counted, runs)
        : await this.mendedBy(group, isCounted ? counted : groups);
      const open = group.filter((one) => !isSecret(one, { tests, source: start.files, corrected }));
      const secret = open.length < group.length;
      const told = readable([...new Set(open.map((one) => one.summary))].slice(0, 3).join(" "));
      const summary = !secret ? told : told === "" ? SECRET_SUMMARY : `${told} ${PARTLY_SECRET}`;
      const edits = this.#reached.draft.only(ordered.slice(0, index + 1).flat()).editsOf(group);
      const { kind } = group.find((one) => one.kind === "wording") ?? group[0];
      slips.push({ kind, summary, edits, secret, counted: isCounted, mends });
    }
    if (!everyChoice) return { slips, runs };
    const choices: Findings["choices"] = [];
    // The others are corrections of a program that builds, so each choice has the `build` slips.
    for (const some of everySetOf(groups)) {
      const passing = (await this.runsWith(some))?.filter(passed).map(({ test }) => test);
      const chosen = ordered.flatMap((group, index) => (given.includes(group) || some.includes(group) ? index : []));
      if (passing) choices.push({ slips: chosen, files: this.#draftWith(some).files, passing });
    }
    return { slips, runs, choices };
  }

  /** The tests among `runs` that need a `build` slip corrected. It may spoil only one function, and leave the rest to run. */
  async #builtBy(group: Group, counted: readonly Group[], runs: readonly TestRun[]): Promise<Test[]> {
    const others = [...this.#session.start.corrections.filter((one) => !group.includes(one)), ...counted.flat()];
    const without = runs.some(passed) ? await this.#session.mark(this.#reached.draft.only(others)) : undefined;
    const spared = new Set(without?.filter(passed).map(({ test }) => test));
    return runs.filter((run) => passed(run) && !spared.has(run.test)).map(({ test }) => test);
  }

  /** At most `most` of them, each of which mends something without the help of one that does not count. */
  async #counted(groups: Group[], most: number): Promise<Group[]> {
    const { marksOf } = this.#session;
    const passing = (marksOf && (await this.runsWith(groups)))?.filter(passed).map(({ test }) => test) ?? [];
    const worths: { group: Group; tests: number; marks: number }[] = [];
    for (const group of groups) {
      const mended = await this.mendedBy(group, groups);
      const marks = marksOf ? marksOf(passing) - marksOf(passing.filter((test) => !mended.includes(test))) : 0;
      worths.push({ group, tests: mended.length, marks });
    }
    const [least] = worths.toReversed().sort((a, b) => a.marks - b.marks || a.tests - b.tests);
    if (!least || (least.tests > 0 && groups.length <= most)) return groups;
    return this.#counted(
      groups.filter((group) => group !== least.group),
      most,
    );
  }
}

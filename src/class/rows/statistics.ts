import { commonest } from "../../support/group.ts";
import type { SuiteOutline } from "./row.ts";
import type { Cause, Failures, FailureTally } from "./tally.ts";

export interface StageStatistics {
  id: string;
  title: string;
  /** Students who passed every test of it. */
  complete: number;
  tests: { id: string; passed: number }[];
}

/** A test that nearly all strong submissions fail in the same way. */
export interface SuspectTest {
  test: string;
  strong: number;
  alike: number;
  cause: Cause;
}

export interface Statistics {
  tested: number;
  stages: StageStatistics[];
  commonCauses: (Omit<Cause, "tests" | "students"> & { tests: string[]; students: string[] })[];
  suspects: SuspectTest[];
}

const MAX_CAUSES = 10;
const MIN_STRONG = 3;
const NEARLY_ALL = 0.8;

export function statisticsOf({ stages }: SuiteOutline, { tested, causes }: FailureTally): Statistics {
  const tests = stages.flatMap((stage) => stage.tests.map((id) => ({ id, stage, name: `${stage.id}/${id}` })));
  const indexesOf = (stage: SuiteOutline["stages"][0]): number[] =>
    tests.flatMap((it, i) => (it.stage === stage ? [i] : []));
  const passing = (indexes: number[]): number => tested.filter((it) => indexes.every((i) => !it[i])).length;
  const passes = new Map(tested.map((it) => [it, it.filter((failure) => !failure).length]));
  // Leaving one test out moves the bar by one at most, so nobody else can be among the strong.
  const bar = barFor([...passes.values()]);
  const contenders = tested.filter((it) => (passes.get(it) ?? 0) >= bar - 1);
  return {
    tested: tested.length,
    stages: stages.map((stage) => ({
      id: stage.id,
      title: stage.title,
      complete: passing(indexesOf(stage)),
      tests: indexesOf(stage).map((index, i) => ({ id: stage.tests[i] ?? "", passed: passing([index]) })),
    })),
    commonCauses: [...causes]
      .filter(([, cause]) => cause.students.size > 0)
      .sort(([keyA, a], [keyB, b]) => b.students.size - a.students.size || (keyA < keyB ? -1 : 1))
      .slice(0, MAX_CAUSES)
      .map(([, cause]) => ({
        ...cause,
        students: [...cause.students].sort(),
        tests: tests.filter((_, i) => cause.tests.has(i)).map(({ name }) => name),
      })),
    suspects: tests.flatMap(({ stage, name }, index) => {
      if (contenders.every((failures) => !failures[index])) return [];
      const strong = strongApartFrom(index, indexesOf(stage), passes);
      const met = strong.map((failures) => failures[index]);
      const cause = commonest(met);
      const alike = met.filter((each) => each === cause).length;
      if (!cause?.students.size || strong.length < MIN_STRONG || alike < strong.length * NEARLY_ALL) return [];
      return [{ test: name, strong: strong.length, alike, cause }];
    }),
  };
}

/** The fewest passes among the best quarter. */
function barFor(passes: readonly number[]): number {
  const counts = Uint32Array.from(passes).sort().reverse();
  return counts[Math.min(counts.length, Math.max(MIN_STRONG, Math.ceil(counts.length / 4))) - 1] ?? 0;
}

/**
 * The best quarter of the class on the other tests, so that the test in question does not choose its own judges. Those
 * who fail most of the rest, or most of its stage, are left out: not having begun a stage says nothing about its tests.
 */
function strongApartFrom(index: number, stage: readonly number[], passes: ReadonlyMap<Failures, number>): Failures[] {
  const others = stage.filter((other) => other !== index);
  const all = [...passes].map(([student, count]) => ({ student, count: count - (student[index] ? 0 : 1) }));
  const least = barFor(all.map(({ count }) => count));
  return all
    .filter(({ student, count }) => count >= Math.max(least, (student.length - 1) / 2, 1))
    .map(({ student }) => student)
    .filter((failures) => others.filter((other) => !failures[other]).length >= others.length / 2);
}

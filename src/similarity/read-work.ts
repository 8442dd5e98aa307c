import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { timingOf } from "../class/rows/timing.ts";
import { openCohort } from "../intake/cohort.ts";
import type { Student } from "../intake/model.ts";
import type { Suite } from "../model/suite.ts";
import { UsageError } from "../support/errors.ts";
import { yieldToSignals } from "../support/signals.ts";
import type { Work } from "./compare.ts";

export interface WorkSources {
  cohort: string;
  /** Earlier years' cohorts. */
  against: readonly string[];
  /** The reports' folder, which may lie inside a cohort's. */
  out: string;
  notify?(message: string): void;
}

/** What goes before the ids of an earlier cohort: its folder's name, or its path where two names are alike. */
function prefixOf(path: string, all: readonly string[]): string {
  const nameOf = (each: string): string => basename(resolve(each));
  return `${all.filter((other) => nameOf(other) === nameOf(path)).length > 1 ? path.replace(/\/+$/, "") : nameOf(path)}/`;
}

/** The last attempt and, if that came after the cut-off, the one that is marked: either may be the copy. */
async function filesOf(suite: Suite, { flags, attempts }: Student): Promise<Pick<Work, "files" | "notes">> {
  const last = attempts.at(-1);
  const marked = suite.marking && timingOf({ attempts }, suite.marking, false).attempt;
  const loaded = await last?.load();
  const earlier = marked && marked !== last ? ((await marked.load()).submission?.files ?? []) : [];
  return {
    files: [
      ...earlier.map(({ name, content }) => ({ name: `before the cut-off/${name}`, content })),
      ...(loaded?.submission?.files ?? []),
    ],
    notes: [...flags, ...(loaded?.flags ?? [])].map(({ reason }) => reason),
  };
}

/** Each student's work, the class first. */
export async function* readWork(suite: Suite, { cohort, against, out, notify }: WorkSources): AsyncGenerator<Work> {
  const paths = [cohort, ...against];
  const real = paths.map((path) => realpathSync(path));
  const repeated = paths.find((_, i) => real.indexOf(real[i] ?? "") < i);
  if (repeated) {
    throw new UsageError(`${repeated} is given twice`, "Give each cohort once, or everyone would match themselves.");
  }
  for (const [i, path] of paths.entries()) {
    const earlier = i > 0;
    const { students, notices, close } = await openCohort(suite, path, {
      ignore: [out, ...paths.filter((other) => other !== path)],
    });
    try {
      for (const notice of notices) notify?.(notice);
      for (const student of students) {
        const id = earlier ? prefixOf(path, against) + student.id : student.id;
        yield { id, name: student.name, earlier, ...(await filesOf(suite, student)) };
        await yieldToSignals();
      }
    } finally {
      await close();
    }
  }
}

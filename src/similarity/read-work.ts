import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { timingOf } from "../class/rows/timing.ts";
import { MAX_RIVALS } from "../class/which-work.ts";
import { openCohort } from "../intake/cohort.ts";
import { readGradebooks } from "../intake/lms/gradebook.ts";
import type { Attempt, LoadedAttempt, Student } from "../intake/model.ts";
import { type Paths, pathsOf } from "../intake/sheets/paths.ts";
import { isTeamUnknown } from "../intake/teams/team-work.ts";
import { readMembers } from "../marks/sheets/members.ts";
import type { SheetLog } from "../marks/sheets/reading/read-sheets.ts";
import { exercisesOf } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { UsageError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { groupsOf } from "../support/group.ts";
import { hashOfFiles } from "../support/hash.ts";
import { yieldToSignals } from "../support/signals.ts";
import { workFor } from "../testing/lab-work.ts";
import type { ComparedWork } from "./compare.ts";

/** What says who is in which team, in this year's class. */
export interface TeamSheets {
  groups?: Paths;
  gradebook?: Paths;
}

export interface WorkSources extends TeamSheets {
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

/** `mark` tells which exercise a file of another name is for by testing it. Nothing is run here, so all are compared. */
async function otherNames(attempt: Attempt, exercise: string, loaded?: LoadedAttempt): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const { label } of loaded?.exercises?.[exercise]?.rivals?.slice(0, MAX_RIVALS) ?? []) {
    const { submission } = await attempt.load({ exercise, chosen: [label], anyName: true });
    const [file] = submission?.files ?? [];
    if (file) files.push({ name: label.replace(/\.txt$/i, ""), content: file.content });
  }
  return files;
}

/** The last attempt and, if that came after the cut-off, the one that is marked: either may be the copy. */
async function filesOf(
  suite: Suite,
  { flags, attempts }: Student,
): Promise<Pick<ComparedWork, "files" | "notes" | "exercise">[]> {
  const last = attempts.at(-1);
  const marked = suite.marking && timingOf({ attempts }, suite.marking, false).attempt;
  const loaded = await last?.load();
  const earlier = marked && marked !== last ? (await marked.load()).submission : undefined;
  const notes = [...flags, ...(loaded?.flags ?? [])].map(({ reason }) => reason);
  const programs: Pick<ComparedWork, "files" | "notes" | "exercise">[] = [];
  for (const exercise of exercisesOf(suite)) {
    const filesIn = (all?: Submission): NamedFile[] => (all && workFor(exercise, suite, all)?.files) ?? [];
    const before = filesIn(earlier).map(({ name, content }) => ({ name: `before the cut-off/${name}`, content }));
    const [id, own] = [exercise.exercise?.id, filesIn(loaded?.submission)];
    const files = [...before, ...(own.length === 0 && last && id ? await otherNames(last, id, loaded) : own)];
    if (files.length > 0) programs.push({ files, notes, exercise: id });
  }
  return programs.length > 0 ? programs : [{ files: [], notes }];
}

function withTeams(students: readonly Student[], { groups, gradebook, notify }: WorkSources): Student[] {
  const log: SheetLog = { notices: [], columnsUsed: [] };
  const members = readMembers(students, { groups, gradebooks: readGradebooks(gradebook, undefined, []) }, log);
  if (members.some(({ inDownload, flags }) => inDownload && flags.some(isTeamUnknown)))
    log.notices.push("This looks like teams' work. Give --groups or --gradebook, or team-mates may be paired.");
  for (const notice of log.notices) notify?.(notice);
  return members.filter(({ inDownload }) => inDownload);
}

/** Members' copies count once, or a large team's code would be discounted as common. */
async function workOf(suite: Suite, team: readonly Student[]): Promise<ComparedWork[]> {
  const works: ComparedWork[] = [];
  for (const member of team)
    for (const own of await filesOf(suite, member))
      works.push({ id: member.id, name: member.name, team: member.team, ...own });
  return groupsOf(works, ({ exercise, files }) => `${exercise} ${hashOfFiles(files)}`).map(([work, ...copies]) =>
    copies.length > 0
      ? { ...work, name: `${work.team}: ${[work, ...copies].map((it) => it.name || it.id).join(", ")}` }
      : work,
  );
}

/** Each student's work, the class first. */
export async function* readWork(suite: Suite, sources: WorkSources): AsyncGenerator<ComparedWork> {
  const { cohort, against, out, notify } = sources;
  const paths = [cohort, ...against];
  const real = paths.map((path) => realpathSync(path));
  const repeated = paths.find((_, i) => real.indexOf(real[i] ?? "") < i);
  if (repeated) {
    throw new UsageError(`${repeated} is given twice`, "Give each cohort once, or everyone would match themselves.");
  }
  for (const [i, path] of paths.entries()) {
    const earlier = i > 0;
    const { students, notices, close } = await openCohort(suite, path, {
      ignore: [
        out,
        ...[sources.groups, sources.gradebook].flatMap(pathsOf),
        ...paths.filter((other) => other !== path),
      ],
    });
    try {
      for (const notice of notices) notify?.(notice);
      const prefix = earlier ? prefixOf(path, against) : "";
      const members = earlier ? students : withTeams(students, sources);
      for (const team of groupsOf(members, (member) => member.team ?? member)) {
        for (const work of await workOf(suite, team)) {
          yield { ...work, id: prefix + work.id, team: work.team && prefix + work.team, earlier };
        }
        await yieldToSignals();
      }
    } finally {
      await close();
    }
  }
}

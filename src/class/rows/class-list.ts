// The class as the download and the tutor's sheets describe it together. Every sheet is read before any test is run.

import {
  describeGradebook,
  excusedIn,
  type Gradebook,
  gradebookTimes,
  readGradebooks,
} from "../../intake/lms/gradebook.ts";
import type { Flag, Student } from "../../intake/model.ts";
import { type Paths, pathsOf } from "../../intake/sheets/paths.ts";
import { type Override, totalMarks } from "../../marks/final.ts";
import { deadlineOf, formatTime } from "../../marks/lateness.ts";
import { type ManualMarks, readManualMarks } from "../../marks/sheets/manual.ts";
import { readMembers } from "../../marks/sheets/members.ts";
import { readOverrides } from "../../marks/sheets/overrides.ts";
import type { SheetLog } from "../../marks/sheets/reading/read-sheets.ts";
import { refuseUnmatched } from "../../marks/sheets/reading/unmatched.ts";
import type { Member } from "../../marks/sheets/roster.ts";
import { type FactsByFile, factsByFile } from "../../marks/sheets/statements.ts";
import { readStudentTimes } from "../../marks/sheets/student-times.ts";
import { UsageError } from "../../support/errors.ts";
import { groupBy } from "../../support/group.ts";
import { plural } from "../../support/text.ts";
import type { DateOrder } from "../../support/written-time.ts";
import type { Covered } from "./basis.ts";
import { byId, type SuiteOutline } from "./row.ts";
import { type Timing, timingOf } from "./timing.ts";

/** The paths of the tutor's CSV files. */
export interface Sheets {
  roster?: Paths;
  groups?: Paths;
  extensions?: Paths;
  times?: Paths;
  manual?: Paths;
  overrides?: Paths;
  gradebook?: Paths;
}

export interface SheetOptions extends Sheets {
  /** The heading of the gradebook's column to fill in. */
  column?: string;
  dateOrder?: DateOrder;
}

/** A member's decisions are those of this run's sheets. Marks come from the record, which may hold more. */
export interface ClassMember extends Member {
  extendedTo?: number;
  /** A learning system's own due time for this student. */
  ownDue?: number;
  /** From the sheet of times, which outranks the download. */
  statedTime?: number;
  /** From a gradebook, which does not. */
  gradebookTime?: number;
  manual?: ManualMarks;
  override?: Override;
  covered?: Covered;
}

export interface ClassList extends SheetLog {
  members: ClassMember[];
  gradebooks: Gradebook[];
  byFile: FactsByFile;
}

/** What earlier runs and the desk have said of when a student handed in. */
export interface EarlierTimes {
  statedTime?: number;
  wasOnTime?: boolean;
}

export function sheetPaths({ roster, groups, extensions, times, manual, overrides, gradebook }: Sheets): string[] {
  return [roster, groups, extensions, times, manual, overrides, gradebook].flatMap(pathsOf);
}

export function readClassList(
  students: readonly Student[],
  outline: SuiteOutline,
  options: SheetOptions & { assumeOnTime?: boolean },
  earlier: (id: string) => EarlierTimes = () => ({}),
): ClassList {
  const { scheme, autoMax } = outline;
  const deadline = deadlineOf(scheme);
  if (pathsOf(options.extensions).length > 0 && !deadline) {
    throw new UsageError("there is no due time for --extensions to extend", "Give --due, or set due in the suite.");
  }
  const log: SheetLog = { notices: [], columnsUsed: [] };
  const names = [outline.name, outline.title];
  const gradebooks = readGradebooks(options.gradebook, options.column, names);
  log.columnsUsed.push(...gradebooks.map(describeGradebook));
  const people = withGradebookFlags(readMembers(students, { ...options, gradebooks }, log), gradebooks);

  const context = { people, names, log };
  const reading = { timeZone: scheme.timeZone, dateOrder: options.dateOrder };
  const byFile = factsByFile();
  const { extended, handedIn } = readStudentTimes({ ...options, gradebooks }, deadline, reading, context, byFile);
  const manual = readManualMarks(options.manual, scheme.manual, { ...context, byFile: byFile.manual });
  const overrides = readOverrides(
    options.overrides,
    { auto: autoMax, final: totalMarks(outline) },
    { ...context, byFile: byFile.overrides },
  );
  const teams = groupBy(people, ({ team }) => team);
  const statedTime = ({ id }: Member): number | undefined => handedIn.facts.get(id)?.get("submitted");
  const members = people.toSorted(byId).map(
    (member): ClassMember => ({
      ...member,
      extendedTo: latest(["due", "own due"].map((key) => extended?.facts.get(member.id)?.get(key))),
      // A team hands in once, so one member's time is everyone's.
      statedTime: statedTime(member) ?? latest(member.team ? (teams.get(member.team) ?? []).map(statedTime) : []),
      gradebookTime: handedIn.facts.get(member.id)?.get("worksheet"),
      manual: manual.get(member.id),
      override: overrides.get(member.id),
      ownDue: extended?.facts.get(member.id)?.get("own due"),
    }),
  );
  if (!deadline || !extended) return { members, gradebooks, byFile, ...log };

  const timing = (member: ClassMember): Timing => {
    const { statedTime, wasOnTime } = earlier(member.id);
    return timingOf(
      { ...member, statedTime: member.statedTime ?? statedTime },
      scheme,
      options.assumeOnTime ?? wasOnTime ?? false,
    );
  };
  const isLate = ({ lateness, flags }: Timing): boolean =>
    Boolean(lateness?.days) || flags.some(({ kind }) => kind === "later-hand-in");
  refuseUnmatched(extended, () => members.filter((member) => isLate(timing(member))));
  const unstated = members.filter(({ attempts, statedTime }) => attempts.length > 0 && statedTime === undefined);
  refuseUnmatched(handedIn, () => unstated.filter((member) => timing(member).lateness));
  const trusted = unstated.filter(({ attempts }) => attempts.at(-1)?.markedLate === false);
  if (trusted.length > 0) {
    const system = trusted[0]?.attempts.at(-1)?.system;
    const due = formatTime(deadline.due, deadline.timeZone);
    log.notices.push(
      `Work that ${system} does not call LATE counts as on time (${plural(trusted.length, "student")}). If the due time in ${system} is not ${due}, give --times.`,
    );
  }
  return { members, gradebooks, byFile, ...log };
}

function withGradebookFlags(people: readonly Member[], gradebooks: readonly Gradebook[]): Member[] {
  const rows = gradebooks.flatMap((gradebook) => gradebookTimes(gradebook, people));
  const drafts = new Set(rows.flatMap(({ id, draft }) => (draft ? id : [])));
  const excused = new Set(gradebooks.flatMap((gradebook) => excusedIn(gradebook, people)));
  return people.map((it) => {
    const flags: Flag[] = [...it.flags];
    if (drafts.has(it.id) && it.inDownload)
      flags.push({ kind: "draft", reason: "it was left as a draft, and never submitted" });
    if (excused.has(it)) flags.push({ kind: "excused", reason: "the gradebook excuses them from this assignment" });
    return { ...it, flags };
  });
}

function latest(times: readonly (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.max(...known) : undefined;
}

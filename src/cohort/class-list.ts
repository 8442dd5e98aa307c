// The class as the download and the tutor's sheets describe it together. Every sheet is read before any test is run.
import { type Override, totalMarks } from "../mark/final.ts";
import { deadlineOf, formatTime } from "../mark/lateness.ts";
import type { DateOrder } from "../mark/written-time.ts";
import { UsageError } from "../support/errors.ts";
import { plural } from "../support/text.ts";
import type { Student } from "./intake/cohort.ts";
import { byId, type Outline } from "./row.ts";
import { extensions, type ManualMarks, manualMarks, overrides, times } from "./sheets/adjustments.ts";
import { timeIn } from "./sheets/cells.ts";
import { entriesOf, readStudentTable } from "./sheets/entries.ts";
import { describeGradebook, type Gradebook, readGradebooks, submissionTimes } from "./sheets/gradebook.ts";
import { type Paths, pathsOf } from "./sheets/paths.ts";
import { type Member, withList } from "./sheets/roster.ts";
import { readSheets, type SheetKind } from "./sheets/sheet.ts";

/** The paths of the tutor's CSV files. */
export interface Sheets {
  roster?: Paths;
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

export interface ClassMember extends Member {
  extendedTo?: number;
  /** From the sheet of times, which outranks the download. */
  statedTime?: number;
  /** From a Moodle worksheet, which does not. */
  gradebookTime?: number;
  manual?: ManualMarks;
  override?: Override;
}

export interface ClassList {
  members: ClassMember[];
  gradebooks: Gradebook[];
  columnsUsed: string[];
  notices: string[];
}

export function sheetPaths({ roster, extensions, times, manual, overrides, gradebook }: Sheets): string[] {
  return [roster, extensions, times, manual, overrides, gradebook].flatMap(pathsOf);
}

export function readClassList(students: readonly Student[], outline: Outline, options: SheetOptions): ClassList {
  const notices: string[] = [];
  const { scheme, autoMax } = outline;
  const deadline = deadlineOf(scheme);
  if (options.extensions && !deadline) {
    throw new UsageError("there is no due time for --extensions to extend", "Give --due, or set due in the suite.");
  }
  if (options.manual && scheme.manual.length === 0) {
    throw new UsageError("the suite has no manual marks for --manual to give", "List them under marking: manual.");
  }

  let members = students.map((student): Member => ({ ...student, inDownload: true, missingFrom: [] }));
  // The gradebook comes first: it links the learning system's ids to those that the other sheets may use.
  const gradebooks = readGradebooks(options.gradebook, options.column, [outline.name, outline.title]);
  if (gradebooks.length > 0)
    members = withList(
      members,
      gradebooks.flatMap(({ entries }) => entries),
      "the gradebook",
    );
  const roster = pathsOf(options.roster).flatMap((file) => entriesOf(readStudentTable(file, [], "student,name")));
  if (options.roster) members = withList(members, roster, "the roster");

  const read = <Value>(files: Paths | undefined, kind: SheetKind<Value>): Map<string, Value> =>
    readSheets(files, kind, members, notices);
  const reading = { timeZone: scheme.timeZone, dateOrder: options.dateOrder };
  const extended = deadline && read(options.extensions, extensions(deadline, reading));
  const stated = read(options.times, times(reading));
  const manual = read(options.manual, manualMarks(scheme.manual));
  const overridden = read(options.overrides, overrides({ auto: autoMax, final: totalMarks(outline) }));
  const inGradebook = deadline && new Map(gradebooks.flatMap((it) => [...submissionTimes(it, members)]));
  const gradebookTime = ({ id }: Member): number | undefined => {
    const cell = inGradebook?.get(id);
    return cell && !stated.has(id) ? timeIn(cell, reading) : undefined;
  };
  const trusted = members.filter(({ id, attempts }) => attempts.at(-1)?.markedLate === false && !stated.has(id));
  if (deadline && trusted.length > 0) {
    const due = formatTime(deadline.due, deadline.timeZone);
    notices.push(
      `Work that Canvas does not call LATE counts as on time (${plural(trusted.length, "student")}). If the due time in Canvas is not ${due}, give --times.`,
    );
  }
  return {
    members: members.toSorted(byId).map((member) => ({
      ...member,
      extendedTo: extended?.get(member.id),
      statedTime: stated.get(member.id),
      gradebookTime: gradebookTime(member),
      manual: manual.get(member.id),
      override: overridden.get(member.id),
    })),
    gradebooks,
    columnsUsed: gradebooks.map(describeGradebook),
    notices,
  };
}

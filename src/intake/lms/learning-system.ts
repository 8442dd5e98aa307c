// All that stagemark asks of a learning system. Each has a folder beside this file, and a line in registry.ts.
import type { Suite } from "../../model/suite.ts";
import type { Listing } from "../listing.ts";
import type { Cell } from "../sheets/cells.ts";
import type { StudentRow } from "../sheets/entries.ts";
import type { Person } from "../sheets/match.ts";
import type { Table } from "../sheets/table.ts";
import type { Membership } from "../teams/team-work.ts";
import type { TreeNode } from "../tree.ts";

export interface LearningSystem {
  /** A cohort's `format`. */
  id: string;
  /** As tutors know it. */
  name: string;
  /** The students among a download's top entries. It finds none in another system's. `folder` is their parent's name. */
  list(nodes: readonly TreeNode[], suite: Suite, folder: string): Listing | Promise<Listing>;
  gradebook?: GradebookFormat;
  /** If `students` came from this system, and its ids differ between assignments: a student's ids that do not. */
  lastingIds?(students: readonly Person[]): ((student: Person) => string[]) | undefined;
}

export interface GradebookFormat {
  /** What to ask the tutor for: "a Canvas gradebook export". */
  description: string;
  /** A row's first id is this assignment's own. */
  firstIdVaries?: boolean;
  isHeader(cells: string[]): boolean;
  /** A guess from the row below, for headings in another language. It is asked only if no system knows the header. */
  mayBeHeader?(cells: string[], below: string[]): boolean;
  /** `column` is the tutor's choice of heading, and `names` are the suite's name and title. */
  layout(table: Table, column: string | undefined, names: readonly string[]): GradebookLayout;
  /** What a student's row says about time. */
  times?(table: Table, row: number): GradebookTimes;
  /** Who is in which team, if the sheet says so of a download that has these `names`. */
  teams?(table: Table, entries: readonly StudentRow[], names: readonly string[]): GradebookTeams | undefined;
  /** What to call `file` in a zip, for the system's bulk upload to give it to the row whose first id is `id`. */
  feedbackName?(id: string, name: string, file: string): string;
}

export interface GradebookTeams {
  column: number;
  memberships: Membership[];
}

export interface GradebookLayout {
  /** The students' rows. The first of each one's ids is the one that the system's download uses. */
  entries: StudentRow[];
  /** Where the marks go. */
  column: number;
  /** It holds what they are out of. */
  scale: Cell;
}

export interface GradebookTimes {
  submitted?: Cell & { heading: string };
  extendedTo?: Cell & { heading: string };
  /** The student's due time before any extension. */
  due?: Cell & { heading: string };
  /** The work was uploaded, but never submitted. */
  draft?: boolean;
  /** How late the system calls the work, if it says so to the minute. */
  minutesLate?: number;
}

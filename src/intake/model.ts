import type { Submission } from "../model/submission.ts";

/** When work was handed in, as its source says. Never a file's modification time. */
export type HandInTime =
  | { kind: "instant"; epochMs: number }
  // A clock reading with no zone, such as "2026-03-01T14:05:09".
  | { kind: "local"; clock: string };

/** Something that a tutor should look at. */
export interface Flag {
  kind:
    | "no-file"
    | "missing-file"
    | "guessed-file"
    | "unclear-file"
    | "unreadable"
    | "unsafe-entry"
    | "identity"
    | "backdated"
    | "unverified"
    | "changed"
    | "draft"
    | "excused"
    | "team-unknown"
    | "group";
  reason: string;
  /** A mark could be for the wrong work, so there is no final one. */
  withholds?: boolean;
}

/** What only a hand-in's own receipt says. */
export interface Doubt {
  /** It may have been made as late as this. */
  latestMs?: number;
  /** It was changed apart from the rest of the class, as a backdated one is. */
  changedAlone: boolean;
  /** It may be someone else's. */
  owner: boolean;
}

/** A file that could count instead of one that was taken. */
export interface Rival {
  label: string;
  /** "lesser" has a worse name. So has "unproved", but all that stands in its way is the starter, or nothing. */
  claim: "equal" | "lesser" | "unproved";
}

export interface AttemptOptions {
  /** The labels of files to take, whatever else there is. */
  chosen?: readonly string[];
  /** Whether a file with only the right extension may be taken. True by default. */
  anyName?: boolean;
  /** In a lab, the id of the only exercise to look for. */
  exercise?: string;
}

export interface LoadedAttempt {
  /** Absent when there is nothing to mark; a flag then says why. */
  submission?: Submission;
  /** The student's files, by their labels: the paths that they were handed in under. */
  marked?: string[];
  leftOut?: string[];
  rivals?: Rival[];
  /** Every listed file that was taken is empty, or the starter code. */
  isUntouched?: boolean;
  /** The number of the newest upload that a marked file came in. Where attempts add up, it is that attempt's index. */
  newestUpload?: number;
  /** In a lab, the same for each exercise, by its id. */
  exercises?: Record<string, LoadedAttempt>;
  flags: Flag[];
}

export interface Attempt {
  /** Where it is in the download, for the tutor. */
  source: string;
  time?: HandInTime;
  /** With this, `time` and the student are as the hand-in claims, and are not proved. */
  doubt?: Doubt;
  /** The name of the learning system that it was handed in to. */
  system?: string;
  /** Whether that system itself calls it late, if it says. */
  markedLate?: boolean;
  /** The files of the attempts before it are read too, where it does not replace them. */
  addsToEarlier?: boolean;
  /** This attempt, as one that adds to `earlier` ones of the same download, such as team-mates'. */
  after(earlier: readonly Attempt[]): Attempt;
  /** Reads the files, afresh each time. Whatever the student handed in, trouble with it is a flag, not an error. */
  load(options?: AttemptOptions): Promise<LoadedAttempt>;
}

export interface Student {
  /** Safe as a folder's name, and unique in the cohort even where letter case is ignored. */
  id: string;
  /** Empty when the source gives none. */
  name: string;
  /** What else a tutor's sheet may call this student: an email address, a login, "Participant 123". */
  identifiers: string[];
  /** Team-mates have the same one, and their work is marked as one. */
  team?: string;
  /** The download names a team's work just as it does a student's. If `name` is a team's, this is whose `id` is. */
  idIfTeam?: "team" | "member";
  flags: Flag[];
  /** Oldest first. It can be empty, and a flag then says why. */
  attempts: Attempt[];
}

export interface Cohort {
  /** "folders", "hand-ins", or the id of a learning system. */
  format: string;
  /** In order of id. */
  students: Student[];
  /** For the tutor: what in the download belongs to no student. */
  notices: string[];
  /** Keeps what has been seen of a hand-in folder in `options.out`. */
  remember(): Promise<void>;
  close(): Promise<void>;
}

export interface CohortOptions {
  /** Files and folders that are not students' work even if they lie in the cohort's folder, such as the reports. */
  ignore?: readonly string[];
  /** The marks folder, which remembers hand-ins. */
  out?: string;
  /** Accept hand-ins' receipts where housekeeping has left nothing to check them against. */
  trustReceipts?: boolean;
}

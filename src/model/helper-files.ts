import type { NamedFile } from "../support/files.ts";

/** A student's folder, read only as far as it is asked. Paths start from where the suite's files are, and may go up. */
export interface WorkFolder {
  /** The paths of the files in one folder of it, in order; with `deep`, in its folders too. */
  list(folder: string, deep?: boolean): string[];
  /** Undefined if it is not there, or cannot be read. */
  read(path: string): Buffer | undefined;
}

/** A file that comes along with those that the suite names. */
export interface ExtraFile extends NamedFile {
  /** In the student's folder. */
  path: string;
}

export interface OwnAndCourseFiles {
  own: readonly NamedFile[];
  course: readonly NamedFile[];
  /** Whether tests run it as a whole program. */
  isProgram: boolean;
  hasUnitTests: boolean;
}

/** How a language tells, from their text, which of a student's other files belong to their work. */
export interface HelperRules {
  /** Files that the work needs and lacks, the likeliest first. It is asked again each time that one is added. */
  wanted(work: OwnAndCourseFiles, folder: WorkFolder): Iterable<ExtraFile>;
  /** Whether a file would stand in for a part of the course's code or tests. */
  shadows?(file: NamedFile, work: OwnAndCourseFiles): boolean;
  /** Whether a file defines what the work already does, as a spare copy would. */
  repeats?(file: NamedFile, work: OwnAndCourseFiles): boolean;
}

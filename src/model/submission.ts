import type { NamedFile } from "../support/files.ts";
import type { Suite } from "./suite.ts";

/** A student's work, ready to build: the files are under the suite's names for them, and have been through `cleanText`. */
export interface Submission {
  /** What reports call it. */
  label: string;
  files: NamedFile[];
  /** In a lab: the work for each exercise that has any, by its id. Without this, `files` are shared out by name. */
  exercises?: Record<string, Submission>;
}

/** Larger source files are refused. */
export const MAX_SOURCE_BYTES: number = 4 * 2 ** 20;

/** The student's files and the course's. Scripts lose their mode in a download, so all may be run. */
export function withProvided(own: readonly NamedFile[], { provided }: Pick<Suite, "provided">): NamedFile[] {
  return [...own, ...provided].map((file) => ({ ...file, executable: true }));
}

/** The student's files, less any that one of the course's replaces. */
export function ownFiles({ files }: Submission, { provided }: Suite): NamedFile[] {
  return files.filter((file) => !provided.some(({ name }) => name === file.name));
}

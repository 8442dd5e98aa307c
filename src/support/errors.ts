/** The exit statuses that scripts rely on. */
export const EXIT = { ok: 0, failed: 1, usage: 2, harness: 3, interrupted: 130 } as const;

/** An error with a message for people: what is wrong, then the remedy. It is shown without a stack trace. */
export abstract class StagemarkError extends Error {
  abstract readonly exitCode: number;
  readonly problem: string;
  remedy: string | undefined;

  constructor(problem: string, remedy?: string) {
    super(remedy ? `${problem}\n  ${remedy}` : problem);
    this.name = new.target.name;
    this.problem = problem;
    this.remedy = remedy;
  }

  /** One more line, from a caller that knows what came of the error. */
  addToRemedy(line: string): void {
    this.remedy = this.remedy ? `${this.remedy}\n  ${line}` : line;
    this.message += `\n  ${line}`;
  }
}

/** Wrong usage or a bad input file: the user can put it right. */
export class UsageError extends StagemarkError {
  readonly exitCode: number = EXIT.usage;
}

/** The harness or the machine failed. Never a student's fault. */
export class HarnessError extends StagemarkError {
  readonly exitCode: number = EXIT.harness;
}

export interface Position {
  file: string;
  line: number;
}

export interface Problem {
  at: Position;
  problem: string;
  remedy: string;
}

const MAX_PROBLEMS_SHOWN = 20;

export function formatProblem({ at, problem, remedy }: Omit<Problem, "at"> & { at?: Position }): string {
  return `${at ? `${at.file}:${at.line}: ` : ""}${problem}\n  ${remedy}`;
}

/** Everything found wrong with a suite, gathered before stopping. */
export class SuiteError extends UsageError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const shown = problems.slice(0, MAX_PROBLEMS_SHOWN).map(formatProblem);
    if (problems.length > shown.length) shown.push(`... and ${problems.length - shown.length} more`);
    super(shown.join("\n"));
    this.problems = problems;
  }
}

/** The `code` of a system error, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const FILE_TROUBLE: Record<string, [cause: string, remedy: string]> = {
  ENOENT: ["there is no such file or folder", "Check the path."],
  ENOTDIR: ["part of the path is a file, not a folder", "Check the path."],
  EISDIR: ["it is a folder, not a file", "Name a file."],
  EEXIST: ["it already exists", "Choose another name."],
  ELOOP: ["its symbolic links go round in a circle", "Check the path."],
  ENAMETOOLONG: ["the name is too long", "Choose a shorter name."],
  EACCES: ["permission was denied", "Check its owner and permissions."],
  EPERM: ["permission was denied", "Check its owner and permissions."],
  EROFS: ["the file system is read-only", "Choose another place."],
  ENOSPC: ["the disk is full", "Free some space and run the command again."],
  EDQUOT: ["the disk quota is used up", "Free some space and run the command again."],
  EFBIG: ["the file would be larger than is allowed", "Raise the limit (ulimit -f), or choose another place."],
  EMFILE: ["too many files are open", "Raise the limit (ulimit -n), and run the command again."],
  EIO: ["the disk could not be read or written", "Check the disk, and run the command again."],
};
const MACHINE_TROUBLE = ["ENOSPC", "EDQUOT", "EFBIG", "EMFILE", "EIO"];

/** A file system error in plain words; any other error is returned as it is. */
export function plainFileError(error: unknown, path = (error as { path?: string } | undefined)?.path): unknown {
  const code = errorCode(error) ?? "";
  const trouble = FILE_TROUBLE[code];
  if (!trouble) return error;
  const Kind = MACHINE_TROUBLE.includes(code) ? HarnessError : UsageError;
  return new Kind(path ? `${path}: ${trouble[0]}` : trouble[0], trouble[1]);
}

/** What went wrong, without the remedy. A file system error names `path`, or its own. */
export function problemOf(thrown: unknown, path?: string): string {
  const error = plainFileError(thrown, path);
  return error instanceof StagemarkError ? error.problem : errorMessage(error);
}

// What the search for `build` slips asks of a language. Source is held with one character for each byte.

export interface BuildError {
  /** As the tool named it. A linker may name no place. */
  file?: string;
  /** Both counted from 1. */
  line?: number;
  column?: number;
  message: string;
  /** The whole of it, with its notes and the code that it quotes. */
  text: string;
}

/** The text from `start` up to `end` becomes `text`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A change to one file that may get rid of an error. */
export interface BuildFix {
  summary: string;
  /** They must not overlap. */
  splices: Splice[];
  /** From 0 to 1: how often this is what the author meant. */
  likelihood: number;
  /** Fixes with the same key mend one mistake that was repeated. Default: the summary. */
  mistake?: string;
}

export interface BuildFixer {
  /** Those in a build's log, in order. */
  errors(log: string): BuildError[];
  /** How many warnings in a log suggest code that was not meant, and how many are of a value that is thrown away. */
  warnings?(log: string): { doubtful: number; wasteful: number };
  /** An error on a run's stderr that a compiler would have caught, had the language had one. */
  errorAtRunTime?(stderr: string): BuildError | undefined;
  /** For the file that the error is in, or for each file if it names none of the student's. */
  fixes(source: string, error: BuildError, file: string): Promise<BuildFix[]>;
  /** How many builds one submission may have. */
  maxBuilds: number;
}

import type { NamedFile } from "../support/files.ts";

/** How a language lets a model solution be given `STAGE` as a macro, rather than in its environment. */
export interface StageMacro {
  /** The source with `STAGE` defined, and its lines numbered as before. */
  define(file: NamedFile, value: string): NamedFile;
  /** A value that reads the environment, so that one build serves every stage unless it needs a constant. */
  fromEnvironment: string;
}

/** How a model solution is made to say, in its own output, that it has reached a place. */
export interface Announcing {
  /** Prints `text`, only the first `most` times. `id` is different for each place. */
  statement(text: string, id: number, most: number): string;
  /** A source file with whatever those statements need, and with its output unbuffered. */
  finish?(source: string): string;
}

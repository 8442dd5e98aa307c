import { UsageError } from "../support/errors.ts";

/** A mistake in how a test, or what it calls, is written. */
export class NotationError extends UsageError {
  declare readonly remedy: string;
  /** Lines after the first of the text that was read. */
  readonly line: number;
  /** The test's key that is at fault, if it is not the one that holds that text. */
  key?: string;

  constructor(problem: string, remedy: string, line = 0) {
    super(problem, remedy);
    this.line = line;
  }

  at(key: string): this {
    this.key = key;
    return this;
  }
}

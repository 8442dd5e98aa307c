import type { UnsetRead } from "../model/unset.ts";

const ADVICE = "An unset variable can hold anything, whatever it held in these tests. Give it a value first.";

function sentence({ variable, expression, file, declaredLine, line }: UnsetRead): string {
  const subject = expression === variable ? "It" : variable;
  return `${expression} is read on line ${line} of ${file} before it is set. ${subject} is declared on line ${declaredLine}.`;
}

/** A sentence for each read, with the advice after the last. */
export function unsetNotices(reads: readonly UnsetRead[] = []): string[] {
  return reads.map((read, index) => sentence(read) + (index === reads.length - 1 ? ` ${ADVICE}` : ""));
}

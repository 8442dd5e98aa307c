import type { Crash, Frame } from "../../model/language.ts";
import { shown } from "../../support/lines.ts";

/** The first row whose name and message fit explains an exception. Nothing in `does` may come from the run. */
export type ExceptionTable = readonly (readonly [name: string, message: RegExp, does: string, advice: string])[];

export const ANY = /(?:)/;
export const ENDLESS_RECURSION =
  "Check that there is a case that returns without the call, and that every call gets nearer to it.";
export const INDEX_ADVICE =
  "Indexes start at 0, so the last is one less than the length. Check the loop's condition, and the empty case.";
export const INPUT_ENDED = "Check how much it reads, and that it stops when the input ends.";

/** A program chooses its own exceptions' names and messages, so on a hidden test only those in the table are named. */
export function explainException(table: ExceptionTable, name: string, message: string, frames: Frame[]): Crash {
  const whole = shown(message ? `${name}: ${message}` : name);
  const [, , does, advice] = table.find(([known, pattern]) => known === name && pattern.test(message)) ?? [];
  if (does) return { does: `${does} (${whole})`, concealed: `${does} (${name})`, advice, frames };
  return { does: `raises ${whole}`, concealed: "raises an exception", frames };
}

export function neverStarted(reason: string, advice: string, frames: Frame[] = []): Crash {
  return { does: reason, advice, frames, neverStarted: true };
}

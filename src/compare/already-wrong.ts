import type { CompareOptions, Expected } from "../model/suite.ts";
import { firstDifference } from "./difference.ts";

// A line that is wrong under these stays wrong whatever follows it. A key that is not listed rules nothing out.
const LINE_BY_LINE: (keyof CompareOptions)[] = [
  "exact",
  "ignoreCase",
  "ignoreSpacing",
  "ignoreBlankLines",
  "ignoreCharacters",
  "onlyCharacters",
  "strictEnding",
  "tolerance",
];
const ONE_RIGHT_OUTPUT: (keyof Expected)[] = [
  "output",
  "stderr",
  "exitCode",
  "files",
  "otherInputs",
  "openEnded",
  "trace",
  "stageBefore",
];

function setsOnly(settings: object, keys: readonly string[]): boolean {
  return Object.entries(settings).every(([key, value]) => value === undefined || value === false || keys.includes(key));
}

export function completeLines(output: Buffer): Buffer {
  return output.subarray(0, output.lastIndexOf(0x0a) + 1);
}

/** Whether every output that starts with `soFar` fails. False if that cannot be known. */
export function isAlreadyWrong(expected: Expected, soFar: Buffer, options: CompareOptions): boolean {
  if (!setsOnly(options, LINE_BY_LINE) || !setsOnly(expected, ONE_RIGHT_OUTPUT)) return false;
  return firstDifference(expected.output, completeLines(soFar), options, expected.openEnded)?.actualLine !== undefined;
}

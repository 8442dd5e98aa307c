// A folder of test inputs as stages: one for each folder that holds any.

import { posix } from "node:path";
import { groupBy } from "../support/group.ts";
import { idMaker } from "./names.ts";

export interface InputStage {
  id: string;
  hidden: boolean;
  tests: { id: string; path: string; hidden?: boolean }[];
  /** In place of `tests`. */
  unit?: { files: string[]; cases: number };
}

const HIDDEN = /^(hidden|secret|private)([ _-]?(tests?|cases?))?$/i;
const IN_OR_OUT = /^(in|out|ans|inputs?|outputs?|answers?|expected([ _-]?out(puts?)?)?|stdin|stdout)$/i;

export const inNaturalOrder: (a: string, b: string) => number = new Intl.Collator("en", { numeric: true }).compare;

export function isHiddenFolder(name: string): boolean {
  return HIDDEN.test(name);
}

/** The folders that a file is in, but for those that only keep inputs apart from outputs. */
export function foldersOf(path: string): string[] {
  return path
    .split("/")
    .slice(0, -1)
    .filter((folder) => !IN_OR_OUT.test(folder));
}

export function stagesOfInputs(paths: readonly string[]): InputStage[] {
  const byFolder = groupBy(paths.toSorted(inNaturalOrder), (path) => foldersOf(path).join("/"));
  const stageId = idMaker();
  const stages = [...byFolder].map(([folder, inputs]): InputStage => {
    const testId = idMaker();
    return {
      id: stageId(folder || "main"),
      hidden: folder.split("/").some(isHiddenFolder),
      tests: inputs.map((path) => ({ id: testId(posix.parse(path).name), path })),
    };
  });
  return stages.sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

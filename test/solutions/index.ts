import { readFileSync } from "node:fs";

/** A small mistake in a solution: `find` occurs there exactly once. `stage` is the first whose rules it breaks. */
export interface Mistake {
  name: string;
  stage: string;
  find: string;
  replace: string;
  /** For a mistake that shows only when something later depends on it: the test that was written to catch it. */
  caughtBy?: string;
  /** The whole solution with the mistake made. */
  source: string;
}

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

/** The CS Chicken solution as of a substage, such as "02_03". */
export function chickenSolution(stageId = "04_02"): string {
  const stage = stageId.split("_").map(Number).join("");
  return read("cs-chicken/cs_chicken.c").replace("#define STAGE 42", `#define STAGE ${stage}`);
}

export function boulderSolution(): string {
  return read("boulder-break/boulder_break.c");
}

export function mistakes(suiteName: "cs-chicken" | "boulder-break"): Mistake[] {
  const solution = suiteName === "cs-chicken" ? chickenSolution() : boulderSolution();
  const listed: Omit<Mistake, "source">[] = JSON.parse(read(`${suiteName}/mistakes.json`));
  return listed.map((mistake) => {
    const parts = solution.split(mistake.find);
    if (parts.length !== 2) throw new Error(`"${mistake.name}" matches ${parts.length - 1} places, not one`);
    return { ...mistake, source: parts.join(mistake.replace) };
  });
}

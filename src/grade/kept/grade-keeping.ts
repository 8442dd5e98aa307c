import type { Result } from "../../model/result.ts";
import type { Submission } from "../../model/submission.ts";
import type { Suite } from "../../model/suite.ts";
import type { Machine } from "../../testing/machine.ts";
import type { Judgements, Work } from "../examine.ts";
import { EXAMINER, type Examiner, gradeWith } from "../grade.ts";
import type { GradeOptions } from "../options.ts";
import { KeptWork } from "./kept-work.ts";
import type { Shelf } from "./shelf.ts";

/** What `gradeSubmission` gives for every test, hidden ones too, without doing again what `shelf` holds. */
export async function gradeKeeping(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  shelf: Shelf,
  settings: Pick<GradeOptions, "releaseHidden" | "runAll" | "slips" | "fixes" | "jobs">,
): Promise<Result> {
  const kept = new Map<Work, KeptWork>();
  const examiner: Examiner = {
    async examineAll(works, options): Promise<Judgements[]> {
      for (const work of works) kept.set(work, new KeptWork(work, shelf, options));
      const unknown = [...kept.values()].filter(({ isKnown }) => !isKnown);
      const standIns = unknown.map((each) => each.standIn());
      for (const [i, judgements] of (await EXAMINER.examineAll(standIns, options)).entries()) {
        unknown[i]?.learn(standIns[i] as Work, judgements);
      }
      return [...kept.values()].map((each) => each.judgements());
    },
    prove: (work, _, worthOf, options) => (kept.get(work) as KeptWork).proof(worthOf, options),
  };
  const result = await gradeWith(examiner, suite, submission, machine, { ...settings, hidden: true });
  if (!result.incomplete && !result.slipsError) for (const each of kept.values()) each.save();
  return result;
}

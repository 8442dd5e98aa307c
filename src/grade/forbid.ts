// A stage whose code uses what it forbids earns nothing.
import type { Judgement } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { SelectedStage } from "../suite/select.ts";
import { breachesIn } from "../testing/forbid/index.ts";

/** What every test of each such stage is given, by the stage's id. */
export async function forbiddenStages(
  suite: Suite,
  { files }: Submission,
  selected: readonly SelectedStage[],
): Promise<Map<string, Judgement>> {
  const judgements = new Map<string, Judgement>();
  for (const [id, breaches] of await breachesIn(
    suite,
    files,
    selected.map(({ stage }) => stage),
  )) {
    const { explainBreaches } = await import("../explain/forbidden.ts");
    judgements.set(id, { verdict: "forbidden", failure: explainBreaches(breaches, files) });
  }
  return judgements;
}

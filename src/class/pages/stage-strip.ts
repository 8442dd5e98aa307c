// A bar for each stage. It is text, with an element for each run of like bars, as one each makes a large class slow.
import { type Content, type Html, html } from "../../support/markup.ts";
import type { Row, SuiteOutline } from "../rows/row.ts";

const [ALL, SOME, NONE] = ["▇", "▄", "▁"];
const COLOURS: Record<string, string> = { [ALL]: "good", [SOME]: "warn", [NONE]: "bad" };

function bars(run: string): Html {
  return html`<span class="${COLOURS[run.charAt(0)]}">${run}</span>`;
}

export function stageStrip({ stages }: SuiteOutline, { tests }: Row): Content {
  if (!tests) return undefined;
  let end = 0;
  const levels = stages.map((stage, i) => {
    const passed = tests.passed.slice(end, end + stage.tests.length);
    end += stage.tests.length;
    // A stage that is worth nothing can still be failed.
    const [score, most] =
      stage.marks > 0 ? [tests.stages[i] ?? 0, stage.marks] : [passed.split("1").length - 1, passed.length];
    return score >= most ? ALL : score > 0 ? SOME : NONE;
  });
  return levels
    .join("")
    .match(/(.)\1*/g)
    ?.map(bars);
}

export function stripLegend({ stages }: SuiteOutline): Html {
  const order = stages.length > 1 && `, from ${stages[0]?.id} to ${stages.at(-1)?.id}`;
  return html`A bar for each stage${order}: ${bars(ALL)}&nbsp;full marks, ${bars(SOME)}&nbsp;some, ${bars(NONE)}&nbsp;none.`;
}

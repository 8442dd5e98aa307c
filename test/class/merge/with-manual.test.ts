import { expect, test } from "vitest";
import { withManual } from "../../../src/class/merge/with-manual.ts";
import { assess } from "../../../src/class/rows/assess.ts";

const late = (days) => ({ days, periods: days, refused: false });
const style = { id: "style", title: "Style", marks: 20, outOf: 20, useStyleSuggestion: true };
const outline = { autoMax: 80, scheme: { manual: [style], late: { ceiling: { amount: 10, percent: true } } } };
const attempt = { source: "ann.1", doubt: { changedAlone: false, owner: false } };

/** Ann has all 80 test marks. She was `days` late by her receipt, and a day later at worst. */
function rowOf(days, suggested, typed) {
  const timing = { attempt, lateness: late(days), shown: { daysLate: days }, flags: [] };
  const member = { id: "ann", flags: [], inDownload: true, missingFrom: [], manual: { marks: [typed] } };
  const work = {
    timing: { ...timing, atWorst: { ...timing, lateness: late(days + 1) } },
    flags: [],
    result: { score: 80, stages: [], build: { ok: true } },
    review: { suggested, max: 20, rows: [] },
    resultAtWorst: { score: 80 },
  };
  return assess(member, work, outline, false);
}

test.each([
  { days: 0, suggested: 5, typed: 20, final: undefined },
  { days: 0, suggested: 5, typed: 10, final: 90 },
  { days: 0, suggested: 20, typed: 5, final: 85 },
  { days: 0, suggested: undefined, typed: 5, final: 85 },
  { days: 10, suggested: undefined, typed: 5, final: 0 },
])(
  "a mark typed before merge meets a doubtful receipt as it would in mark: %j",
  ({ days, suggested, typed, final }) => {
    const shard = JSON.parse(JSON.stringify(rowOf(days, suggested)));
    const merged = withManual(shard, { marks: [typed] }, outline);
    expect(merged.final).toBe(final);
    expect(merged).toEqual(rowOf(days, suggested, typed));
  },
);

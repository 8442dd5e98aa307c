import { expect, test } from "vitest";
import { progressBar } from "../../../src/class/pages/progress.ts";

test("the time left ignores results that were kept from an earlier run", () => {
  const lines = [];
  let now = 0;
  const bar = progressBar({ write: (line) => lines.push(line) }, () => now);
  for (const [time, done, tested] of [
    [0, 0, 0],
    [1000, 50, 0],
    [21_000, 60, 10],
    [22_000, 61, 11],
    [99_000, 100, 50],
  ]) {
    now = time;
    bar.update({ done, tested, total: 100 });
  }
  expect(lines).toEqual([
    "[##############----------] 60/100, about 1m 20s left\n",
    "Tested 50 of 100 in 1m 39s; 50 needed no testing.\n",
  ]);
});

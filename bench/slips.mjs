// npm run bench -- slips SETS [PART] [COUNT]: the search on real wrong C programs. SETS is a folder that holds checkouts
// of C-Pack-IPAs and IntroClass, PART is held-out or tuning, and COUNT programs are drawn from each exercise.
import { join } from "node:path";
import { gradeSubmission } from "../dist/index.js";
import { casesOf, suiteFor } from "./slips/cases.mjs";
import { changedLines, corrected, gradeWithSlips, percent, submissionOf } from "./slips/measure.mjs";
import { exercisesIn } from "./slips/sets.mjs";
import { median } from "./support/median.mjs";

const [sets, part = "held-out", count = "24"] = process.argv.slice(2);
if (!sets) throw new Error("Give the folder that holds C-Pack-IPAs and IntroClass.");
const cache = join(sets, "stagemark-cases");
const FEW_LINES = 3;

const rows = [];
for (const exercise of exercisesIn(sets).filter((one) => one.part === part)) {
  const { suite, machine } = await suiteFor(exercise, cache);
  for (const one of (await casesOf(exercise, { suite, machine }, cache)).slice(0, Number(count))) {
    const [wrong, fixed] = [one.wrong, one.fixed].map((bytes) => Buffer.from(bytes, "latin1").toString());
    const { result, seconds } = await gradeWithSlips(suite, wrong, machine);
    const again = submissionOf(suite, corrected(wrong, result.slips));
    const { score, max } = await gradeSubmission(suite, again, machine, { jobs: 1, slips: false });
    const { changed, beside } = changedLines(wrong, fixed);
    const rankIn = (lines) => result.suspects.findIndex(({ line }) => lines.includes(line)) + 1 || Infinity;
    const ranks = { rank: rankIn(changed), nearRank: rankIn([...changed, ...beside]) };
    rows.push({ set: exercise.set, changed: changed.length, corrected: score === max, seconds, ...ranks });
  }
}

const summary = (some) => ({
  programs: some.length,
  "named first": percent(some, ({ rank }) => rank === 1),
  "among three": percent(some, ({ rank }) => rank <= 3),
  "first, or beside new lines": percent(some, ({ nearRank }) => nearRank === 1),
  "among three, or beside": percent(some, ({ nearRank }) => nearRank <= 3),
  corrected: percent(some, (row) => row.corrected),
  "median CPU (s)": Number(median(some.map(({ seconds }) => seconds)).toFixed(1)),
});
console.table({
  all: summary(rows),
  "C-Pack-IPAs": summary(rows.filter(({ set }) => set === "C-Pack-IPAs")),
  IntroClass: summary(rows.filter(({ set }) => set === "IntroClass")),
  [`author changed ${FEW_LINES} lines or fewer`]: summary(rows.filter(({ changed }) => changed <= FEW_LINES)),
  "not corrected": summary(rows.filter((row) => !row.corrected)),
});

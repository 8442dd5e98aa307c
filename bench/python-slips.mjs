// npm run bench -- python-slips PATH [PART] [COUNT]: the search on the wrong programs of githubhuyang/refactory. PART is
// held-out or tuning, and COUNT programs are drawn from it. The set does not say who wrote what, so the correct program
// that shares most lines with a wrong one stands in for its author's, if they share enough.
import { gradeSubmission } from "../dist/index.js";
import { shuffled } from "./slips/cases.mjs";
import { changedLines, corrected, gradeWithSlips, percent, submissionOf } from "./slips/measure.mjs";
import { median } from "./support/median.mjs";
import { refactoryAt } from "./support/refactory.mjs";

const [root, part = "held-out", count = "100"] = process.argv.slice(2);
if (!root) throw new Error("Give the path of the set.");
const { read, list, openQuestion } = refactoryAt(root);
const PARTS = { tuning: ["question_1", "question_3", "question_5"], "held-out": ["question_2", "question_4"] };
const LEAST_SHARED = 2 / 3;

/** Without comments or docstrings, and with indentation and `//` written so that they are not taken for either. */
const codeOf = (source) =>
  source
    .replace(/"""[\s\S]*?"""|#.*|\r/g, (text) => text.replace(/[^\n]/g, ""))
    .replace(/^[ \t]+(?=\S)/gm, (indent) => ".".repeat(indent.length))
    .replaceAll("//", "÷");
const linesOf = (source) => new Set(codeOf(source).replaceAll(" ", "").match(/.+/g));

function nearestCorrect(source, correct) {
  const own = linesOf(source);
  const shares = correct.map(
    ({ lines }) => [...own].filter((line) => lines.has(line)).length / Math.max(own.size, lines.size),
  );
  const best = Math.max(...shares);
  return best >= LEAST_SHARED ? correct[shares.indexOf(best)].text : undefined;
}

const programs = [];
for (const question of PARTS[part]) {
  const texts = list(question, "code", "correct").map((name) => read(question, "code", "correct", name));
  const exercise = {
    ...(await openQuestion(question)),
    correct: texts.map((text) => ({ text, lines: linesOf(text) })),
  };
  programs.push(...list(question, "code", "wrong").map((name) => ({ ...exercise, question, name })));
}

const rows = [];
for (const { suite, machine, front, correct, question, name } of shuffled(programs, (one) => one.name)) {
  if (rows.length === Number(count)) break;
  const wrong = read(question, "code", "wrong", name);
  const { result, seconds } = await gradeWithSlips(suite, front + wrong, machine);
  if (result.score === result.max) continue;
  const again = submissionOf(suite, corrected(front + wrong, result.slips));
  const after =
    result.slips.length > 0 ? await gradeSubmission(suite, again, machine, { jobs: 1, slips: false }) : result;
  const fixed = nearestCorrect(wrong, correct);
  const { changed, beside } = changedLines(codeOf(front + wrong), codeOf(front + (fixed ?? wrong)));
  const rankIn = (lines) => result.suspects.findIndex(({ line }) => lines.includes(line)) + 1 || Infinity;
  const ranks = { rank: rankIn(changed), nearRank: rankIn([...changed, ...beside]) };
  rows.push({ name, paired: fixed !== undefined, corrected: after.score === after.max, seconds, ...ranks });
  console.error(JSON.stringify({ ...rows.at(-1), slips: result.slips.map(({ summary }) => summary) }));
}

const paired = rows.filter((row) => row.paired);
console.table({
  programs: rows.length,
  corrected: percent(rows, (row) => row.corrected),
  "median CPU (s)": Number(median(rows.map(({ seconds }) => seconds)).toFixed(1)),
  "with a near correct program": paired.length,
  "named first": percent(paired, ({ rank }) => rank === 1),
  "among three": percent(paired, ({ rank }) => rank <= 3),
  "first, or beside new lines": percent(paired, ({ nearRank }) => nearRank === 1),
  "among three, or beside": percent(paired, ({ nearRank }) => nearRank <= 3),
});

// npm run bench -- planted-slips [COUNT] [FIRST_SEED]: plants one slip at a time in each sample solution, until COUNT
// have failed a test, and says how often the fair mark is at least 90.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadSuite, openMachine } from "../dist/index.js";
import { gradeWithSlips, percent } from "./slips/measure.mjs";
import { plant } from "./slips/plant.mjs";
import { median } from "./support/median.mjs";

const [count = 150, firstSeed = 1000] = process.argv.slice(2).map(Number);

function picker(seed) {
  let draws = 0;
  return (choices) =>
    choices[createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32LE() % choices.length];
}

async function measure(name) {
  const suite = await loadSuite(name);
  const machine = await openMachine(suite, { sandbox: "required" });
  const solution = readFileSync(new URL(`../test/solutions/${name}/${suite.files[0].name}`, import.meta.url), "utf8");
  const tried = new Set();
  const rows = [];
  for (let seed = firstSeed; rows.length < count; seed++) {
    const slip = plant(solution, picker(seed));
    if (tried.has(slip.source)) continue;
    tried.add(slip.source);
    const { result, seconds } = await gradeWithSlips(suite, slip.source, machine);
    if (result.score === result.max) continue;
    const [score, fair] = [result.score, result.fair].map((mark) => (100 * mark) / result.max);
    const found = result.slips.some(({ counted }) => counted);
    if (!found || fair < 90) console.log(`${name}, seed ${seed}: ${slip.name} on line ${slip.line} leaves ${fair}`);
    rows.push({ score, fair, found, seconds });
  }
  return {
    trials: rows.length,
    "score of 90": percent(rows, ({ score }) => score >= 90),
    "fair of 90": percent(rows, ({ fair }) => fair >= 90),
    "slip found": percent(rows, ({ found }) => found),
    "median CPU (s)": Number(median(rows.map(({ seconds }) => seconds)).toFixed(1)),
  };
}

console.table({ "cs-chicken": await measure("cs-chicken"), "boulder-break": await measure("boulder-break") });

// How well the text report explains the planted mistakes of the two sample solutions. Add --hidden for all the tests.
import { readFileSync } from "node:fs";
import { gradeSubmission, groupFailures, loadSuite, openMachine, renderReport } from "../dist/index.js";

const PAIRS = 50;
const hidden = process.argv.includes("--hidden");
const read = (path) => readFileSync(new URL(`../test/solutions/${path}`, import.meta.url), "utf8");
const plant = (source, { find, replace }) => source.replace(find, () => replace);

/** Seeded pairs of mistakes that can be planted together. */
function pairsOf(mistakes, solution) {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return mistakes[state % mistakes.length];
  };
  const pairs = [];
  while (pairs.length < PAIRS) {
    const [a, b] = [next(), next()];
    if (a !== b && plant(solution, a).includes(b.find) && plant(solution, b).includes(a.find)) pairs.push([a, b]);
  }
  return pairs;
}

async function measure(name) {
  const suite = await loadSuite(name);
  const machine = await openMachine(suite, { sandbox: "preferred" });
  const file = suite.files[0].name;
  const solution = read(`${name}/${file}`);
  const mistakes = JSON.parse(read(`${name}/mistakes.json`));
  const explain = async (planted) => {
    const files = [{ name: file, content: Buffer.from(planted.reduce(plant, solution)) }];
    const result = await gradeSubmission(suite, { label: file, files }, machine, { hidden, slips: false });
    const groups = groupFailures(result);
    return {
      report: await renderReport(result, "text"),
      causes: groups.map(({ example }) => example.failure.cause),
      failed: groups.flatMap(({ tests }) => tests.map((test) => test.name)),
    };
  };

  const alone = new Map();
  for (const mistake of mistakes) alone.set(mistake, { ...mistake, ...(await explain([mistake])) });
  const caught = [...alone.values()].filter(({ causes }) => causes.length > 0);
  const count = (holds) => caught.filter(holds).length;
  const failsMore = (a, b) => alone.get(a).failed.some((test) => !alone.get(b).failed.includes(test));
  const pairs = pairsOf(mistakes, solution).filter(([a, b]) => failsMore(a, b) && failsMore(b, a));
  let merged = 0;
  for (const pair of pairs) merged += Number((await explain(pair)).causes.length === 1);
  return {
    caught: caught.length,
    "rule of its stage": count(({ report, stage }) => /Rule from (\w+)/.exec(report)?.[1] === stage),
    "several causes": count(({ causes }) => causes.length > 1),
    "shares a cause": count((own) => count(({ causes }) => causes.some((cause) => own.causes.includes(cause))) > 1),
    "pairs as one": `${merged} of ${pairs.length}`,
    "most lines": Math.max(...caught.map(({ report }) => report.trimEnd().split("\n").length)),
  };
}

console.table({ "cs-chicken": await measure("cs-chicken"), "boulder-break": await measure("boulder-break") });

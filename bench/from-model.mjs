// A suite from nothing but an annotated model solution and a handout's examples, with no YAML written by hand:
//
//   node bench/from-model.mjs [chicken|loans] [--sample N] [--seed N] [--runs N] [--keep DIR] [--examples-only]
//
// It runs `init` and `audit --accept`, marks the partial solutions and the planted mistakes, and hunts in each.
// --sample takes N of the mistakes and of the partial solutions. --runs bounds each hunt by a count, not by its default
// time. --keep builds the suite in DIR, or uses the one that is there. --examples-only leaves out the audit.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { auditSuite, gradeSubmission, hunt, initSuite, loadSuite, openMachine } from "../dist/index.js";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: text, seed: text, runs: text, keep: text, "examples-only": { type: "boolean" } },
});
const { subject } = await import(`./from-model/${positionals[0] ?? "chicken"}.mjs`);
const [seed, runs] = [Number(values.seed ?? 1), values.runs && Number(values.runs)];
const options = { sandbox: "preferred" };

/** Evenly spread, and with the last. */
function sampled(items) {
  const count = Math.min(items.length, Number(values.sample ?? items.length));
  return Array.from({ length: count }, (_, index) => items[Math.ceil(((index + 1) * items.length) / count) - 1]);
}

function share(part, whole) {
  return `${part} of ${whole} (${Math.floor((100 * part) / whole)}%)`;
}

async function makeSuite(folder) {
  const files = [[subject.file, subject.model], ...subject.inputs.map(({ path, text }) => [`inputs/${path}`, text])];
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const place = { model: join(folder, subject.file), inputs: join(folder, "inputs") };
  for (const notice of (await initSuite(join(folder, "suite"), { ...place, ...options })).notices) console.log(notice);
  if (values["examples-only"]) return;
  const start = performance.now();
  const { accepted, mutation } = await auditSuite(join(folder, "suite"), { accept: true, seed, ...options });
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `Audit added ${accepted.length} tests in ${seconds} s, for ${mutation.missed} of ${mutation.planted} mutants.`,
  );
}

async function measure(suite) {
  const machine = await openMachine(suite, options);
  const work = (source) => ({ label: subject.file, files: [{ name: subject.file, content: Buffer.from(source) }] });
  const mark = (source) => gradeSubmission(suite, work(source), machine, { hidden: true, slips: false });
  const huntIn = (source) => hunt(suite, work(source), machine, { seed, runs });
  const tests = suite.stages.flatMap((stage) => stage.tests);
  const outside = tests.filter(({ input, stage }) => subject.whyOutside(`${input.text}`, stage));
  for (const { id, input, stage } of outside)
    console.log(`Outside: ${id}, ${subject.whyOutside(`${input.text}`, stage)}`);

  let [fair, accused] = [0, 0];
  for (const [finished, source] of subject.partial.entries()) {
    const { stages } = await mark(source);
    if (stages.every(({ score, max }, index) => score === (index <= finished ? max : 0))) fair++;
    else console.log(`Unfair to work that is finished up to ${stages[finished].id}`);
  }
  const correct = [...sampled(subject.partial), ...(subject.otherCorrect ?? [])];
  for (const source of correct) {
    const { found, stdin } = await huntIn(source);
    if (found) console.log(`Found in a correct solution (${++accused}): ${JSON.stringify(stdin)}`);
  }

  const results = [];
  for (const { name, source } of sampled(subject.mistakes)) {
    const [{ score, max }, { found, stdin, stage }] = [await mark(source), await huntIn(source)];
    results.push({ caught: score < max, found, stdin, stage });
    if (score === max) console.log(`${found ? "Only hunt finds" : "Missed"}: ${name}`);
    else if (!found) console.log(`Hunt misses: ${name}`);
  }
  const finds = results.filter(({ found }) => found);
  const lengths = finds.map(({ stdin }) => stdin.trimEnd().split("\n").length).sort((a, b) => a - b);
  console.table({
    tests: tests.length,
    "of those, outside the handout": outside.length,
    "partial solutions marked fairly": share(fair, subject.partial.length),
    "mistakes that the suite catches": share(results.filter(({ caught }) => caught).length, results.length),
    "mistakes that hunt finds": share(finds.length, results.length),
    "median lines of a find": lengths[lengths.length >> 1],
    "most lines of a find": lengths.at(-1),
    "finds outside the handout": finds.filter(({ stdin, stage }) => subject.whyOutside(stdin, stage)).length,
    "correct solutions with a find": `${accused} of ${correct.length}`,
  });
}

const folder = values.keep ?? mkdtempSync(join(tmpdir(), "from-model-"));
try {
  if (!existsSync(join(folder, "suite"))) await makeSuite(folder);
  await measure(await loadSuite(join(folder, "suite")));
} finally {
  if (!values.keep) rmSync(folder, { recursive: true });
}

// Draws wrong programs from the sets, each with the next submission of its author that passes every test.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gradeSubmission, loadSuite, openMachine } from "../../dist/index.js";
import { submissionOf } from "./measure.mjs";
import { readText } from "./sets.mjs";

const PER_EXERCISE = 24;
const PER_STUDENT = 2;

const digest = (text) => createHash("sha256").update(text).digest("hex");
/** A fixed shuffle that does not depend on where the sets are kept. */
export const shuffled = (items, keyOf) => items.toSorted((a, b) => digest(keyOf(a)).localeCompare(digest(keyOf(b))));
const tail = (path = "") => path.split("/").slice(-3).join("/");

/** The exercise as a suite with default settings, but for a short time limit. */
export async function suiteFor({ name, tests }, cache) {
  const folder = join(cache, name);
  mkdirSync(folder, { recursive: true });
  const listed = tests.map(({ id, input, output }) => {
    writeFileSync(join(folder, `${id}.in`), readFileSync(input));
    writeFileSync(join(folder, `${id}.out`), readFileSync(output));
    return { id, stdin_file: `${id}.in`, stdout_file: `${id}.out` };
  });
  const stages = [{ id: "01", marks: 100, tests: listed }];
  const keys = { version: 1, name, files: ["main.c"], limits: { cpu: "200ms", output: "64KB" }, stages };
  writeFileSync(join(folder, "suite.yaml"), JSON.stringify(keys, null, 1));
  const suite = await loadSuite(folder);
  return { suite, machine: await openMachine(suite, { sandbox: "required" }) };
}

export async function casesOf(exercise, { suite, machine }, cache) {
  const saved = join(cache, exercise.name, "cases.json");
  if (existsSync(saved)) return JSON.parse(readFileSync(saved, "utf8"));
  const cases = [];
  for (const history of shuffled(exercise.histories, ([first]) => tail(first))) {
    if (cases.length >= PER_EXERCISE) break;
    if (history.length < 2) continue;
    const texts = [...new Set(history.map(readText))];
    const grades = new Map();
    const grade = async (text) => {
      if (!grades.has(text))
        grades.set(
          text,
          await gradeSubmission(suite, submissionOf(suite, Buffer.from(text, "latin1")), machine, {
            jobs: 1,
            slips: false,
          }),
        );
      return grades.get(text);
    };
    const own = [];
    for (const wrong of shuffled(texts.slice(0, -1), String)) {
      if (own.length === PER_STUDENT) break;
      const { build, score, max } = await grade(wrong);
      if (!build.ok || score === max) continue;
      for (const fixed of texts.slice(texts.indexOf(wrong) + 1)) {
        if ((await grade(fixed)).score < max) continue;
        own.push({ id: `${exercise.name}/${digest(wrong).slice(0, 6)}`, wrong, fixed, score });
        break;
      }
    }
    cases.push(...own);
  }
  writeFileSync(saved, JSON.stringify(cases));
  return cases;
}

// CS Chicken as a tutor with no engine has it. The bundled engine is used only to check what is proposed and found.
import { readFileSync } from "node:fs";
import { loadEngine, loadSuite, transcribe } from "../../dist/index.js";
import { annotatedChicken, SUBSTAGES } from "../../test/solutions/cs-chicken/annotated.mjs";

const read = (path) => readFileSync(new URL(`../../test/${path}`, import.meta.url), "utf8");
const solution = read("solutions/cs-chicken/cs_chicken.c");
const examples = read("reference/engines/cs-chicken-examples.txt").matchAll(/^# ((\d)\.(\d)\.\d): (.*)$/gm);
const engine = await loadEngine(await loadSuite("cs-chicken"));

export const subject = {
  file: "cs_chicken.c",
  model: annotatedChicken(),
  inputs: [...examples].map(([, id, stage, substage, typed]) => ({
    path: `0${stage}_0${substage}/${id}.in`,
    text: `${typed.replaceAll(";", "\n")}\n`,
  })),
  partial: SUBSTAGES.map((id) => solution.replace("#define STAGE 42", `#define STAGE ${id.replace(/0|_/g, "")}`)),
  mistakes: JSON.parse(read("solutions/cs-chicken/mistakes.json")).map(({ name, find, replace }) => ({
    name,
    source: solution.split(find).join(replace),
  })),
  // The handout's examples rest with "r" and its prose with "R". The engine keeps to the prose, and the model takes both.
  whyOutside: (text, stage) => transcribe(engine, text.replace(/^r$/gm, "R"), stage).unspecified,
};

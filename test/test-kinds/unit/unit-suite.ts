import { generateSuite } from "../../../src/reference/generate.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { folderWith } from "../../support/cli.ts";
import { SANDBOX } from "../../support/tools.ts";

/** The folder of a suite with one stage, `s`. The model is the file that students hand in. */
export function unitFolder([name, model], tests, stage = {}, keys = {}) {
  const stages = [{ id: "s", marks: 1, unit: Object.keys(tests), ...stage }];
  const yaml = JSON.stringify({ version: 1, name: "lab", files: [name], model: "model", stages, ...keys });
  return folderWith({ "suite.yaml": yaml, [`model/${name}`]: model, ...tests });
}

export const generate = (folder) => generateSuite(folder, { sandbox: SANDBOX });

export async function unitSuite(...args) {
  const folder = unitFolder(...args);
  const { problems } = await generate(folder);
  if (problems.length > 0) throw new Error(problems[0].problem);
  return loadSuite(folder);
}

/** `{ id: summary }` for each case that did not pass. */
export function failuresOf(result) {
  const tests = result.stages.flatMap((stage) => stage.tests).filter(({ verdict }) => verdict !== "passed");
  return Object.fromEntries(tests.map(({ id, verdict, failure }) => [id, failure?.summary ?? verdict]));
}

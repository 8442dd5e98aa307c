import { join } from "node:path";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { folderWith } from "./cli.ts";
import { SANDBOX } from "./tools.ts";

/** A suite from its keys (JSON is YAML), with defaults for one C file. `files` go beside it. */
export function suiteOf(keys, files = {}) {
  const yaml = JSON.stringify({ version: 1, name: "sample", files: ["main.c"], ...keys }, null, 1);
  return loadSuite(join(folderWith({ "suite.yaml": yaml, ...files }), "suite.yaml"));
}

export function oneStage(tests) {
  return [{ id: "01", marks: 10, tests }];
}

/** `source` is the text of the suite's first file. */
export function submissionOf(suite, source) {
  return { label: "sample", files: [{ name: suite.files[0].name, content: Buffer.from(source) }] };
}

/** It leaves out the search for slips unless it is asked for. */
export async function grade(suite, source, { sandbox = SANDBOX, ...options } = {}) {
  return gradeSubmission(suite, submissionOf(suite, source), await openMachine(suite, { sandbox }), {
    slips: false,
    ...options,
  });
}

/** `{ testId: verdict }`. */
export function verdictsOf(result) {
  return Object.fromEntries(result.stages.flatMap((stage) => stage.tests.map((test) => [test.id, test.verdict])));
}

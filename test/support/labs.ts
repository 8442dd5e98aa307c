import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSuite } from "../../src/suite/read.ts";
import { folderWith, repoPath } from "./cli.ts";

export const EXAMPLE = repoPath("examples/lab");

export const modelOf = (name) => readFileSync(join(EXAMPLE, "model", name), "utf8");

/** A stage of one mark, whose one test expects its id. */
export const stage = (id, keys = {}) => ({ id, marks: 1, tests: [{ id: "t", stdout: id }], ...keys });

export const labYaml = (stages, keys = {}) => JSON.stringify({ version: 1, name: "lab", ...keys, stages });

export function labOf(stages, keys = {}, files = {}) {
  return readSuite(join(folderWith({ "suite.yaml": labYaml(stages, keys), ...files }), "suite.yaml"));
}

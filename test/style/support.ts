import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { reviewStyle } from "../../src/style/review.ts";
import { styleSchema } from "../../src/suite/style-schema.ts";
import { repoPath } from "../support/cli.ts";

export const read = (path) => readFileSync(repoPath(path), "utf8");
export const STARTER = read("suites/cs-chicken/starter/cs_chicken.c");
export const settingsFrom = (yaml) => styleSchema.parse(parse(yaml, { schema: "failsafe" }));
const CHICKEN = settingsFrom(read("suites/cs-chicken/style.yaml"));

export const filesOf = (sources) =>
  Object.entries(typeof sources === "string" ? { "a.c": sources } : sources).map(([name, text]) => ({
    name,
    content: Buffer.from(text),
  }));

/** Reviews one source, or several by name, under the CS Chicken rubric with any settings changed. */
export function review(sources, { starter = {}, ...settings } = {}) {
  const files = filesOf(sources);
  return reviewStyle({ files, starter: filesOf(starter), provided: [], style: { ...CHICKEN, ...settings } }, files);
}

/** Where a rule fires, as "line:column". */
export async function placesOf(rule, sources, options) {
  const { findings } = await review(sources, options);
  return findings.filter((finding) => finding.rule === rule).map(({ line, column }) => `${line}:${column}`);
}

/** The lines are indented into a main function, so that the first is line 2 and starts at column 5. */
export const inMain = (...lines) => `int main(void) {\n${lines.join("\n").replace(/^(?=.)/gm, "    ")}\n}\n`;

export const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

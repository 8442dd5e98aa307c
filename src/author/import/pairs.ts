// A folder of inputs, each with its expected output.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Limits } from "../../model/suite.ts";
import { listFolder } from "../../suite/list-folder.ts";
import { UsageError } from "../../support/errors.ts";
import { groupBy } from "../../support/group.ts";
import { isSource } from "../commands.ts";
import type { DraftTest } from "../draft.ts";
import { foldersOf, stagesOfInputs } from "../input-folder.ts";
import type { Conversion, Remark } from "./conversion.ts";
import { IMPORTABLE, refuseForeignFolder } from "./foreign.ts";
import { handedIn, type PairOptions } from "./handed-in.ts";
import { refuseInteraction, validatorAmong, withoutValidator } from "./kattis/refusals.ts";
import { asPairName } from "./pair-names.ts";
import { testText } from "./test-text.ts";

const LIKE_A_TEST = /(^|[/._-])(in|out|ans|input|output)[_-]?\d*(\.txt)?$/i;
const ONLY_DESCRIBES = /\.(desc|hint|md|pdf|tex|png|jpe?g|svg)$|(^|\/)(readme|licen[cs]e)[^/]*$/i;
const JUDGING = /(^|\/)(init\.yml|problem\.xml|testdata\.yaml|test_group\.yaml|output_validators?\/|check(er)?\.)/i;

const isInput = (path: string): boolean => asPairName(path)?.endsWith(".in") ?? false;
const isOutput = (path: string): boolean => asPairName(path)?.endsWith(".out") ?? false;
const nameOf = (path: string): string => posix.parse(asPairName(path) ?? path).name;

/** What the files of one test have in common. */
function stemOf(path: string): string {
  return [...foldersOf(asPairName(path) ?? path), nameOf(path)].join("/").toLowerCase();
}

/** Room for twice the answer, where the usual limit would not leave it. */
function outputLimit(answer: Buffer): Partial<Limits> {
  const megabytes = Math.min(Math.ceil(answer.length / 2 ** 19), 256);
  return megabytes > 1 ? { outputBytes: megabytes * 2 ** 20 } : {};
}

export function convertPairs(folder: string, name: string, options: PairOptions): Conversion {
  const names = listFolder(folder);
  const problem = names.find((path) => /(^|\/)problem\.ya?ml$/i.test(path));
  if (problem) {
    const remedy = "Import each problem by naming its own folder, in which this file must be called problem.yaml.";
    throw new UsageError(`${join(folder, problem)} says how a Kattis problem is judged`, remedy);
  }
  refuseInteraction(folder, names);
  const inputs = names.filter((path) => isInput(path));
  refuseForeignFolder(folder, inputs.length > 0);
  if (inputs.length === 0)
    throw new UsageError(`${folder} holds no tests.txt and no .in file or input_001.txt`, IMPORTABLE);
  const validator = validatorAmong(folder, names);
  const remarks = validator ? [withoutValidator(validator, options.withoutValidator)] : [];
  const remark = (kind: Remark["kind"], path: string, text: string): void =>
    void remarks.push({ kind, file: join(folder, path), text, tests: [] });
  const read = (path: string): Buffer => testText(path, readFileSync(join(folder, path)));

  const stems = new Set(inputs.map(stemOf));
  const outputs = groupBy(
    names.filter((path) => isOutput(path)),
    stemOf,
  );
  for (const path of names.filter((path) => !isInput(path) && !ONLY_DESCRIBES.test(path))) {
    const paired = stems.has(stemOf(path));
    if ((isOutput(path) && paired) || join(folder, path) === validator) continue;
    if (isOutput(path)) remark("left-out", path, `it has no ${/\.txt$/i.test(path) ? "input" : ".in"} file`);
    else if (LIKE_A_TEST.test(path))
      remark("left-out", path, "to be a test's, its name must be like 1.in or input_1.txt");
    else if (JUDGING.test(path)) remark("changed", path, 'what it says of judging is not carried: see "compare"');
    else if (paired && !isSource(path)) remark("changed", path, "only a test's .in, .out and .ans are carried");
    else remark("note", path, "it is not part of a test, and was not copied");
  }

  function testOf(id: string, path: string, hidden: boolean): DraftTest[] {
    const candidates = outputs.get(stemOf(path)) ?? [];
    // Where a.in and A.in are both tests, each has its own.
    const namesakes = candidates.filter((other) => nameOf(other) === nameOf(path));
    const answers = namesakes.length > 0 ? namesakes : candidates;
    const [stdout, ...others] = answers.map(read);
    if (stdout && others.every((other) => other.equals(stdout))) {
      const input = { text: read(path), args: [], files: [] };
      return [{ id, input, stdout, limits: outputLimit(stdout), compare: {}, keys: { hidden: hidden || undefined } }];
    }
    remark(
      "left-out",
      path,
      stdout
        ? `${answers.join(" and ")} differ; remove one`
        : `it has no ${/\.txt$/i.test(path) ? "output" : ".out or .ans"} file`,
    );
    return [];
  }

  const named = groupBy(inputs, (path) => asPairName(path) ?? path);
  for (const [first, ...others] of named.values()) {
    for (const path of others) remark("left-out", path, `${first} is the input of the same test`);
  }
  const stages = stagesOfInputs([...named.keys()])
    .map(({ id, hidden, tests }) => ({
      id,
      tests: tests.flatMap((test) => testOf(test.id, named.get(test.path)?.[0] ?? test.path, hidden)),
    }))
    .filter(({ tests }) => tests.length > 0)
    .map((stage) => ({ ...stage, marks: stage.tests.length }));
  const candidates = names.filter((path) => !JUDGING.test(path));
  const { file, commands } = handedIn(folder, candidates, options, remarks);
  const keys = { name, files: [file], ...commands };
  const heading = ["# Imported from inputs and their answers, at one mark a test."];
  return { draft: stages.length > 0 ? { heading, keys, stages, files: [] } : undefined, total: inputs.length, remarks };
}

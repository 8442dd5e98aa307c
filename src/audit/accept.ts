// Adds proposed tests to a suite's YAML, and changes nothing else in it.
import { readFileSync } from "node:fs";
import { isSeq, parse, parseDocument, visit, type YAMLSeq } from "yaml";
import { generateSuite } from "../reference/generate.ts";
import { decodeText } from "../support/encoding.ts";
import { plainFileError, SuiteError, UsageError } from "../support/errors.ts";
import { writeNamedFile } from "../support/files.ts";
import { groupBy } from "../support/group.ts";
import type { MachineOptions } from "../testing/machine.ts";
import type { Proposal } from "./result.ts";

function testsOfStage(source: string, stage: string): YAMLSeq | undefined {
  let found: YAMLSeq | undefined;
  visit(parseDocument(source, { schema: "failsafe" }), {
    Map(_, map): void {
      const tests = map.get("tests", true);
      if (map.get("id") === stage && isSeq(tests)) found ??= tests;
    },
  });
  return found;
}

/** The YAML with the proposals after the last test of their stage. */
export function withProposals(
  source: string,
  file: string,
  stage: string,
  proposals: readonly Pick<Proposal, "yaml">[],
): string {
  const tests = testsOfStage(source, stage);
  const [start, end] = [tests?.range?.[0], (tests?.items.at(-1) as YAMLSeq | undefined)?.range?.[1]];
  if (!tests || start === undefined || end === undefined) {
    const remedy = "Write its tests out in place, with no alias, or paste the proposals there yourself.";
    throw new UsageError(`${file}: no test can be added to stage ${stage}`, remedy);
  }
  if (tests.flow) {
    const entries = proposals.map(({ yaml }) => `, ${JSON.stringify(parse(yaml, { schema: "failsafe" })[0])}`);
    return source.slice(0, end) + entries.join("") + source.slice(end);
  }
  const indent = " ".repeat(start - source.lastIndexOf("\n", start) - 1);
  const entries = proposals.map(({ yaml }) => yaml.replace(new RegExp(`^${/^ */.exec(yaml)?.[0]}(?=.)`, "gm"), indent));
  const at = `${source}\n`.indexOf("\n", end - 1) + 1;
  const added = (at > source.length ? "\n" : "") + entries.join("");
  return source.slice(0, at) + (source.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added) + source.slice(at);
}

/** Records the new tests' output too. If that cannot be done, the files are put back. */
export async function acceptProposals(
  nameOrPath: string,
  proposals: readonly Proposal[],
  options: MachineOptions,
): Promise<void> {
  const files = [...groupBy(proposals, ({ at }) => at?.file ?? "")].map(([file, own]) => {
    const before = readFileSync(file);
    const after = [...groupBy(own, ({ stage }) => stage)].reduce(
      (source, [stage, alike]) => withProposals(source, file, stage, alike),
      decodeText(before),
    );
    return { file, before, after };
  });
  const written: typeof files = [];
  try {
    for (const one of files) {
      writeNamedFile(one.file, one.after);
      written.push(one);
    }
    const generation = await generateSuite(nameOrPath, options);
    if (!generation.written) throw new SuiteError(generation.problems);
  } catch (error) {
    for (const { file, before } of written) writeNamedFile(file, before);
    throw plainFileError(error);
  }
}

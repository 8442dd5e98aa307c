// A suite's YAML files, checked key by key but not yet given their meaning.
import { basename } from "node:path";
import * as z from "zod";
import { SuiteError } from "../support/errors.ts";
import { checkYaml } from "./check-yaml.ts";
import type { SuiteReader } from "./reader.ts";
import { type StageKeys, type SuiteKeys, stageFileSchema, suiteSchema } from "./schema.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

export interface StageSource {
  keys: StageKeys;
  file: YamlFile;
  path: KeyPath;
}

export interface SuiteSource {
  main: YamlFile;
  keys: SuiteKeys;
  stages: StageSource[];
}

function stagesIn(file: YamlFile | undefined, reader: SuiteReader): StageSource[] {
  const held = file && reader.attempt(() => checkYaml(file, stageFileSchema));
  if (!file || !held) return [];
  return Array.isArray(held) ? held.map((keys, i) => ({ keys, file, path: [i] })) : [{ keys: held, file, path: [] }];
}

export function readSuiteSource(path: string, reader: SuiteReader): SuiteSource {
  const main = reader.yaml(basename(path), { file: path, line: 1 });
  if (!main) throw new SuiteError(reader.problems);
  // A newer format may have keys that this one lacks, and its version is then the only thing worth saying.
  checkYaml(main, z.object({ version: suiteSchema.shape.version.optional() }));
  const keys = checkYaml(main, suiteSchema);
  const stages = keys.stages.flatMap((stage, index): StageSource[] =>
    typeof stage === "string"
      ? stagesIn(reader.yaml(stage, main.at(["stages", index])), reader)
      : [{ keys: stage, file: main, path: ["stages", index] }],
  );
  return { main, keys, stages };
}

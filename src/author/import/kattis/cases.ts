// A test case of a problem package, with what it inherits from its groups.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { UsageError } from "../../../support/errors.ts";
import type { DraftTest } from "../../draft.ts";
import { checkerLike } from "../checker.ts";
import type { Config } from "../config.ts";
import { testText } from "../test-text.ts";

export interface Package {
  root: string;
  names: string[];
  problem: Config;
  /** The YAML files under data/, by path. */
  configs: Map<string, Config>;
  /** Flags are then that program's, and mean nothing to the default one. */
  hasValidator: boolean;
}

const FLAG = /^(case_sensitive|space_change_sensitive)$/;
const TOLERANCE = /^float_(absolute_|relative_)?tolerance$/;
const NUMBER = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function checkedFlags(config: Config, key: string): string[] {
  const flags = config.words(key) ?? [];
  for (let index = 0; index < flags.length; index++) {
    const flag = flags[index] ?? "";
    if (FLAG.test(flag) || (TOLERANCE.test(flag) && NUMBER.test(flags[++index] ?? ""))) continue;
    const cause = TOLERANCE.test(flag) ? "needs a number after it" : "is not a flag of the default validator";
    throw new UsageError(`${config.file}: ${key}: ${flag} ${cause}`, "Correct it, or remove it.");
  }
  return flags;
}

/** The case's own file, then those of its groups, nearest first. */
function configsOf(stem: string, { configs }: Package): Config[] {
  const paths = [`${stem}.yaml`];
  for (let group = posix.dirname(stem); group !== "."; group = posix.dirname(group)) {
    paths.push(`${group}/test_group.yaml`, `${group}/testdata.yaml`);
  }
  return paths.flatMap((path) => configs.get(path) ?? []);
}

function flagsOf(configs: readonly Config[], problem: Config): string[] {
  const keys = ["output_validator_args", "output_validator_flags"];
  const given = configs.flatMap((config) =>
    keys.filter((key) => config.value(key) !== undefined).map((key) => ({ config, key })),
  );
  const nearest = given.slice(0, 1).flatMap(({ config, key }) => checkedFlags(config, key));
  return [...checkedFlags(problem, "validator_flags"), ...nearest];
}

/** `stem` is the path of the .in and the .ans file, without its ending. */
export function caseOf(stem: string, from: Package): Pick<DraftTest, "input" | "stdout" | "compare"> {
  const configs = configsOf(stem, from);
  const read = (path: string): Buffer => readFileSync(join(from.root, path));
  const flags = from.hasValidator ? [] : flagsOf(configs, from.problem);
  const owner = configs.find((config) => config.value("args") !== undefined);
  const args = owner?.words("args") ?? [];
  if (args.some((word) => /\{\{[\w.]+\}\}/.test(word))) {
    throw new UsageError(`${owner?.file}: args: constants are not filled in`, "Write the value in its place.");
  }
  const folder = `${stem}.files/`;
  const files = from.names
    .filter((path) => path.startsWith(folder))
    .map((path) => ({ name: path.slice(folder.length), content: read(path) }));
  return {
    input: { text: testText(`${stem}.in`, read(`${stem}.in`)), args, files },
    stdout: testText(`${stem}.ans`, read(`${stem}.ans`)),
    compare: { checker: checkerLike("kattis", flags) },
  };
}

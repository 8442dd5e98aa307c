import { readFileSync } from "node:fs";
import type { Ending } from "../../../model/job.ts";
import type { BuildReport } from "../../../model/program.ts";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import type { Compile } from "../compile.ts";
import { tokenize } from "../tokens.ts";
import type { Constants, FunctionSpec } from "./notation/spec.ts";
import { describeFault } from "./source/faults.ts";
import { COMPILER_ARGUMENTS, renderSources } from "./source/render.ts";
import { Salvage } from "./source/salvage.ts";
import type { SourceFile } from "./source/sources.ts";

/** A submission behind the driver, for one set of constants. */
export interface Compiled extends BuildReport {
  program: NamedFile[];
  /** How a test ends if it calls one of these functions. */
  unusable: Map<string, Ending>;
}

const MAX_COMPILER_RUNS = 30;

const DRIVER = ["languages/c/calls/driver/driver.c", "languages/c/calls/driver/data.c"];

/** Every name that the driver calls. A student's function of the same name would be linked in its place. */
const DRIVER_NAMES = new Set(
  tokenize(DRIVER.map((file) => readFileSync(assetPath(file), "utf8")).join("")).flatMap(({ text }, index, tokens) =>
    tokens[index + 1]?.text === "(" ? [text] : [],
  ),
);

export async function compileFunctions(
  files: readonly SourceFile[],
  { prototypes, declared }: FunctionSpec,
  constants: Constants,
  compile: Compile,
): Promise<Compiled> {
  const salvage = new Salvage(files, prototypes, constants, DRIVER_NAMES);
  const attempt = (): ReturnType<Compile> => compile(renderSources(salvage, declared), COMPILER_ARGUMENTS, DRIVER);
  const first = await attempt();
  let built = first;
  for (let runs = 1; !built.ok && runs < MAX_COMPILER_RUNS && salvage.learn(built.log); runs++) {
    built = await attempt();
  }
  const others = salvage.parts
    .flatMap(({ kind, names }) => (kind === "function" ? names : []))
    .filter((name) => !prototypes.some((prototype) => prototype.name === name));
  const unusable = new Map<string, Ending>();
  for (const prototype of prototypes) {
    const fault = salvage.faults.get(prototype.name);
    const reason = fault
      ? describeFault(prototype, fault, others)
      : `${prototype.name} is in a file that does not compile`;
    if (fault || !built.ok)
      unusable.set(prototype.name, { kind: "build-failed", reason, log: fault?.log ?? first.log });
  }
  // Where nothing could be saved, or there is not one function to save, the first errors are the ones to read.
  const saved = built.ok && salvage.parts.some(({ kind }) => kind === "function");
  return { ...(saved ? built : first), unusable };
}

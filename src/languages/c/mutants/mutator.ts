import type { Mutator } from "../../../model/mutant.ts";
import { compilerErrors } from "../../shared/compiler-log.ts";
import type { FunctionSpec } from "../calls/notation/spec.ts";
import type { CMutant } from "./mutant.ts";
import { findMutants } from "./plant.ts";
import { withAllMutants } from "./schemata.ts";

/** The mutants on the lines that a compiler complains of. Those that change no type are suspected last. */
function blame(log: string, mutants: readonly CMutant[]): CMutant[] {
  return compilerErrors(log)
    .flatMap(({ places }) => places)
    .flatMap((at) => {
      const there = mutants.filter(
        ({ file, line, lastLine }) => file === at.file && line <= at.line && at.line <= lastLine,
      );
      const typed = there.filter((mutant) => mutant.switch.kind === "value" || mutant.switch.kind === "place");
      return typed.length > 0 ? typed : there;
    });
}

export const mutator: Mutator<CMutant> = {
  find: (model, suite) => findMutants(model, suite.functions as FunctionSpec | undefined),
  plant: withAllMutants,
  flags: ["-w"],
  blame,
};

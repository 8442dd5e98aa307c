import type { Box } from "../../model/job.ts";
import { type BuildMode, PROGRAM } from "../../model/toolchain.ts";
import { type Built, runBuildStep } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import type { Compiler } from "./compiler.ts";
import { separateSources } from "./helpers.ts";

/** Compiles and links every source file among `files`, and any of stagemark's own `assets`, into one executable. */
export type Compile = (
  files: readonly NamedFile[],
  extraArgs?: readonly string[],
  assets?: readonly string[],
) => Promise<Built>;

const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];
const LINK_FAILED = /ld returned|linker command failed/;

export function compileWith(compiler: Compiler, suiteFlags: readonly string[], box: Box, mode: BuildMode): Compile {
  return async (files, extraArgs = [], assets = []): Promise<Built> => {
    const [probes, quiet] = mode === "instrumented" ? [["languages/c/slips/steps.c"], ["-w"]] : [[], []];
    const own = await Promise.all(["languages/c/runtime.c", ...probes, ...assets].map(compiler.prepared));
    const sources = separateSources(compiler.dialect, files);
    const inputs = [...sources, ...own.map((file) => file.name), "-o", PROGRAM, ...suiteFlags, ...extraArgs, "-lm"];
    const compile = (flags: string[]): Promise<Built> =>
      runBuildStep(box, {
        argv: [...compiler.argv, ...flags, ...inputs, ...quiet],
        files: [...files, ...own],
        collect: [PROGRAM],
        limits: compiler.dialect.compileLimits,
      });
    if (mode === "checked") return compile([...SANITIZERS, ...compiler.dialect.checkedFlags]);
    const built = await compile(compiler.fastLink);
    // The usual linker has the last word, so that being fast cannot cost a mark.
    return !built.ok && compiler.fastLink.length > 0 && LINK_FAILED.test(built.log) ? compile([]) : built;
  };
}

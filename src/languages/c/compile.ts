import type { Box } from "../../model/job.ts";
import { type BuildMode, PROGRAM } from "../../model/toolchain.ts";
import { type Built, runBuildStep } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import type { Compiler } from "./compiler.ts";
import type { Dialect } from "./dialect.ts";
import { separateSources } from "./helpers.ts";

/** Compiles and links every source file among `files`, and any of stagemark's own `assets`, into one executable. */
export type Compile = (
  files: readonly NamedFile[],
  extraArgs?: readonly string[],
  assets?: readonly string[],
) => Promise<Built>;

const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];
export const LINK_FAILED = /ld returned|linker command failed/;

/** The flags that a mode adds to a build, and which of stagemark's own C files are linked in. */
export function additionsFor({ checkedFlags }: Dialect, mode: BuildMode): { flags: string[]; assets: string[] } {
  const runtime = "languages/c/runtime.c";
  if (mode === "instrumented") return { flags: ["-w"], assets: [runtime, "languages/c/slips/steps.c"] };
  return { flags: mode === "checked" ? [...SANITIZERS, ...checkedFlags] : [], assets: [runtime] };
}

export function compileWith(compiler: Compiler, suiteFlags: readonly string[], box: Box, mode: BuildMode): Compile {
  return async (files, extraArgs = [], assets = []): Promise<Built> => {
    const added = additionsFor(compiler.dialect, mode);
    const own = await Promise.all([...added.assets, ...assets].map(compiler.prepared));
    const sources = separateSources(compiler.dialect, files);
    const inputs = [...sources, ...own.map((file) => file.name), "-o", PROGRAM, ...suiteFlags, ...extraArgs, "-lm"];
    const compile = (flags: string[]): Promise<Built> =>
      runBuildStep(box, {
        argv: [...compiler.argv, ...added.flags, ...flags, ...inputs],
        files: [...files, ...own],
        collect: [PROGRAM],
        limits: compiler.dialect.compileLimits,
      });
    if (mode === "checked") return compile([]);
    const built = await compile(compiler.fastLink);
    // The usual linker has the last word, so that being fast cannot cost a mark.
    return !built.ok && compiler.fastLink.length > 0 && LINK_FAILED.test(built.log) ? compile([]) : built;
  };
}

import { basename } from "node:path";
import type { Language } from "../../model/language.ts";
import { withProvided } from "../../model/submission.ts";
import { COMMAND_LIMITS, runBuildStep } from "../../sandbox/build-step.ts";
import { type Dialect, isSourceIn } from "./dialect.ts";
import { separateSources } from "./helpers.ts";

/** A suite's `build` that is one call of a compiler is also given the student's own helper files. */
export function compilerCall(dialect: Dialect, compilers: RegExp): NonNullable<Language["runOwnBuild"]> {
  return async (argv, own, suite, box) => {
    const last = argv.findLastIndex((word) => isSourceIn(dialect, word));
    if (!compilers.test(basename(argv[0] ?? "")) || last === -1 || argv.includes("-c")) return undefined;
    const files = withProvided(own, suite);
    const known = [...suite.files, ...suite.provided].map(({ name }) => name);
    const helpers = separateSources(dialect, files).filter((name) => !known.includes(name) && !argv.includes(name));
    const job = {
      argv: argv.toSpliced(last + 1, 0, ...helpers),
      files,
      collect: "all",
      limits: COMMAND_LIMITS,
    } as const;
    const { ok, log, program } = await runBuildStep(box, job);
    return { ok, log, files: program, argv: [], box };
  };
}

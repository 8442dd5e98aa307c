// A suite that builds C or C++ with its own commands gets, through stand-ins, what stagemark's own build gives: the same
// mark on any machine, output that survives a crash, sanitizers and tracing. What builds at all stays the suite's affair.
import { basename } from "node:path";
import { type Box, changingJobs, type Job } from "../../model/job.ts";
import { withProvided } from "../../model/submission.ts";
import type { BuildMode, BuildSettings, Executable, Toolchain } from "../../model/toolchain.ts";
import type { NamedFile } from "../../support/files.ts";
import { LINK_FAILED } from "./compile.ts";
import { whyUnsteady } from "./compiler.ts";
import { compilersIn, compilerUse, scriptText } from "./compiler-use.ts";
import { type Dialect, isSourceIn } from "./dialect.ts";
import { separateSources } from "./helpers.ts";
import { boxForMode } from "./sanitizers.ts";
import { isOfStandIns } from "./stand-ins.ts";
import { additionsOf, findSteadied, isInEverySandbox, steadiedFor } from "./steadied.ts";

/** A `build` that is one call of a compiler is also given the student's own helper files. */
function withHelpers(job: Job, own: readonly NamedFile[], suite: BuildSettings, dialect: Dialect): Job {
  const { argv } = job;
  const last = argv.findLastIndex((word) => isSourceIn(dialect, word));
  if (!dialect.compilerName.test(basename(argv[0] ?? "")) || last === -1 || argv.includes("-c")) return job;
  const known = [...argv, ...[...suite.files, ...suite.provided].map(({ name }) => name)];
  const helpers = separateSources(dialect, withProvided(own, suite)).filter((name) => !known.includes(name));
  return { ...job, argv: argv.toSpliced(last + 1, 0, ...helpers) };
}

/** See `Language.fitOwnCommands`. */
export async function fitOwnCommands(dialect: Dialect, suite: BuildSettings, written: Toolchain): Promise<Toolchain> {
  const use = compilerUse(suite, dialect);
  const ofSuite = use ? await steadiedFor(dialect, use) : [];

  async function build(own: readonly NamedFile[], box: Box, mode: BuildMode): Promise<Executable> {
    const more = compilersIn(scriptText([], use && own)).filter((name) => !ofSuite.some((it) => it.name === name));
    const ofStudent = (await findSteadied(dialect, more)).filter(isInEverySandbox);
    const { whole, withoutObjects, inTest } = await additionsOf([...ofSuite, ...ofStudent], mode);
    const buildWith = (adding: (job: Job) => Job): Promise<Executable> =>
      written.build(
        own,
        changingJobs(box, (job) => adding(withHelpers(job, own, suite, dialect))),
        mode,
      );
    const first = await buildWith(whole);
    const built = !first.ok && LINK_FAILED.test(first.log) ? await buildWith(withoutObjects) : first;
    const forTests = boxForMode(dialect, box, mode);
    const files = built.files.filter((file) => !isOfStandIns(file));
    return { ...built, files, box: use?.inTests ? changingJobs(forTests, inTest) : forTests };
  }

  if (!use || ofSuite.length === 0) return { ...written, build };
  const used = ofSuite.filter(({ name }, index) => index === 0 || use.named.includes(name));
  return {
    ...written,
    behind: ofSuite.map(({ tool }) => tool),
    modes: use.isReached ? ["plain", "checked", "instrumented"] : ["plain"],
    unsteady: used.map(({ compiler }) => whyUnsteady(compiler)).find(Boolean),
    build,
    boxFor: (box, mode) => boxForMode(dialect, box, mode),
  };
}

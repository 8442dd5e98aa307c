// A suite that builds C or C++ with its own commands gets, through stand-ins, what stagemark's own build gives: the same
// mark on any machine, output that survives a crash, sanitizers and tracing. What builds at all stays the suite's affair.
import { basename } from "node:path";
import { type Box, changingJobs, type Job } from "../../model/job.ts";
import { withProvided } from "../../model/submission.ts";
import type { BuildMode, BuildSettings, Executable, Toolchain } from "../../model/toolchain.ts";
import { HarnessError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { additionsFor, LINK_FAILED } from "./compile.ts";
import { type Compiler, findCompiler, whyUnsteady } from "./compiler.ts";
import { compilerUse } from "./compiler-use.ts";
import { type Dialect, isSourceIn } from "./dialect.ts";
import { separateSources } from "./helpers.ts";
import { boxForMode } from "./sanitizers.ts";
import { withoutStandIns, withStandIns } from "./stand-ins.ts";

/** A `build` that is one call of a compiler is also given the student's own helper files. */
function withHelpers(job: Job, own: readonly NamedFile[], suite: BuildSettings, dialect: Dialect): Job {
  const { argv } = job;
  const last = argv.findLastIndex((word) => isSourceIn(dialect, word));
  if (!dialect.compilerName.test(basename(argv[0] ?? "")) || last === -1 || argv.includes("-c")) return job;
  const known = [...argv, ...[...suite.files, ...suite.provided].map(({ name }) => name)];
  const helpers = separateSources(dialect, withProvided(own, suite)).filter((name) => !known.includes(name));
  return { ...job, argv: argv.toSpliced(last + 1, 0, ...helpers) };
}

/** A compiler that is missing or broken is left for the build to meet, since it may never be started. */
async function workingCompilers(dialect: Dialect, names: readonly string[]): Promise<Map<string, Compiler>> {
  const compilers = new Map<string, Compiler>();
  for (const name of new Set(names)) {
    try {
      compilers.set(name, await findCompiler(dialect, name));
    } catch (error) {
      if (!(error instanceof HarnessError)) throw error;
    }
  }
  return compilers;
}

/** See `Language.fitOwnCommands`. */
export async function fitOwnCommands(dialect: Dialect, suite: BuildSettings, written: Toolchain): Promise<Toolchain> {
  const use = compilerUse(suite, dialect);
  const compilers = await workingCompilers(dialect, [...use.named, ...use.possible]);
  const [likeliest] = compilers.values();
  const adding = (job: Job, flags: string[], objects: NamedFile[]): Job => {
    const standIns = [...compilers].map(([name, { tool, steadying }]) => ({
      name,
      command: [tool.name, ...steadying],
      flags,
    }));
    return likeliest ? withStandIns(job, { purpose: "build", compilers: standIns, objects, linkFlags: [] }) : job;
  };

  async function build(own: readonly NamedFile[], box: Box, mode: BuildMode): Promise<Executable> {
    const { flags, assets } = additionsFor(dialect, mode);
    const objects = likeliest ? await Promise.all(assets.map(likeliest.prepared)) : [];
    const buildWith = (linked: NamedFile[]): Promise<Executable> => {
      const fitted = changingJobs(box, (job) => adding(withHelpers(job, own, suite, dialect), flags, linked));
      return written.build(own, fitted, mode);
    };
    // A link that cannot take our objects, as under -nostdlib, must not cost a mark. A test cannot try twice.
    const first = await buildWith(objects);
    const built = !first.ok && LINK_FAILED.test(first.log) ? await buildWith([]) : first;
    const inTest = (job: Job): Job => (use.inTests ? adding(job, flags, mode === "instrumented" ? objects : []) : job);
    return { ...built, files: withoutStandIns(built.files), box: changingJobs(boxForMode(dialect, box, mode), inTest) };
  }

  if (!likeliest) return { ...written, build };
  return {
    ...written,
    behind: [...compilers.values()].map(({ tool }) => tool),
    modes: use.isReached ? ["plain", "checked", "instrumented"] : ["plain"],
    unsteady: [likeliest, ...use.named.flatMap((name) => compilers.get(name) ?? [])].map(whyUnsteady).find(Boolean),
    build,
    boxFor: (box, mode) => boxForMode(dialect, box, mode),
  };
}

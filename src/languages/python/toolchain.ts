import type { Box } from "../../model/job.ts";
import type { BuildReport, Program } from "../../model/program.ts";
import { withProvided } from "../../model/submission.ts";
import type { BuildSettings, Executable, Tool, Toolchain } from "../../model/toolchain.ts";
import { COMPILE_LIMITS, runBuildStep } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import { splitWords } from "../../support/words.ts";
import { requireTool } from "../shared/find-tool.ts";
import { mainFile, reachedFrom } from "./modules.ts";

export interface Interpreter {
  tool: Tool;
  /** The command with the suite's flags, ready for a file's name. */
  argv: string[];
}

const CHECK_SYNTAX = `import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, "rb").read(), name, "exec")
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)`;

async function findInterpreter({ compiler, flags }: BuildSettings): Promise<Interpreter> {
  const [name = "python3", ...ownFlags] = splitWords(compiler ?? "");
  return { tool: await requireTool(name, "Python", "python3"), argv: [name, ...ownFlags, ...flags] };
}

/** Compiles the files, and runs nothing of them. */
export async function checkSyntax(python: Interpreter, files: readonly NamedFile[], box: Box): Promise<BuildReport> {
  const argv = [python.tool.name, "-IS", "-c", CHECK_SYNTAX, ...files.map(({ name }) => name)];
  const { ok, log } = await runBuildStep(box, { argv, files, limits: COMPILE_LIMITS });
  return { ok, log };
}

export async function openToolchain(suite: BuildSettings): Promise<Toolchain> {
  const python = await findInterpreter(suite);
  const hasOwnRun = suite.run !== undefined || suite.stages.some(({ tests }) => tests.some((t) => t.input.command));
  const build = async (own: readonly NamedFile[], box: Box): Promise<Executable> => {
    const files = withProvided(own, suite);
    const main = mainFile(own, suite);
    const argv = [...python.argv, ...(main ? [main.name.replace(/^-/, "./-")] : [])];
    // A command may start any of the files, so a mistake in one must cost only the tests that need it.
    if (hasOwnRun) return { ok: true, log: "", files, argv, box };
    if (!main) return { ok: false, log: "error: there is no .py file to run.\n", files, argv, box };
    return { ...(await checkSyntax(python, reachedFrom(main, files), box)), files, argv, box };
  };
  return {
    tools: [python.tool],
    modes: ["plain"],
    build,
    async buildForCalls(own, box): Promise<Program> {
      const check = (files: readonly NamedFile[]): Promise<BuildReport> => checkSyntax(python, files, box);
      return (await import("./calls/build.ts")).buildForCalls(suite, own, { argv: python.argv, check }, box);
    },
    loadUnitRunner: async () => (await import("./unit/index.ts")).unitRunner(python, suite),
    async buildSample(box): Promise<Executable> {
      const files = [{ name: "sample.py", content: Buffer.from('print("ready")\n') }];
      return { ...(await checkSyntax(python, files, box)), files, argv: [...python.argv, "sample.py"], box };
    },
  };
}

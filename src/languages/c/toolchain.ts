import { type Box, changingJobs, runOne } from "../../model/job.ts";
import type { Program } from "../../model/program.ts";
import { withProvided } from "../../model/submission.ts";
import {
  type BuildMode,
  type BuildSettings,
  type Check,
  type Executable,
  PROGRAM,
  type Toolchain,
} from "../../model/toolchain.ts";
import { compileWith } from "./compile.ts";
import { type Compiler, findCompiler, whyUnsteady } from "./compiler.ts";
import { compilerUse } from "./compiler-use.ts";
import { type Dialect, isCodeIn, isSourceIn } from "./dialect.ts";
import { boxForMode } from "./sanitizers.ts";
import { additionsOf, steadiedFor } from "./steadied.ts";

/** A suite that says `run: ./double`, and has no `build`, means the compiled program. */
function namesInCommands(suite: BuildSettings): string[] {
  const commands = [suite.run, ...suite.stages.flatMap((stage) => stage.tests.map((test) => test.input.command))];
  const names = commands.flatMap((command) => command?.match(/(?<=(?:^|[|&;])\s*\.\/)\w[\w.-]*(?![^\s|&;<>])/g) ?? []);
  return [...new Set(names)].filter((name) => name !== PROGRAM);
}

/** Flags that name a source file, or wrap a function that one defines, make sense only for a whole submission. */
function flagsForSample({ files, provided, flags }: BuildSettings, dialect: Dialect): string[] {
  const sources = [...files, ...provided].map(({ name }) => name).filter((name) => isCodeIn(dialect, name));
  const isBound = (flag = ""): boolean => flag.includes("--wrap") || sources.some((name) => flag.endsWith(name));
  return flags.filter(
    (flag, index) => !isBound(flag) && !(/^-(include|imacros|Xlinker)$/.test(flag) && isBound(flags[index + 1])),
  );
}

async function checkSanitizers(compiler: Compiler, box: Box): Promise<Check> {
  const source = {
    name: `main${compiler.dialect.extensions[0]}`,
    content: Buffer.from("int main(int n, char **v) { int a[1] = {0}; return a[n]; }\n"),
  };
  const { ok, program } = await compileWith(compiler, [], box, "checked")([source]);
  const limits = { cpuMs: 2000, wallMs: 5000, memoryBytes: 2 ** 28, outputBytes: 2 ** 20 };
  const outcome = ok
    ? await runOne(boxForMode(compiler.dialect, box, "checked"), { argv: [`./${PROGRAM}`], shared: program, limits })
    : undefined;
  const name = "sanitizers";
  if (outcome?.stderr.includes("out of bounds")) return { name, ok: true, found: "a crash is traced to its line" };
  const remedy =
    "Install the compiler's sanitizer libraries (Debian, Ubuntu: they come with gcc; Fedora: libasan, libubsan).";
  return { name, ok: false, found: "a crash is reported without its line", remedy };
}

export async function openToolchain(suite: BuildSettings, dialect: Dialect): Promise<Toolchain> {
  const compiler = await findCompiler(dialect, suite.compiler);
  const argv = [`./${PROGRAM}`];
  const boxFor = (box: Box, mode: BuildMode): Box => boxForMode(dialect, box, mode);
  const unsteady = whyUnsteady(compiler);
  // A test's command may compile the work again, in its own way.
  const use = compilerUse(suite, dialect);
  const inTests = use?.inTests ? await steadiedFor(dialect, use) : undefined;
  return {
    tools: [compiler.tool],
    behind: inTests && [compiler.tool, ...inTests.map(({ tool }) => tool)],
    modes: ["plain", "checked", "instrumented"],
    unsteady,
    async build(own, box, mode): Promise<Executable> {
      const files = withProvided(own, suite);
      const { ok, log, program } = await compileWith(compiler, suite.flags, box, mode)(files);
      const others = files.filter((file) => inTests || !isCodeIn(dialect, file.name));
      const copies = namesInCommands(suite).flatMap((name) => program.map((file) => ({ ...file, name })));
      const forTests = inTests
        ? changingJobs(boxFor(box, mode), (await additionsOf(inTests, mode)).inTest)
        : boxFor(box, mode);
      return { ok, log, files: [...program, ...copies, ...others], argv, box: forTests };
    },
    async buildForCalls(own, box, mode): Promise<Program> {
      const { buildFunctionProgram } = await import("./calls/build.ts");
      return buildFunctionProgram(suite, own, compileWith(compiler, suite.flags, box, mode), boxFor(box, mode));
    },
    boxFor,
    prebuiltCalls: {
      buildOf: async (text) => (await import("./calls/build.ts")).buildOfCalls(suite, text),
      open: async (filesOf, box) => (await import("./calls/build.ts")).prebuiltFunctionProgram(suite, filesOf, box),
    },
    async buildSample(box): Promise<Executable> {
      const others = suite.provided.filter(({ name }) => !isSourceIn(dialect, name));
      const sample = { name: dialect.sample.file, content: Buffer.from(dialect.sample.source) };
      const { ok, log, program } = await compileWith(
        compiler,
        flagsForSample(suite, dialect),
        box,
        "plain",
      )([sample, ...others], ["-w"]);
      return { ok, log, files: [...program, ...others], argv, box };
    },
    examine: async (box) => [
      {
        name: "unset locals",
        ok: !unsteady,
        found: unsteady ? "hold whatever was there" : "start at zero, so that the same source gets the same mark",
        remedy: unsteady?.remedy,
      },
      await checkSanitizers(compiler, box),
    ],
  };
}

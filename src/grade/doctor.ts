import { availableParallelism } from "node:os";
import { compileWith, PROGRAM } from "../languages/c/compile.ts";
import { type Compiler, findCompiler } from "../languages/c/compiler.ts";
import { withSanitizerSettings } from "../languages/c/sanitizers.ts";
import { type Box, runOne } from "../model/job.ts";
import type { Suite } from "../model/suite.ts";
import { COMMAND_LIMITS } from "../sandbox/build-step.ts";
import { RAISE_LIMITS, raiseLimits } from "../sandbox/inherited-limits.ts";
import { openPlainLane } from "../sandbox/plain-lane.ts";
import { findSandbox } from "../sandbox/sandbox.ts";
import { SupervisedLane } from "../sandbox/supervised-lane.ts";
import { locateTool } from "../sandbox/tools.ts";
import { errorMessage, HarnessError } from "../support/errors.ts";
import { VERSION } from "../support/version.ts";
import { openMachine, versionOf } from "../testing/machine.ts";
import { tryC } from "../testing/try-toolchain.ts";
import { proveToolchain } from "./prove-toolchain.ts";

export interface Check {
  name: string;
  ok: boolean;
  found: string;
  remedy?: string;
}

const NO_SUITE = { files: [], provided: [], flags: [], stages: [] };

async function checkSanitizers(compiler: Compiler, box: Box): Promise<Check> {
  const source = {
    name: "main.c",
    content: Buffer.from("int main(int n, char **v) { int a[1] = {0}; return a[n]; }\n"),
  };
  const { ok, program } = await compileWith(compiler, [], box, { sanitize: true })([source]);
  const limits = { cpuMs: 2000, wallMs: 5000, memoryBytes: 2 ** 28, outputBytes: 2 ** 20 };
  const outcome = ok
    ? await runOne(withSanitizerSettings(box), { argv: [`./${PROGRAM}`], shared: program, limits })
    : undefined;
  if (outcome?.stderr.includes("out of bounds"))
    return { name: "sanitizers", ok: true, found: "a crash is traced to its line" };
  const remedy =
    "Install the compiler's sanitizer libraries (Debian, Ubuntu: they come with gcc; Fedora: libasan, libubsan).";
  return { name: "sanitizers", ok: false, found: "a crash is reported without its line", remedy };
}

async function checkCompiler(compiler: Compiler, box: Box): Promise<Check[]> {
  const works = await attempt("C compiler", async () => {
    const trouble = await tryC(NO_SUITE, compiler, box);
    if (trouble) throw new HarnessError(`${compiler.tool.path} ${trouble}`, "Put another compiler first on PATH.");
    return versionOf(compiler.tool);
  });
  if (!works.ok) return [works];
  const zeroes = compiler.argv.some((flag) => flag.startsWith("-ftrivial-auto-var-init"));
  return [
    works,
    zeroes
      ? { name: "unset locals", ok: true, found: "start at zero, so that the same source gets the same mark" }
      : {
          name: "unset locals",
          ok: false,
          found: "hold whatever was there",
          remedy: "For marking, use gcc 12, clang 16 or later.",
        },
    await checkSanitizers(compiler, box),
  ];
}

async function checkLanguage(name: string, command: string, debianPackage: string): Promise<Check> {
  const tool = await locateTool(command);
  if (tool) return { name, ok: true, found: await versionOf(tool) };
  return {
    name,
    ok: false,
    found: `${command} is not on PATH`,
    remedy: `Only ${name} suites need it (Debian, Ubuntu: sudo apt install ${debianPackage}).`,
  };
}

async function attempt(name: string, check: () => Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, found: await check() };
  } catch (error) {
    if (!(error instanceof HarnessError)) throw error;
    const [found = "", remedy] = error.message.split("\n  ");
    return { name, ok: false, found, remedy };
  }
}

async function checkLimits(): Promise<string> {
  const low = await raiseLimits([COMMAND_LIMITS]);
  if (low) throw new HarnessError(low, RAISE_LIMITS);
  return "no ulimit is lower than a program may need";
}

/** What `mark` does before it marks. */
async function checkSuite(suite: Suite): Promise<string> {
  const machine = await openMachine(suite, { sandbox: "preferred" });
  await proveToolchain(suite, machine);
  const proof = suite.model ? "its model solution passes every test" : "its tools work";
  return `${suite.name}: ${proof}, ${machine.sandboxed ? "in" : "without"} the sandbox`;
}

/** Tries each thing that stagemark can use, and whether a suite could be marked here. */
export async function examineMachine(suite?: Suite): Promise<Check[]> {
  const checks: Check[] = [
    {
      name: "stagemark",
      ok: true,
      found: `${VERSION}, on Node ${process.version}, with ${availableParallelism()} cores`,
    },
    await attempt("limits", checkLimits),
  ];
  const compiler = await findCompiler().catch((error): undefined => {
    const [found = "", remedy] = errorMessage(error).split("\n  ");
    checks.push({ name: "C compiler", ok: false, found, remedy });
  });

  const tools = compiler ? [compiler.tool] : [];
  const sandbox = await findSandbox(tools, []);
  if (compiler) {
    const box = "bwrap" in sandbox ? new SupervisedLane(sandbox) : openPlainLane(tools, undefined);
    checks.push(...(await checkCompiler(compiler, box).finally(() => box.close())));
  }
  checks.push(
    "bwrap" in sandbox
      ? { name: "sandbox", ok: true, found: `bubblewrap (${sandbox.bwrap}) and the supervisor, with CPU-time limits` }
      : {
          name: "sandbox",
          ok: false,
          found: `${sandbox.problem}; "test" runs without it, "mark" needs --no-sandbox`,
          remedy: sandbox.remedy,
        },
  );
  return [
    ...checks,
    await checkLanguage("Python", "python3", "python3"),
    await checkLanguage("Java", "javac", "default-jdk-headless"),
    ...(suite ? [await attempt("suite", () => checkSuite(suite))] : []),
  ];
}

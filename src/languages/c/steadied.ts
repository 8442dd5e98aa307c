// The compilers that a suite's commands, or a student's makefile, may start, and the stand-in for each.
import { basename } from "node:path";
import type { Job } from "../../model/job.ts";
import type { BuildMode, Tool } from "../../model/toolchain.ts";
import { isSystem, locateTool } from "../../sandbox/tools.ts";
import { HarnessError } from "../../support/errors.ts";
import { additionsFor } from "./compile.ts";
import { type Compiler, findCompiler } from "./compiler.ts";
import type { CompilerUse } from "./compiler-use.ts";
import type { Dialect } from "./dialect.ts";
import { withStandIns } from "./stand-ins.ts";

export interface Steadied {
  /** As the command has it. */
  name: string;
  /** What is started in its place. */
  tool: Tool;
  /** It, or its twin for the suite's language, which takes the same flags. */
  compiler: Compiler;
}

const TWINS: Record<string, string> = {
  ...{ gcc: "g++", cc: "c++", clang: "clang++" },
  ...{ "g++": "gcc", "c++": "cc", "clang++": "clang" },
};

/** A C program may be linked with a harness in C++, or the other way round. */
function twinOf(name: string): string {
  return name.replace(/[a-z+]+(?=(-[\d.]+)?$)/, (family) => TWINS[family] ?? family);
}

/** A compiler that is missing or broken is left for the build to meet, since it may never be started. */
async function steadied(dialect: Dialect, name: string): Promise<Steadied[]> {
  const isOwn = dialect.compilerName.test(basename(name));
  try {
    const compiler = await findCompiler(dialect, isOwn ? name : twinOf(name));
    const tool = isOwn ? compiler.tool : await locateTool(twinOf(compiler.tool.name));
    return tool ? [{ name, tool, compiler }] : [];
  } catch (error) {
    if (error instanceof HarnessError) return [];
    throw error;
  }
}

export async function findSteadied(dialect: Dialect, names: readonly string[]): Promise<Steadied[]> {
  const found: Steadied[] = [];
  for (const name of new Set(names)) found.push(...(await steadied(dialect, name)));
  return found;
}

/** Those that a suite's commands name, then those that they may start, each followed by its twin. */
export function steadiedFor(dialect: Dialect, { named, possible }: CompilerUse): Promise<Steadied[]> {
  return findSteadied(dialect, [...named, ...possible.flatMap((name) => [name, twinOf(name)])]);
}

/** The sandbox shows no other, unless the suite has asked for it. */
export function isInEverySandbox({ tool }: Steadied): boolean {
  return tool.needs.every(isSystem);
}

export interface Additions {
  /** With stand-ins that add the mode's flags, and link its objects in. */
  whole(job: Job): Job;
  /** For a link that cannot take our objects, as under -nostdlib. */
  withoutObjects(job: Job): Job;
  /** A test cannot try twice, so it gets the objects only if its source cannot do without them. */
  inTest(job: Job): Job;
}

export async function additionsOf(all: readonly Steadied[], mode: BuildMode): Promise<Additions> {
  const [first] = all;
  if (!first) return { whole: (job) => job, withoutObjects: (job) => job, inTest: (job) => job };
  const { flags, assets } = additionsFor(first.compiler.dialect, mode);
  const compilers = all.map(({ name, tool, compiler }) => ({
    name,
    command: [tool.name, ...compiler.steadying],
    flags,
  }));
  const objects = await Promise.all(assets.map(first.compiler.prepared));
  const standIns = { purpose: "build", compilers, objects, linkFlags: [] };
  const whole = (job: Job): Job => withStandIns(job, standIns);
  const withoutObjects = (job: Job): Job => withStandIns(job, { ...standIns, objects: [] });
  return { whole, withoutObjects, inTest: mode === "instrumented" ? whole : withoutObjects };
}

import { tmpdir } from "node:os";
import { builtInLanguage, languageOf } from "../languages/find.ts";
import type { Box } from "../model/job.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import type { Tool, Toolchain } from "../model/toolchain.ts";
import { COMMAND_LIMITS, COMPILE_LIMITS } from "../sandbox/build-step.ts";
import { programsOf } from "../sandbox/command.ts";
import { RAISE_LIMITS, raiseLimits } from "../sandbox/inherited-limits.ts";
import { boxOfLanes } from "../sandbox/lanes.ts";
import { withMachineFaults } from "../sandbox/machine-faults.ts";
import { findSandbox, type NoSandbox } from "../sandbox/sandbox.ts";
import { SupervisedLane } from "../sandbox/supervised-lane.ts";
import { ask, locateTool } from "../sandbox/tools.ts";
import { isTrusted, requireTrust } from "../suite/remote/trust.ts";
import { readCache, stampOf, writeCache } from "../support/cache.ts";
import { HarnessError } from "../support/errors.ts";
import { hashOf } from "../support/hash.ts";
import { cacheFolder, homeFolder, packageRoot, stateFolder } from "../support/paths.ts";
import { toolchainFor, withRuntimeSettings } from "./open-toolchain.ts";
import { isLanguageTool, refuseUntrustedTools } from "./untrusted.ts";

export interface MachineOptions {
  /** "preferred" falls back to running without one, and says so in `notice`. So does the default, with a process warning. */
  sandbox?: "required" | "preferred" | "off";
  /** More folders to keep out of sight even if they lie under /usr, such as the class's work and the reports. */
  secrets?: string[];
  /** Go on under a `ulimit` that is too low and cannot be raised. The caller must then trust no failure. */
  allowLowLimits?: boolean;
}

/** What this machine offers one suite. Open it once, and use it for any number of submissions. */
export interface Machine {
  sandboxed: boolean;
  /** Whether students' code runs as root, which happens only without the sandbox and when nobody else could run it. */
  privileged: boolean;
  /** Something to tell the user once. */
  notice?: string;
  /** The first line of the compiler's or interpreter's --version, after that of a tool such as make that starts it. */
  compiler: string;
  toolchain: Toolchain;
  /** The programs that the suite's commands start. */
  tools: Tool[];
  /** Which inherited limits are lower than a program may need. Only with `allowLowLimits`. */
  lowLimits?: string;
  /** Whether a program that is known to be right has been built and run here. */
  proved?: boolean;
  /** A lab's has a machine for each exercise, by its id. Take one with `machineFor`. */
  exercises?: ReadonlyMap<string, Machine>;
  open(lanes: number): Box;
}

type Boxes = Pick<Machine, "sandboxed" | "privileged" | "notice" | "open">;

async function toolsOf(suite: Suite): Promise<Tool[]> {
  const tests = suite.stages.flatMap((stage) => stage.tests);
  const commands = [
    suite.build,
    suite.run,
    ...tests.map((test) => test.input.command),
    ...tests.map((test) => test.compare.checker?.command),
    suite.generator?.command,
    suite.validator?.command,
  ];
  const programs = [...new Set(commands)].flatMap((command) => (command ? [programsOf(command)] : []));
  const names = [...new Set(programs.flatMap(({ all }) => all))];
  refuseUntrustedTools(suite, names);
  const tools: Tool[] = [];
  for (const name of names) {
    const tool = await locateTool(name);
    if (tool) tools.push(tool);
    else if (programs.some(({ required }) => required === name)) {
      throw new HarnessError(
        `${suite.name} needs "${name}", which is not on PATH`,
        `Install ${name}, or add its folder to PATH.`,
      );
    }
  }
  return tools;
}

export async function versionOf(tool: Tool | undefined): Promise<string> {
  if (!tool) return "none";
  const name = `version-${hashOf(tool.path, stampOf(tool.path))}`;
  let version = readCache(name, String);
  if (version === undefined) {
    version = (await ask(tool.path, ["--version"]))?.split("\n")[0] || tool.name;
    writeCache(name, version);
  }
  return version;
}

/** A build may start with make, a script or a step such as cp, whose version says nothing of the compiler's. */
async function compilersBehind(suite: Suite, { behind }: Toolchain, tools: readonly Tool[]): Promise<Tool[]> {
  if (behind) return behind;
  const { names = [] } = languageOf(suite)?.tools ?? {};
  const [usual] = suite.build === undefined ? [] : names;
  const found = usual && (tools.find(({ name }) => names.includes(name)) ?? (await locateTool(usual)));
  return found ? [found] : [];
}

async function compilerVersion(tools: readonly (Tool | undefined)[]): Promise<string> {
  const versions = await Promise.all(tools.flatMap((tool) => (tool ? versionOf(tool) : [])));
  return [...new Set(versions)].join("; ") || "none";
}

async function lowLimitsFor(suite: Suite, allowed = false): Promise<string | undefined> {
  const tests = suite.stages.flatMap((stage) => stage.tests.map((test) => test.limits));
  const building =
    suite.build === undefined ? (builtInLanguage(suite)?.tools?.limits ?? COMPILE_LIMITS) : COMMAND_LIMITS;
  const low = await raiseLimits([building, suite.limits, ...tests]);
  if (low && !allowed) throw new HarnessError(low, RAISE_LIMITS);
  return low;
}

async function plainMachine(tools: Tool[], why?: NoSandbox): Promise<Boxes> {
  const [{ openPlainLane }, { spareUserIds }] = await Promise.all([
    import("../sandbox/plain-lane.ts"),
    import("../sandbox/plain-owner.ts"),
  ]);
  const userIds = spareUserIds(tools);
  const privileged = process.getuid?.() === 0 && !userIds;
  const how = privileged ? "as root, without a sandbox" : "without a sandbox";
  return {
    sandboxed: false,
    privileged,
    notice: why && `Running ${how}: ${why.problem}. See "stagemark doctor".`,
    open: (lanes: number): Box => boxOfLanes(() => withMachineFaults(openPlainLane(tools, userIds), tmpdir()), lanes),
  };
}

async function boxesFor(suite: Suite, tools: Tool[], options: MachineOptions): Promise<Boxes> {
  if (options.sandbox === "off") return plainMachine(tools);

  const secrets = [suite.folder, packageRoot, homeFolder(), process.cwd(), cacheFolder(), stateFolder()];
  const sandbox = await findSandbox(tools, [...secrets, ...(options.secrets ?? [])]);
  if ("bwrap" in sandbox) {
    const open = (lanes: number): Box => boxOfLanes(() => withMachineFaults(new SupervisedLane(sandbox)), lanes);
    return { sandboxed: true, privileged: false, open };
  }
  if (options.sandbox === "required") {
    throw new HarnessError(
      `students' code would run without a sandbox: ${sandbox.problem}`,
      `${sandbox.remedy} If you trust the code, pass --no-sandbox.`,
    );
  }
  requireTrust(suite, `there is no sandbox here for its commands (${sandbox.problem})`);
  const machine = await plainMachine(tools, sandbox);
  // A caller who made no choice may never read `notice`.
  if (options.sandbox === undefined) {
    process.emitWarning(String(machine.notice), {
      code: "STAGEMARK_NO_SANDBOX",
      detail: `Give { sandbox: "required" } for other people's code, or { sandbox: "preferred" } for code that you trust.`,
    });
  }
  return machine;
}

async function labMachine(lab: Suite, options: MachineOptions): Promise<Machine> {
  const exercises = new Map<string, Machine>();
  for (const exercise of exercisesOf(lab)) exercises.set(idOf(exercise), await openMachine(exercise, options));
  const all = [...exercises.values()];
  return {
    ...(all[0] as Machine),
    sandboxed: all.every(({ sandboxed }) => sandboxed),
    privileged: all.some(({ privileged }) => privileged),
    notice: all.find(({ notice }) => notice)?.notice,
    lowLimits: all.find(({ lowLimits }) => lowLimits)?.lowLimits,
    compiler: [...new Set(all.map(({ compiler }) => compiler))].join("; "),
    exercises,
  };
}

/** One exercise's part of a lab's machine. Any other machine is its own. */
export function machineFor(exercise: Suite, machine: Machine): Machine {
  const own = machine.exercises ? machine.exercises.get(idOf(exercise)) : machine;
  if (!own) throw new RangeError(`this machine was not opened for the exercise ${idOf(exercise)}`);
  return own;
}

export async function openMachine(suite: Suite, options: MachineOptions = {}): Promise<Machine> {
  if (suite.exercises) return labMachine(suite, options);
  const lowLimits = await lowLimitsFor(suite, options.allowLowLimits);
  const named = await toolsOf(suite);
  const toolchain = await toolchainFor(suite);
  const others = named.filter(({ name }) => !toolchain.tools.some((tool) => tool.name === name));
  const tools = [...toolchain.tools, ...others];
  const behind = await compilersBehind(suite, toolchain, tools);
  // To be asked its version, a program is run outside the sandbox.
  const asked = [tools[0], behind[0]].filter((tool) => tool && (isLanguageTool(tool.name) || isTrusted(suite)));
  const found = { compiler: await compilerVersion(asked), toolchain, tools, lowLimits };
  // The compiler whose version is recorded must be the one that make finds.
  const shown = [...tools, ...behind.filter(({ name }) => !tools.some((tool) => tool.name === name))];
  const boxes = await boxesFor(suite, shown, options);
  return { ...boxes, ...found, open: (lanes: number): Box => withRuntimeSettings(boxes.open(lanes), suite) };
}

/** Lends a box to `use`, and closes it afterwards. */
export async function withBox<T>(machine: Machine, lanes: number, use: (box: Box) => Promise<T>): Promise<T> {
  const box = machine.open(lanes);
  try {
    return await use(box);
  } finally {
    await box.close();
  }
}

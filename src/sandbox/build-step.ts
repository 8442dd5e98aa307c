import { type Box, type Ending, type Job, runOne } from "../model/job.ts";
import type { BuildReport } from "../model/program.ts";
import type { Limits } from "../model/suite.ts";
import { HarnessError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";

export interface Built extends BuildReport {
  program: NamedFile[];
}

const MB = 2 ** 20;
const MAX_MESSAGE_CHARACTERS = 500;
export const COMPILE_LIMITS: Limits = { cpuMs: 10_000, wallMs: 10_000, memoryBytes: 1024 * MB, outputBytes: 16 * MB };
export const COMMAND_LIMITS: Limits = { cpuMs: 60_000, wallMs: 30_000, memoryBytes: 2048 * MB, outputBytes: 16 * MB };

/** How compilers, linkers, make and the shell say that the machine let them down. None starts with a line of source. */
const MACHINE_FAILED = [
  /^[^\s:]+: (fatal error|internal compiler error|error: unable to execute command): (Killed|Terminated)\b/,
  /^collect2: fatal error: ld terminated with signal (9|15)\b/,
  /^(g?make\S*: \*\*\* .* )?(Killed|Terminated)$/,
  /^\S(?!.*#(error|warning|pragma)).*: '?(No space left on device|Disk quota exceeded|Input\/output error)'?$/,
  /^[^\s:]+: .*\b(v?fork|posix_spawn)\b.*: Resource temporarily unavailable$/,
];

export function machineFailure(ending: Ending, log: string): string | undefined {
  if (ending.kind === "crashed" && /^SIG(KILL|TERM)$/.test(ending.signal)) return `it was sent ${ending.signal}`;
  if (ending.kind !== "exited" || ending.code === 0) return undefined;
  const lines = log.split("\n").filter((line) => line.length <= MAX_MESSAGE_CHARACTERS);
  return lines.find((line) => MACHINE_FAILED.some((pattern) => pattern.test(line)));
}

function whyStopped(ending: Ending, limits: Limits): string {
  const hint = "Look for an #include or a macro that never ends.";
  switch (ending.kind) {
    case "time-limit":
      return `error: the build took more than ${limits.cpuMs / 1000} seconds. ${hint}\n`;
    case "memory-limit":
      return `error: the build needed more than ${limits.memoryBytes / MB} MB of memory. ${hint}\n`;
    case "output-limit":
      return `error: the build wrote too much. ${hint}\n`;
    case "crashed":
      return `error: the build crashed (${ending.signal}).\n`;
    default:
      return "";
  }
}

/** Runs a compiler or a `build:` command on students' files. A failure of the harness is thrown, not reported. */
export async function runBuildStep(box: Box, job: Job): Promise<Built> {
  const { ending, output, stderr, files } = await runOne(box, job);
  if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
  const ok = ending.kind === "exited" && ending.code === 0;
  const log = whyStopped(ending, job.limits) + output.toString() + stderr.toString();
  const failure = machineFailure(ending, log);
  if (failure) throw new HarnessError(`the machine stopped the build: ${failure}`);
  return { ok, log: log || ok ? log : "error: the build failed without saying why.\n", program: files };
}

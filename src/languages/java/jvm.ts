// Left alone, the JVM sizes its heap and its threads by the machine, and a mark would depend on the machine.
import { basename } from "node:path";
import type { Job, Outcome } from "../../model/job.ts";

const MB = 2 ** 20;
const FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms16m"];
const YOUNG_BYTES = 16 * MB;
/** For the JVM's own code, classes and stacks. */
const OVERHEAD_BYTES = 128 * MB;
const SIZES_ITSELF = /-X(m[xsn]|X:(\+Use\w+GC|MaxRAM))/;

/** The memory limit is what the program may keep: the young generation and the JVM itself come on top. */
function flagsFor({ limits }: Job): string[] {
  return [
    ...FLAGS,
    `-Xmx${Math.ceil((limits.memoryBytes + YOUNG_BYTES) / MB)}m`,
    `-XX:MaxNewSize=${YOUNG_BYTES / MB}m`,
  ];
}

function withFlags(job: Job): string[] | undefined {
  const [command = "", ...rest] = job.argv;
  if (basename(command) === "javac") {
    return rest.some((word) => word.startsWith("-J-X"))
      ? undefined
      : [command, ...FLAGS.map((flag) => `-J${flag}`), ...rest];
  }
  if (basename(command) === "java")
    return rest.some((word) => SIZES_ITSELF.test(word)) ? undefined : [command, ...flagsFor(job), ...rest];
  const [flag, script = "", ...args] = rest;
  if (command !== "sh" || flag !== "-c" || SIZES_ITSELF.test(script)) return undefined;
  const changed = script.replace(/(?<=(?:^|[|&;(]|\bexec)\s*)java(?=\s)/g, `java ${flagsFor(job).join(" ")}`);
  return changed === script ? undefined : [command, flag, changed, ...args];
}

/** A command that chooses a heap or a collector for itself is left as it is. */
export function withJvmSettings(job: Job): Job {
  const argv = withFlags(job);
  if (!argv) return job;
  const extraBytes = basename(argv[0] ?? "") === "javac" ? 0 : YOUNG_BYTES + OVERHEAD_BYTES;
  return { ...job, argv, limits: { ...job.limits, memoryBytes: job.limits.memoryBytes + extraBytes } };
}

export function ranOutOfHeap({ stderr }: Outcome): boolean {
  return /^Exception in thread "main" java\.lang\.OutOfMemoryError|^Exception: java\.lang\.OutOfMemoryError/m.test(
    stderr.toString(),
  );
}

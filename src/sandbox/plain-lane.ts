// Running without the sandbox, through execa alone: the same verdicts for programs that keep within their limits, and
// no protection from those that try to get out.
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { type Box, type Ending, type Job, type Outcome, withoutRunning } from "../model/job.ts";
import type { Tool } from "../model/toolchain.ts";
import { atExit } from "../support/at-exit.ts";
import { attempt } from "../support/attempt.ts";
import { errorMessage } from "../support/errors.ts";
import { environment } from "./bubblewrap.ts";
import { collectFiles, layFiles, removeFolder } from "./plain-folder.ts";
import { beforeJob, clearLeftovers } from "./plain-leftovers.ts";
import { newJobFolder, type Owner, type UserIds } from "./plain-owner.ts";
import { closeWriters, needsRealPipes, openOutputPipes, prepareStdin } from "./plain-pipes.ts";
import { isOwedTime, usageOf } from "./plain-usage.ts";

const CHECK_EVERY_MS = 20;
/** How long to wait for output from a child that left the process group. */
const LINGER_MS = 200;
// The shell sets limits and becomes the command. File size is in blocks of 512 bytes.
const WITH_LIMITS = 'ulimit -t "$1"; ulimit -c 0; ulimit -s 8192 2>/dev/null; ulimit -f 131072; shift; exec "$@"';

function endingOf(code: number | null, signal: string | null): Ending {
  if (signal === "SIGXCPU") return { kind: "time-limit", asleep: false };
  if (signal === "SIGXFSZ") return { kind: "output-limit", where: "files" };
  return signal ? { kind: "crashed", signal } : { kind: "exited", code: code ?? 0 };
}

type Place = { cwd: string; env: Record<string, string> };

async function runProcess(
  job: Job,
  place: Place,
  owner: Owner | undefined,
  running: Set<() => void>,
): Promise<Omit<Outcome, "files">> {
  const { cpuMs, wallMs, memoryBytes, outputBytes } = job.limits;
  const [real, stdin] = [needsRealPipes(job), job.stdin ?? Buffer.alloc(0)];
  const pipes = real ? openOutputPipes(dirname(place.cwd), owner) : [];
  const { prefix, input } = real ? prepareStdin(dirname(place.cwd), stdin) : { prefix: [], input: stdin };
  const seconds = `${Math.ceil(cpuMs / 1000) + 1}`;
  const child = execa("/bin/sh", ["-c", WITH_LIMITS, "sh", seconds, ...prefix, ...job.argv], {
    ...place,
    ...owner,
    extendEnv: false,
    input,
    // execa takes any descriptor, though its types list only the first few.
    stdout: (pipes[0]?.fd as 3 | undefined) ?? "pipe",
    stderr: (pipes[1]?.fd as 3 | undefined) ?? "pipe",
    detached: true,
    buffer: false,
    encoding: "buffer",
    reject: false,
  });
  closeWriters(pipes);
  const streams = { stdout: pipes[0]?.reader ?? child.stdout, stderr: pipes[1]?.reader ?? child.stderr };
  const drained = Promise.all(pipes.map(({ reader }) => once(reader, "close")));
  const { pid } = child;
  if (pid === undefined) throw new Error((await child).shortMessage);

  let ending: Ending | undefined;
  // The group may already have gone.
  const kill = (): void => void attempt(() => process.kill(-pid, "SIGKILL"));
  const endAs = (reason: Ending): void => {
    ending ??= reason;
    kill();
  };
  running.add(kill);

  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  for (const where of ["stdout", "stderr"] as const) {
    let [bytes, lines] = [0, 0];
    streams[where]?.on("data", (chunk: Buffer) => {
      if (bytes < outputBytes) output[where].push(chunk.subarray(0, outputBytes - bytes));
      bytes += chunk.length;
      if (bytes > outputBytes) endAs({ kind: "output-limit", where });
      if (where === "stderr" || !job.stopAfterLines) return;
      for (const byte of chunk) if (byte === 0x0a) lines++;
      if (lines >= job.stopAfterLines) endAs({ kind: "stopped" });
    });
  }

  let [used, idleMs] = [0, 0];
  const checks = setInterval(() => {
    const usage = usageOf(pid);
    if (!usage?.busy) idleMs += CHECK_EVERY_MS;
    used = usage?.cpuMs ?? used;
    if (usage && usage.memoryBytes > memoryBytes) endAs({ kind: "memory-limit" });
    if (used > cpuMs) endAs({ kind: "time-limit", asleep: false });
    // Where nothing can be seen of the process, the clock stands in for both kinds of time, unless the machine is busy.
    if (idleMs <= wallMs + (usage ? 0 : cpuMs)) return;
    if (!usage && isOwedTime(pid, cpuMs)) idleMs -= cpuMs;
    else endAs({ kind: "time-limit", asleep: usage !== undefined });
  }, CHECK_EVERY_MS);

  const exit = await new Promise<Ending>((resolve) => child.once("exit", (...how) => resolve(endingOf(...how))));
  clearInterval(checks);
  kill();
  running.delete(kill);
  // setImmediate lets output that is already waiting be read first, however late the timer is.
  const lingering = setTimeout(
    () => setImmediate(() => Object.values(streams).map((stream) => stream?.destroy())),
    LINGER_MS,
  );
  await Promise.all([child, drained]);
  clearTimeout(lingering);
  const [stdout, stderr] = [Buffer.concat(output.stdout), Buffer.concat(output.stderr)];
  return { ending: ending ?? exit, output: stdout, stderr, cpuMs: used };
}

export function openPlainLane(tools: readonly Tool[], ids: UserIds | undefined): Box {
  const path = [...tools.map((tool) => dirname(tool.path)), ...(process.env.PATH ?? "").split(delimiter)];
  const running = new Set<() => void>();
  const killAll = (): void => running.forEach((kill) => void kill());
  /** Why no more jobs may run. */
  let stopped: string | undefined;

  async function runJob(job: Job): Promise<Outcome> {
    if (stopped) throw new Error(stopped);
    const [{ folder, owner }, before] = [newJobFolder(ids), beforeJob()];
    let cleared = false;
    const clear = (): void => {
      if (cleared) return;
      cleared = true;
      killAll();
      const left = clearLeftovers(folder, owner, before);
      if (left) stopped = `a program left ${left} behind, which could not be removed`;
    };
    const cleanUp = (): void => {
      clear();
      removeFolder(folder);
    };
    const forget = atExit(cleanUp);
    try {
      const [cwd, temporary] = [join(folder, "work"), join(folder, "tmp")];
      for (const path of [cwd, temporary]) mkdirSync(path);
      layFiles(folder, cwd, [...(job.shared ?? []), ...(job.files ?? [])], owner);
      const env = { ...environment(path, temporary, temporary), ...job.env };
      const outcome = await runProcess(job, { cwd, env }, owner, running);
      clear();
      if (stopped) throw new Error(stopped);
      const endedByItself = outcome.ending.kind === "exited" || outcome.ending.kind === "crashed";
      return { ...outcome, files: endedByItself ? collectFiles(cwd, job.collect, owner) : [] };
    } finally {
      forget();
      cleanUp();
    }
  }

  return {
    async run(jobs: readonly Job[]): Promise<Outcome[]> {
      const outcomes: Outcome[] = [];
      for (const job of jobs) {
        const outcome = await runJob(job).catch((error) =>
          withoutRunning({ kind: "harness-error", reason: errorMessage(error) }),
        );
        outcomes.push(outcome);
        if (outcome.ending.kind === "time-limit") break;
      }
      return outcomes;
    },
    async close(): Promise<void> {
      stopped = "the run was stopped";
      killAll();
    },
  };
}

// Starting an interpreter or a JVM takes far longer than a small program's run. So an instrumented program is started by
// a runner of its language, and runs that are asked for together share one start. No mark comes from such a run.
//
// With STAGEMARK_BATCH set, the runner reads a line for each run, and answers with a line:
//
//   CANDIDATE STEPS TRACE BYTES CPU_MS OUTPUT_BYTES :STDIN   the first four are the settings that tracer.ts describes
//   ENDING :STDOUT :STDERR                                   streams are in base64; an ending is a status or a word
//
// It may stop at any run. That one is then run alone, with its own limits.
import { type Box, type Ending, type Job, type Outcome, runOne } from "../../../model/job.ts";
import type { BuildSettings } from "../../../model/toolchain.ts";
import { commandLine } from "../../../sandbox/command.ts";
import { groupsOf } from "../../../support/group.ts";

interface Waiting {
  job: Job;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

const SETTINGS = ["STAGEMARK_CANDIDATE", "STAGEMARK_STEPS", "STAGEMARK_TRACE", "STAGEMARK_BYTES"];
const MAX_BATCH_MS = 20_000;
const MAX_BATCH_BYTES = 2 ** 25;

const ENDINGS: Record<string, Ending> = {
  time: { kind: "time-limit", asleep: false },
  output: { kind: "output-limit", where: "stdout" },
};

function otherEnv({ env = {} }: Job): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !SETTINGS.includes(name)));
}

function requestOf({ env, limits, stdin }: Job): string {
  const settings = SETTINGS.map((name) => env?.[name] ?? -1).join(" ");
  return `${settings} ${Math.ceil(limits.cpuMs)} ${limits.outputBytes} :${stdin?.toString("base64") ?? ""}\n`;
}

function outcomeOf(reply: string): Outcome {
  const [word = "", output = "", stderr = ""] = reply.split(" :");
  const ending: Ending = /^\d+$/.test(word)
    ? { kind: "exited", code: Number(word) }
    : (ENDINGS[word] ?? { kind: "crashed", signal: word });
  return { ending, output: Buffer.from(output, "base64"), stderr: Buffer.from(stderr, "base64"), files: [], cpuMs: 0 };
}

async function runTogether(box: Box, jobs: readonly Job[]): Promise<Outcome[]> {
  const first = jobs[0] as Job;
  const ms = Math.max(MAX_BATCH_MS, 2 * first.limits.cpuMs);
  const { output } = await runOne(box, {
    argv: first.argv,
    shared: first.shared,
    env: { ...otherEnv(first), STAGEMARK_BATCH: "1" },
    stdin: Buffer.from(jobs.map(requestOf).join("")),
    limits: { ...first.limits, cpuMs: ms, wallMs: 3 * ms, outputBytes: MAX_BATCH_BYTES },
  });
  return output.toString("latin1").split("\n").slice(0, -1).slice(0, jobs.length).map(outcomeOf);
}

/** A JVM cannot kill itself, so it gives the status that a shell would. A run must end alike alone and in a batch. */
async function runAlone(box: Box, job: Job): Promise<Outcome> {
  const outcome = await runOne(box, job);
  const isKilled = outcome.ending.kind === "exited" && outcome.ending.code === 137;
  return isKilled ? { ...outcome, ending: { kind: "crashed", signal: "SIGKILL" } } : outcome;
}

async function runAll(box: Box, batch: Waiting[]): Promise<void> {
  try {
    while (batch.length > 0) {
      const jobs = batch.map(({ job }) => job);
      for (const outcome of jobs.length > 1 ? await runTogether(box, jobs) : []) batch.shift()?.resolve(outcome);
      const [stopper] = batch;
      stopper?.resolve(await runAlone(box, stopper.job));
      batch.shift();
    }
  } catch (error) {
    for (const { reject } of batch) reject(error);
  }
}

/** A box for an instrumented program. `runner` goes before the script or the class that each job starts. */
export function inBatches(box: Box, runner: string): Box {
  const waiting: Waiting[] = [];
  const keyOf = (one: Waiting): unknown => {
    const { argv, files, collect, limits } = one.job;
    return files?.length || collect?.length ? one : JSON.stringify([argv, otherEnv(one.job), limits.memoryBytes]);
  };
  const start = (): void => {
    for (const batch of groupsOf(waiting.splice(0), keyOf)) void runAll(box, batch);
  };
  const enqueue = (job: Job): Promise<Outcome> =>
    new Promise((resolve, reject) => {
      const at = job.argv.findIndex((word, index) => index > 0 && !word.startsWith("-"));
      const argv = job.argv.toSpliced(at, 0, runner);
      if (waiting.push({ job: { ...job, argv }, resolve, reject }) === 1) setImmediate(start);
    });
  return { run: (jobs) => Promise.all(jobs.map(enqueue)), close: () => box.close() };
}

/** Whether a runner can start every test: none is a framework's, and a command is only `tool`, a program and arguments. */
export function startsPlainly({ run, stages }: BuildSettings, tool: string): boolean {
  const inputs = stages.flatMap(({ tests }) => tests.map(({ input }) => input));
  if (inputs.some(({ kind }) => kind === "unit")) return false;
  const commands = [run, ...inputs.map(({ command }) => command)];
  return commands.every((command) => {
    const [name, first = "-"] = command === undefined ? [tool, ""] : commandLine(command);
    return name === tool && !first.startsWith("-");
  });
}

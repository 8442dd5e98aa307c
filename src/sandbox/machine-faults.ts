// Endings that look like a program's own failure, but are the machine's.
import { readFileSync, statfsSync } from "node:fs";
import { type Box, type Job, type Outcome, runOne, withoutRunning } from "../model/job.ts";
import { attempt } from "../support/attempt.ts";

const MB = 2 ** 20;
const ROOM_BYTES = 64 * MB;
const SANITIZER_FAILED =
  /^==\d+==(LeakSanitizer has encountered a fatal error|ReserveShadowMemoryRange failed|Shadow memory range interleaves|ASan runtime does not come first)/m;

function fault(reason: string): Outcome {
  return withoutRunning({ kind: "harness-error", reason });
}

/** How many processes the kernel has killed for want of memory. */
function killsForMemory(): string | undefined {
  return attempt(() => /^oom_kill (\d+)/m.exec(readFileSync("/proc/vmstat", "utf8"))?.[1]);
}

/** A shell reports its command's signal as 128 and the signal's number. */
export function wasKilled({ ending }: Outcome): boolean {
  if (ending.kind === "exited") return ending.code === 128 + 9 || ending.code === 128 + 15;
  return ending.kind === "crashed" && (ending.signal === "SIGKILL" || ending.signal === "SIGTERM");
}

async function confirmed(box: Box, job: Job, first: Outcome): Promise<Outcome> {
  let outcome = first;
  // A program that kills itself does so again. One that was killed from outside gets its chance.
  if (wasKilled(first)) {
    const before = killsForMemory();
    outcome = await runOne(box, job);
    if (wasKilled(outcome) && killsForMemory() !== before) return fault("the machine ran out of memory");
  }
  const complaint = outcome.stderr.length > 0 && SANITIZER_FAILED.exec(outcome.stderr.toString("latin1"));
  return complaint ? fault(`the sanitizer cannot work on this machine (${complaint[1]})`) : outcome;
}

/** The same lane, with the machine's failures as harness errors. `disk` is where it works, unless that is in memory. */
export function withMachineFaults(lane: Box, disk?: string): Box {
  return {
    async run(jobs: readonly Job[]): Promise<Outcome[]> {
      if (disk !== undefined && isFull(disk)) {
        return jobs.map(() => fault(`${disk} has less than ${ROOM_BYTES / MB} MB free: make room, or set TMPDIR`));
      }
      const outcomes: Outcome[] = [];
      for (const [index, first] of (await lane.run(jobs)).entries()) {
        const outcome = await confirmed(lane, jobs[index] as Job, first);
        outcomes.push(outcome);
        if (outcome.ending.kind === "time-limit") break;
      }
      return outcomes;
    },
    close: (): Promise<void> => lane.close(),
  };
}

function isFull(folder: string): boolean {
  // If the folder cannot be looked at, the lane says what is wrong with it.
  const disk = attempt(() => statfsSync(folder));
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < ROOM_BYTES;
}

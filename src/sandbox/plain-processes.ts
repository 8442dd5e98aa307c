// The processes that a job leaves when it runs without the sandbox, as Linux's /proc shows them.
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "../support/attempt.ts";
import { processStat } from "../support/process-stat.ts";
import { isWithin } from "./tools.ts";

const MAX_PASSES = 2000;

interface Status {
  uid: number;
  /** Dead in every thread, and only waiting for its parent to notice. */
  ended: boolean;
}

export function processIds(): string[] {
  return existsSync("/proc/self") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
}

/** Undefined if the process has gone. */
function statusOf(pid: string): Status | undefined {
  const text = attempt(() => readFileSync(`/proc/${pid}/status`, "latin1"));
  if (text === undefined) return undefined;
  const ended = /\nState:\s*[ZX]/.test(text) && /\nThreads:\s*[01]\n/.test(text);
  return { uid: Number(/\nUid:\s*(\d+)/.exec(text)?.[1]), ended };
}

export function hasProcesses(uid: number): boolean {
  return processIds().some((pid) => statusOf(pid)?.uid === uid);
}

/** A job's folder as the kernel names it, even if the job has removed it. */
export function inRealParent(folder: string, encoding: BufferEncoding = "utf8"): string {
  return join(realpathSync(dirname(folder), encoding), basename(folder));
}

function worksIn(pid: string, folder: string): boolean {
  // A job starts a session of its own, so it has no terminal. A person's shell in that folder has.
  const current = processStat(pid)?.terminal === "0" ? attempt(() => readlinkSync(`/proc/${pid}/cwd`)) : undefined;
  return current !== undefined && isWithin(current, folder);
}

/**
 * Ends every process of the job's own user or, if it had none, those that still work in its folder. Those from
 * `earlier` are never touched. False if some would not end. One that forks and exits can dodge a pass, so the last pass
 * must meet nothing that may have done so.
 */
export function endProcesses(folder: string, uid: number | undefined, earlier: readonly string[]): boolean {
  const realFolder = inRealParent(folder);
  const settled = new Set(earlier);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let quiet = true;
    // Newest first, since those are the ones that may be about to move.
    for (const pid of processIds().reverse()) {
      if (settled.has(pid)) continue;
      const status = statusOf(pid);
      const isOwn = status && (uid === undefined ? worksIn(pid, realFolder) : status.uid === uid);
      // It may already have gone.
      if (isOwn) attempt(() => process.kill(Number(pid), "SIGKILL"));
      if (isOwn || !status) quiet = false;
      if (status && (!isOwn || status.ended)) settled.add(pid);
    }
    if (quiet) return true;
    // Freeing a killed process's memory takes a moment.
    if (pass > 10) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  return false;
}

// One run at a time in an output folder. A run announces itself with an empty file whose name says which process it
// is, and then looks for others; so two runs can never both miss each other, and a killed run's file means nothing.
import { mkdirSync, readdirSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { atExit } from "../../support/at-exit.ts";
import { attempt } from "../../support/attempt.ts";
import { errorCode, UsageError } from "../../support/errors.ts";
import { hashOf } from "../../support/hash.ts";
import { processStat } from "../../support/process-stat.ts";

/** A process on another machine cannot be looked up, so it keeps touching its file. */
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 20_000;
const TRIES = 3;

const LONGEST_WAIT_MS = 120_000;

/** A brief hold, such as the desk's while it writes the class's files, is waited for. */
export type Hold = "run" | "brief";

export class FolderInUse extends UsageError {}

let locksTaken = 0;

/** What tells a process from a later one with the same id, or undefined if it has ended. */
function birthOf(pid: number): string | undefined {
  const stat = processStat(pid);
  if (stat) return stat.state === "Z" ? undefined : stat.started;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return undefined;
  }
  return "unknown";
}

/** Returns the function that unlocks. `folder` holds the lock; `out` is what messages call it. */
export async function lockFolder(folder: string, out: string, hold: Hold = "run"): Promise<() => void> {
  const here = hashOf(hostname(), attempt(() => readlinkSync("/proc/self/ns/pid")) ?? "").slice(0, 12);
  const own = `lock.${here}.${process.pid}.${birthOf(process.pid)}.${locksTaken++}.${hold}`;
  const isHeld = (name: string): boolean => {
    const [, machine, pid, birth] = name.split(".");
    const held =
      machine === here
        ? [birth, "unknown"].includes(birthOf(Number(pid)) ?? "ended")
        : Date.now() - (attempt(() => statSync(join(folder, name)).mtimeMs) ?? 0) < SILENCE_MS;
    if (!held) rmSync(join(folder, name), { force: true });
    return held;
  };
  const path = join(folder, own);
  mkdirSync(folder, { recursive: true });
  const started = Date.now();
  for (let tries = 0; ; ) {
    writeFileSync(path, "");
    const other = readdirSync(folder).find((name) => name.startsWith("lock.") && name !== own && isHeld(name));
    if (!other) break;
    rmSync(path);
    if (other.endsWith(".brief") ? Date.now() - started > LONGEST_WAIT_MS : ++tries === TRIES) {
      const [, machine, pid] = other.split(".");
      throw new FolderInUse(
        `${out}: another run (${machine === here ? `process ${pid}` : "on another machine"}) is using this folder`,
        "Wait for it to finish, or choose another folder with --out.",
      );
    }
    // Two runs that start together both step back, for different times.
    await sleep(Math.random() * 50);
  }
  const heartbeat = setInterval(() => attempt(() => utimesSync(path, new Date(), new Date())), HEARTBEAT_MS).unref();
  const remove = (): void => rmSync(path, { force: true });
  const forget = atExit(remove);
  return (): void => {
    clearInterval(heartbeat);
    forget();
    remove();
  };
}

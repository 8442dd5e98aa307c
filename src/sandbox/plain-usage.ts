import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { attempt } from "../support/attempt.ts";
import { sumBy } from "../support/sum.ts";

export interface Usage {
  cpuMs: number;
  memoryBytes: number;
  /** Some thread is on a CPU or waiting for one. */
  busy: boolean;
}

const MAX_PROCESSES = 256;

/** Empty if the process has gone. */
function read(path: string): string {
  return attempt(() => readFileSync(`/proc/${path}`, "latin1")) ?? "";
}

function threadsOf(pid: string): string[] {
  return attempt(() => readdirSync(`/proc/${pid}/task`).map((id) => `${pid}/task/${id}`)) ?? [];
}

/** The fields after the name, which may hold anything. */
function statOf(path: string): string[] {
  return read(`${path}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");
}

/** Whether a process group wants a CPU, and has had less than `cpuMs` of one. Any system can tell, but slowly. */
export function isOwedTime(group: number, cpuMs: number): boolean {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pgid=", "-o", "state=", "-o", "time="], { encoding: "utf8" });
  const rows = (stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/));
  const members = rows.filter(([id]) => id === `${group}`);
  const seconds = (time = ""): number => time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  const usedMs = sumBy(members, ([, , time]) => 1000 * seconds(time));
  return usedMs < cpuMs && members.some(([, state = ""]) => /^[RDU]/.test(state));
}

/** What Linux tells of a process and its descendants. Other systems tell nothing this way. */
export function usageOf(root: number): Usage | undefined {
  if (process.platform !== "linux") return undefined;
  const usage: Usage = { cpuMs: 0, memoryBytes: 0, busy: false };
  const family = [`${root}`];
  for (const pid of family) {
    for (const ticks of statOf(pid).slice(11, 15)) usage.cpuMs += 10 * Number(ticks);
    usage.memoryBytes += 1024 * Number(/VmRSS:\s*(\d+)/.exec(read(`${pid}/status`))?.[1] ?? 0);
    for (const thread of threadsOf(pid)) {
      usage.busy ||= /^[RD]$/.test(statOf(thread)[0] ?? "");
      if (family.length < MAX_PROCESSES) family.push(...(read(`${thread}/children`).match(/\d+/g) ?? []));
    }
  }
  return usage;
}

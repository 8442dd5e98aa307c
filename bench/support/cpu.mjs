import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

/** In seconds: a process's own CPU time, and that of the children that it has waited for. */
export function cpuOf(pid) {
  const [user, system, childUser, childSystem] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/^.*\) /, "")
    .split(" ")
    .slice(11, 15)
    .map(Number);
  return { own: (user + system) / TICKS_A_SECOND, children: (childUser + childSystem) / TICKS_A_SECOND };
}

export function cpuSeconds(pid = process.pid) {
  const { own, children } = cpuOf(pid);
  return own + children;
}

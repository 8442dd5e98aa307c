import { readFileSync } from "node:fs";

/** The CPU time of this process, and of all that it has started and waited for. */
export function cpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
}

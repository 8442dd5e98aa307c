// The limits (ulimit) that stagemark was started with. Everything that it starts inherits them, so one that is lower
// than a test is promised would fail an honest program.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Limits } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { ask, findOnPath } from "./tools.ts";

interface Resource {
  /** As /proc/self/limits calls it. */
  name: string;
  /** prlimit's name for it, and ulimit's. */
  option: string;
  flag: string;
  needed: number;
  /** The unit of the figures that people see, and its size. */
  unit?: [name: string, size: number];
}

const MB = 2 ** 20;

/** The fixed figures are those of supervisor/confine.h. */
function resourcesFor(jobs: readonly Limits[]): Resource[] {
  const most = (key: keyof Limits): number => jobs.reduce((largest, limits) => Math.max(largest, limits[key]), 0);
  // A program reserves far more addresses than it fills.
  const addresses = 4 * most("memoryBytes");
  return [
    { name: "file size", option: "fsize", flag: "-f", needed: 64 * MB, unit: [" MB", MB] },
    { name: "stack size", option: "stack", flag: "-s", needed: 8 * MB, unit: [" MB", MB] },
    { name: "address space", option: "as", flag: "-v", needed: addresses, unit: [" MB", MB] },
    { name: "data size", option: "data", flag: "-d", needed: addresses, unit: [" MB", MB] },
    { name: "cpu time", option: "cpu", flag: "-t", needed: Math.ceil(most("cpuMs") / 1000) + 2, unit: [" s", 1] },
    { name: "open files", option: "nofile", flag: "-n", needed: 256 },
    // All of a user's sandboxes share these.
    { name: "processes", option: "nproc", flag: "-u", needed: 128 * (availableParallelism() + 1) },
    { name: "pending signals", option: "sigpending", flag: "-i", needed: 128 },
  ];
}

/** Off Linux there is no such table, and nothing is known to be limited. */
function readTable(): string {
  return attempt(() => readFileSync("/proc/self/limits", "utf8")) ?? "";
}

function limitOf({ name }: Resource, table: string): { soft: number; hard: number } {
  const [, soft, hard] = new RegExp(`^Max ${name} +(\\w+) +(\\w+)`, "m").exec(table) ?? [];
  const figure = (text = "unlimited"): number => (text === "unlimited" ? Number.POSITIVE_INFINITY : Number(text));
  return { soft: figure(soft), hard: figure(hard) };
}

async function raise(resource: Resource, table: string): Promise<void> {
  const { soft, hard } = limitOf(resource, table);
  // A sanitizer reserves terabytes, and the supervisor lives through many tests, so these are best without a limit.
  const wanted = ["as", "data", "cpu"].includes(resource.option) ? Number.POSITIVE_INFINITY : resource.needed;
  const prlimit = soft < wanted && findOnPath("prlimit");
  if (!prlimit) return;
  const set = (...pair: number[]): Promise<string | undefined> => {
    const figures = pair.map((figure) => (Number.isFinite(figure) ? figure : "unlimited"));
    return ask(prlimit, [`--pid=${process.pid}`, `--${resource.option}=${figures.join(":")}`]);
  };
  if (soft < hard) await set(resource.option === "stack" ? Math.min(wanted, hard) : hard, hard);
  if (hard < resource.needed) await set(wanted, wanted);
}

/** Raises this process's limits as far as it may. Says which are still too low for such jobs, if any are. */
export async function raiseLimits(jobs: readonly Limits[]): Promise<string | undefined> {
  const resources = resourcesFor(jobs);
  const before = readTable();
  for (const resource of resources) await raise(resource, before);
  const after = readTable();
  const low = resources.flatMap((resource) => {
    const { name, flag, needed, unit: [unit, size] = ["", 1] } = resource;
    const { soft } = limitOf(resource, after);
    const shown = (figure: number): string => `${Number((figure / size).toFixed(2))}${unit}`;
    return soft < needed ? `${name} to ${shown(soft)} (ulimit ${flag}), where a program may need ${shown(needed)}` : [];
  });
  if (low.length === 0) return undefined;
  // Writing too large a file of our own, such as one in the cache, should be an error and not the end of stagemark.
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
  return `this machine limits ${low.join(", and ")}`;
}

function ignore(): void {}

export const RAISE_LIMITS: string =
  "stagemark could not raise the limit. Start it from a shell without one, or ask the machine's administrator.";

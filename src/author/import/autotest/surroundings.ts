// A test's limits and environment.
import type { Limits } from "../../../model/suite.ts";
import type { DraftTest } from "../../draft.ts";
import { MAX_STACK_BYTES } from "../stack.ts";
import type { Parameters } from "./parameters.ts";

const MB = 2 ** 20;
const LONGEST_SECONDS = 3600;

function milliseconds(seconds: number): number {
  return 1000 * Math.min(seconds || LONGEST_SECONDS, LONGEST_SECONDS);
}

/** There is one limit for both streams, which is enough unless both may hold something. */
function outputBytes(test: Parameters, expected: Pick<DraftTest, "stdout" | "stderr">): number {
  const streams = (["stdout", "stderr"] as const).map((stream) => {
    const key = `max_${stream}_bytes`;
    const [given, size] = [test.number(key), expected[stream]?.length ?? 0];
    const usual = Math.max(Math.min(10_000_000, 10 * size), 10_000, 2 * size);
    return { key, given, bytes: Math.max(given ?? usual, size, 1), used: expected[stream]?.length !== 0 };
  });
  const used = streams.filter((stream) => stream.used);
  const bytes = Math.max(...(used.length > 0 ? used : streams).map((stream) => stream.bytes));
  for (const { key } of used.filter((stream) => stream.given !== undefined && stream.bytes < bytes)) {
    test.remark("changed", key, `${key}: stdout and stderr share one limit, so the larger is used`);
  }
  return Math.min(bytes, 256 * MB);
}

export function limitsOf(test: Parameters, expected: Pick<DraftTest, "stdout" | "stderr">): Partial<Limits> {
  const cpu = test.number("max_cpu_seconds") ?? 60;
  const memory = test.number("max_rss_bytes") ?? 0;
  if (memory > 0 && memory < 1024 * MB) {
    test.remark("note", "max_rss_bytes", 'max_rss_bytes has no effect on Linux; to enforce it, lower "memory"');
  }
  return {
    cpuMs: milliseconds(cpu),
    wallMs: milliseconds(test.number("max_real_seconds") ?? 20 * cpu),
    memoryBytes: Math.min(Math.max(memory, 1024 * MB), 65_536 * MB),
    outputBytes: outputBytes(test, expected),
  };
}

/** `most` is the sandbox's own limit. autotest allows one more open file than it is told to. */
const ULIMITS = [
  { key: "max_open_files", flag: "-n", unit: 1, extra: 1, usual: 256, most: 256 },
  { key: "max_stack_bytes", flag: "-s", unit: 1024, extra: 0, usual: 32_000_000, most: MAX_STACK_BYTES },
  { key: "max_file_size_bytes", flag: "-f", unit: 1024, extra: 0, usual: 64 * MB, most: 64 * MB },
];

/** Commands for bash that set the limits that a suite has no key for. */
export function ulimitSteps(test: Parameters): string[] {
  return ULIMITS.flatMap(({ key, flag, unit, extra, usual, most }) => {
    const limit = test.number(key);
    if (limit === undefined || limit === usual) return [];
    if (limit > most) test.remark("changed", key, `${key}: the limit cannot be raised above ${most}`);
    else if (limit % unit !== 0)
      test.remark("changed", key, `${key}: the limit is rounded up to a multiple of ${unit}`);
    return limit > most ? [] : [`ulimit ${flag} ${Math.ceil(limit / unit) + extra}`];
  });
}

const ENVIRONMENT_BASE = { HOME: ".", LC_COLLATE: "POSIX", LC_NUMERIC: "POSIX", PERL5LIB: "." };

/** Those of autotest's own variables that the test leaves as they are. */
export function baseVariablesOf(test: Parameters): Record<string, string> {
  if (test.dict("environment_base") ?? test.dict("environment")) return {};
  return Object.fromEntries(
    Object.entries(ENVIRONMENT_BASE).filter(([name]) => !test.dict("environment_set")?.has(name)),
  );
}

export function environmentOf(test: Parameters): Record<string, string> | undefined {
  const variables = new Map<string, string>();
  for (const key of ["environment_base", "environment_set", "environment"]) {
    const given = test.dict(key);
    if (given && key === "environment") variables.clear();
    if (given && key !== "environment_set") test.remark("changed", key, `${key}: variables are set, but none is unset`);
    for (const [name, value] of given ?? []) {
      if (typeof value !== "string" || !/^[A-Za-z_]\w*$/.test(name))
        test.leaveOut(key, `${key}: ${name} cannot be set`);
      variables.set(name, value);
    }
  }
  if (test.value("environment_kept") !== undefined) {
    test.remark("changed", "environment_kept", 'environment_kept: no variable is inherited; set them under "env"');
  }
  return variables.size > 0 ? Object.fromEntries(variables) : undefined;
}

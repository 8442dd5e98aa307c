import { type Box, changingJobs, type Job } from "../../model/job.ts";
import type { BuildMode, BuildSettings } from "../../model/toolchain.ts";
import type { Dialect } from "./dialect.ts";

// A report ends in abort(), so that it is a crash and not an exit status. Leaks are for memory/tracker.c to find.
const SETTINGS = {
  ASAN_OPTIONS: "abort_on_error=1:detect_leaks=0:allocator_may_return_null=1:quarantine_size_mb=16:color=never",
  UBSAN_OPTIONS: "abort_on_error=1:print_stacktrace=1:color=never",
  STAGEMARK_FLUSH: "always",
};

export function withRoomForSanitizers(job: Job): Job {
  const { cpuMs, memoryBytes } = job.limits;
  // Checking slows a program and fattens it, and writing a report takes time of its own.
  const limits = { ...job.limits, cpuMs: 3 * cpuMs + 500, memoryBytes: 3 * memoryBytes + 128 * 2 ** 20 };
  return { ...job, limits };
}

function sanitized(job: Job, moreOptions: string | undefined): Job {
  const ASAN_OPTIONS = [SETTINGS.ASAN_OPTIONS, moreOptions].filter(Boolean).join(":");
  return { ...withRoomForSanitizers(job), env: { ...SETTINGS, ASAN_OPTIONS, ...job.env } };
}

/** Left alone, AddressSanitizer holds on to 256 MB that the program has freed, which would count as the program's. */
function withLittleHeldBack(job: Job): Job {
  const ASAN_OPTIONS = ["quarantine_size_mb=16", job.env?.ASAN_OPTIONS].filter(Boolean).join(":");
  return { ...job, env: { ...job.env, ASAN_OPTIONS } };
}

/** The same box, with the settings that a program which was built in this mode needs. */
export function boxForMode({ checkedOptions }: Dialect, box: Box, mode: BuildMode): Box {
  return mode === "checked" ? changingJobs(box, (job) => sanitized(job, checkedOptions)) : box;
}

/** For a program that the suite's own flags, commands or makefile may build with AddressSanitizer. */
export function adjustForSuiteSanitizer(suite: BuildSettings): ((job: Job) => Job) | undefined {
  const texts = [...suite.flags, suite.compiler, suite.build, suite.run, ...suite.provided.map((file) => file.content)];
  return texts.some((text) => text?.includes("-fsanitize=")) ? withLittleHeldBack : undefined;
}

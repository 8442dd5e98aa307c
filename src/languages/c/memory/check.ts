// Checks the memory of a C or C++ program, however it is built. Stand-ins add AddressSanitizer and tracker.c to whatever
// stagemark, a suite's command or a makefile asks of a compiler.
import { type Box, changingJobs, type Job } from "../../../model/job.ts";
import type { Requirement } from "../../../model/suite.ts";
import { findOnPath } from "../../../sandbox/tools.ts";
import type { NamedFile } from "../../../support/files.ts";
import { findCompiler } from "../compiler.ts";
import { compilersIn, scriptText } from "../compiler-use.ts";
import type { Dialect } from "../dialect.ts";
import { withRoomForSanitizers } from "../sanitizers.ts";
import { isOfStandIns, withStandIns } from "../stand-ins.ts";
import { readingReports } from "./report.ts";

const COMPILERS = ["cc", "gcc", "clang", "c++", "g++", "clang++"];
const LINK = ["exit", "getline", "getdelim"].map((name) => `-Wl,--wrap=${name}`);

// Every setting that affects a verdict is given, since compilers differ in their defaults.
const SETTINGS = [
  "abort_on_error=1:detect_leaks=0:allocator_may_return_null=1:quarantine_size_mb=16:color=never",
  "max_malloc_fill_size=16777216:detect_odr_violation=0",
].join(":");

/** A makefile may try the program out. Its mistakes are for the tests to find, and must not fail the build. */
const IN_BUILD = { ASAN_OPTIONS: "detect_leaks=0:abort_on_error=0:exitcode=0", UBSAN_OPTIONS: "exitcode=0" };

interface Checks {
  flags: string[];
  env: Record<string, string>;
}

function checksFor(requirements: readonly Requirement[]): Checks {
  // An optimiser may drop a malloc, or a read of freed memory.
  const flags = ["-w", "-O0", "-g", "-fno-omit-frame-pointer", "-fsanitize=address"];
  if (requirements.length === 0) return { flags: [], env: { STAGEMARK_MEMORY: "leaks,advice" } };
  if (!requirements.includes("no-memory-errors")) {
    const ASAN_OPTIONS = `${SETTINGS}:halt_on_error=0:malloc_fill_byte=0:detect_stack_use_after_return=0`;
    return { flags: [...flags, "-fsanitize-recover=address"], env: { STAGEMARK_MEMORY: "leaks", ASAN_OPTIONS } };
  }
  return {
    // The check of alignment stops nothing. It shows the value of a pointer that was never set, just before the crash.
    flags: [...flags, "-fsanitize=bounds,alignment", "-fno-sanitize-recover=bounds", "-D_GLIBCXX_ASSERTIONS"],
    env: {
      STAGEMARK_MEMORY: requirements.includes("no-leaks") ? "leaks,errors" : "errors",
      ASAN_OPTIONS: `${SETTINGS}:malloc_fill_byte=190:detect_stack_use_after_return=1:handle_abort=1`,
      UBSAN_OPTIONS: "abort_on_error=1:print_stacktrace=1:color=never",
    },
  };
}

function withChecks(job: Job, flags: string[], tracker: NamedFile): Job {
  const names = [...new Set([...COMPILERS, ...compilersIn(scriptText(job.argv, job.files))])].filter(findOnPath);
  const compilers = names.map((name) => ({ name, command: [name], flags }));
  return {
    ...withStandIns(job, { purpose: "memory", compilers, objects: [tracker], linkFlags: LINK }),
    limits: { ...job.limits, cpuMs: 3 * job.limits.cpuMs },
  };
}

/** See `Language.checkMemory`. */
export async function checkMemory(dialect: Dialect, box: Box, requirements: readonly Requirement[]): Promise<Box> {
  const isRequired = requirements.length > 0;
  if (process.platform !== "linux") return readingReports(box, isRequired);
  const tracker = await (await findCompiler(dialect)).prepared("languages/c/memory/tracker.c");
  const { flags, env } = checksFor(requirements);
  const builds = changingJobs(box, (job) => ({ ...withChecks(job, flags, tracker), env: { ...job.env, ...IN_BUILD } }));
  const runs = changingJobs(readingReports(box, isRequired), (given) => {
    // A test has stand-ins if its own command compiles.
    const job = given.files?.some(isOfStandIns) ? withChecks(given, flags, tracker) : given;
    return { ...(isRequired ? withRoomForSanitizers(job) : job), env: { ...job.env, ...env } };
  });
  // Only a run has a built program to share.
  return { run: (jobs) => (jobs.some((job) => job.shared) ? runs : builds).run(jobs), close: () => box.close() };
}

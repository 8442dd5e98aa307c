// Checks the memory of a C or C++ program, however it is built. A script stands in for each compiler on the build's PATH,
// and adds AddressSanitizer and tracker.c to whatever stagemark, a suite's command or a makefile asks of it.
import { type Box, changingJobs, type Job } from "../../../model/job.ts";
import type { Requirement } from "../../../model/suite.ts";
import { findOnPath } from "../../../sandbox/tools.ts";
import type { NamedFile } from "../../../support/files.ts";
import { findCompiler } from "../compiler.ts";
import type { Dialect } from "../dialect.ts";
import { withRoomForSanitizers } from "../sanitizers.ts";
import { readingReports } from "./report.ts";

const FOLDER = ".stagemark-compilers";
const COMPILERS = ["cc", "gcc", "clang", "c++", "g++", "clang++"];
const VERSIONED = /\b(?:gcc|clang|g\+\+|clang\+\+)-\d+\b/g;
const LINK = ["exit", "getline", "getdelim"].map((name) => `-Wl,--wrap=${name}`).join(" ");

// Every setting that affects a verdict is given, since compilers differ in their defaults.
const SETTINGS = [
  "abort_on_error=1:detect_leaks=0:allocator_may_return_null=1:quarantine_size_mb=16:color=never",
  "max_malloc_fill_size=16777216:detect_odr_violation=0",
].join(":");

interface Checks {
  flags: string;
  env: Record<string, string>;
}

function checksFor(requirements: readonly Requirement[]): Checks {
  // An optimiser may drop a malloc, or a read of freed memory.
  const flags = "-w -O0 -g -fno-omit-frame-pointer -fsanitize=address";
  if (requirements.length === 0) return { flags: "", env: { STAGEMARK_MEMORY: "leaks,advice" } };
  if (!requirements.includes("no-memory-errors")) {
    const ASAN_OPTIONS = `${SETTINGS}:halt_on_error=0:malloc_fill_byte=0:detect_stack_use_after_return=0`;
    return { flags: `${flags} -fsanitize-recover=address`, env: { STAGEMARK_MEMORY: "leaks", ASAN_OPTIONS } };
  }
  return {
    // The check of alignment stops nothing. It shows the value of a pointer that was never set, just before the crash.
    flags: `${flags},bounds,alignment -fno-sanitize-recover=bounds -D_GLIBCXX_ASSERTIONS`,
    env: {
      STAGEMARK_MEMORY: requirements.includes("no-leaks") ? "leaks,errors" : "errors",
      ASAN_OPTIONS: `${SETTINGS}:malloc_fill_byte=190:detect_stack_use_after_return=1:handle_abort=1`,
      UBSAN_OPTIONS: "abort_on_error=1:print_stacktrace=1:color=never",
    },
  };
}

function standIn(flags: string, tracker: string): Buffer {
  return Buffer.from(`#!/bin/sh
PATH=$STAGEMARK_PATH
for word; do
  case $word in -c | -E | -S | -M | -MM | -r | -shared | --version) exec "\${0##*/}" "$@" ${flags} ;; esac
done
exec "\${0##*/}" "$@" ${flags} -x none "\${0%/*}/${tracker}" ${LINK}
`);
}

function withStandIns(job: Job, script: Buffer, tracker: NamedFile): Job {
  const makefiles = job.files?.filter(({ name }) => /makefile|\.(mk|sh)$/i.test(name)) ?? [];
  const named = [...job.argv, ...makefiles.map(({ content }) => content)].join(" ").match(VERSIONED) ?? [];
  const compilers = [...new Set([...COMPILERS, ...named])].filter(findOnPath);
  const added = [tracker, ...compilers.map((name) => ({ name, content: script, executable: true }))];
  return {
    ...job,
    argv: [
      "sh",
      "-c",
      `STAGEMARK_PATH=$PATH PATH=$PWD/${FOLDER}:$PATH; export STAGEMARK_PATH; exec "$@"`,
      "sh",
      ...job.argv,
    ],
    files: [...(job.files ?? []), ...added.map((file) => ({ ...file, name: `${FOLDER}/${file.name}` }))],
    limits: { ...job.limits, cpuMs: 3 * job.limits.cpuMs },
  };
}

/** See `Language.checkMemory`. */
export async function checkMemory(dialect: Dialect, box: Box, requirements: readonly Requirement[]): Promise<Box> {
  const isRequired = requirements.length > 0;
  if (process.platform !== "linux") return readingReports(box, isRequired);
  const tracker = await (await findCompiler(dialect)).prepared("languages/c/memory/tracker.c");
  const { flags, env } = checksFor(requirements);
  const builds = changingJobs(box, (job) => withStandIns(job, standIn(flags, tracker.name), tracker));
  const runs = changingJobs(readingReports(box, isRequired), (job) => {
    return { ...(isRequired ? withRoomForSanitizers(job) : job), env: { ...job.env, ...env } };
  });
  // Only a run has a built program to share.
  return { run: (jobs) => (jobs.some((job) => job.shared) ? runs : builds).run(jobs), close: () => box.close() };
}

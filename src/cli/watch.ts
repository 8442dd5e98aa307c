// Files are polled by name rather than watched by the kernel, whose events follow the old file when an editor saves by
// renaming, and never come at all on network home folders or on Windows drives under WSL.
import { setTimeout as sleep } from "node:timers/promises";
import { groupFailures } from "../explain/groups.ts";
import { type Result, ranTests } from "../model/result.ts";
import type { ReportContext } from "../report/context.ts";
import { briefText } from "../report/text.ts";
import { stampOf } from "../support/cache.ts";
import { sumBy } from "../support/sum.ts";
import { plural } from "../support/text.ts";
import { reportError } from "./exit.ts";
import { say } from "./terminal.ts";

const POLL_MS = 100;
/** Finding the files means reading them, so while none changes it is done only now and then. */
const POLLS_PER_SEARCH = 10;
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

type FindPaths = () => readonly string[] | undefined;

function stateOf(paths: readonly string[]): string {
  return paths.map(stampOf).join(";");
}

/**
 * Calls `run` now, and again whenever the files have changed and then kept still for a moment. Runs never overlap: a
 * change aborts the signal of the one in progress, and waits for it. An error in a run is reported, and watching goes on.
 * Where `findPaths` gives nothing, the files are those that it gave last.
 */
export async function watch(
  findPaths: FindPaths,
  run: (signal: AbortSignal) => Promise<void>,
  stop?: AbortSignal,
): Promise<void> {
  let paths = findPaths() ?? [];
  let seen = stateOf(paths);
  while (!stop?.aborted) {
    const stale = new AbortController();
    const running = run(stale.signal).catch((error: unknown) => stale.signal.aborted || reportError(error));
    for (let polls = 1, settled = false; !settled && !stop?.aborted; polls++) {
      await sleep(POLL_MS);
      if (polls % POLLS_PER_SEARCH === 0 || stateOf(paths) !== seen) paths = findPaths() ?? paths;
      const now = stateOf(paths);
      if (now !== seen) stale.abort();
      settled = now === seen && stale.signal.aborted;
      seen = now;
    }
    await running;
    paths = findPaths() ?? paths;
    seen = stateOf(paths);
  }
}

export interface Retester {
  /** Tests the files as they now are: the selection, or only these "STAGE/ID"s of it. It rejects if aborted. */
  grade(signal: AbortSignal, only?: string[]): Promise<Result>;
  show(result: Result): void | Promise<void>;
  context: ReportContext;
}

/** Tests on every save. What failed last time is run and reported first, since it is what is being worked on. */
export function watchTests(
  findPaths: FindPaths,
  { grade, show, context }: Retester,
  stop?: AbortSignal,
): Promise<void> {
  let failed: string[] = [];
  const retest = async (stale: AbortSignal): Promise<void> => {
    if (process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    const first = failed.length > 0 ? await grade(stale, failed) : undefined;
    if (first?.build.ok) {
      const mended = sumBy(first.stages, (stage) => stage.passed);
      say(
        `Failed last time: ${plural(failed.length, "test")}. Passing now: ${mended}.\n${briefText(first, { ...context, colour: false })}`,
      );
    }
    const result = await grade(stale);
    if (ranTests(result)) failed = groupFailures(result).flatMap(({ tests }) => tests.map(({ name }) => name));
    await show(result);
    say("Watching for changes. Ctrl-C stops.");
  };
  return watch(findPaths, retest, stop);
}

import type { Grader, GradeSettings } from "../class/grader.ts";
import type { Result } from "../model/result.ts";
import { TESTS_ONLY } from "../model/scheme.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { HarnessError } from "../support/errors.ts";
import { VERSION } from "../support/version.ts";
import { openMachine } from "../testing/machine.ts";
import { hidePassword, parseAddress } from "./address.ts";
import { toBlob } from "./blob.ts";
import { PendingJobs } from "./pending-jobs.ts";
import { mismatch, type Terms } from "./protocol.ts";
import { RunStore } from "./run-store.ts";
import { type SuperviseOptions, supervise } from "./supervise.ts";

export interface QueueOptions extends GradeSettings, SuperviseOptions {
  /** "required" by default. The workers must have been started alike. */
  sandbox?: "required" | "off";
  /** How many submissions are in Redis at once. */
  jobs?: number;
}

/** Grades on the workers of a Redis queue. They must have the compiler that this machine has. */
export async function openQueueGrader(url: string, suite: Suite, options: QueueOptions): Promise<Grader> {
  const { releaseHidden, runAll, slips, sandbox = "required", jobs = 256 } = options;
  const address = parseAddress(url);
  hidePassword(url);
  const { compiler } = await openMachine(suite, { sandbox: "off", allowLowLimits: true });
  const machine = { compiler, sandboxed: sandbox === "required" };
  const terms: Terms = { stagemark: VERSION, ...machine };
  const sent = toBlob({
    ...suite,
    // What the starter code uses is excused from `forbid`.
    starter: suite.stages.some(({ forbid }) => forbid) ? suite.starter : [],
    marking: suite.marking?.slips && { ...TESTS_ONLY, slips: suite.marking.slips },
    style: undefined,
  } satisfies Suite);
  const notice = { title: suite.name, terms, suite: sent.hash, settings: { releaseHidden, runAll, slips } };
  const store = await RunStore.open(address, notice, sent);
  const pending = new PendingJobs(store);
  const stop = supervise(store, pending, address.shown, options);
  return {
    concurrency: jobs,
    machine,
    async grade(submission: Submission): Promise<Result> {
      const result = await pending.add(toBlob(submission));
      const wrong = mismatch(terms, result.provenance);
      if (wrong) throw new Error(`a worker's result was refused: ${wrong}`);
      return result;
    },
    async close(): Promise<void> {
      stop();
      pending.abandon(new HarnessError("the queue was closed"));
      await store.close();
    },
  };
}

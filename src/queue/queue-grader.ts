import { resultFromText } from "../class/folder/saved-results.ts";
import type { Grader, GradeSettings } from "../class/grader.ts";
import { namesOnShelf, type Shelf } from "../grade/kept/shelf.ts";
import type { Result } from "../model/result.ts";
import { TESTS_ONLY } from "../model/scheme.ts";
import type { StyleReview } from "../model/style-review.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { HarnessError } from "../support/errors.ts";
import { oncePer } from "../support/once.ts";
import { VERSION } from "../support/version.ts";
import { openMachine } from "../testing/machine.ts";
import { hidePassword, parseAddress } from "./address.ts";
import { toBlob } from "./blob.ts";
import { Dispatcher } from "./dispatcher.ts";
import { fromJson, packedResult, toJson, unpackedText } from "./errands.ts";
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
  const marking = suite.marking?.slips && { ...TESTS_ONLY, slips: suite.marking.slips };
  const sent = toBlob({ ...suite, marking } satisfies Suite);
  const notice = { title: suite.name, terms, suite: sent.hash, settings: { releaseHidden, runAll, slips } };
  const store = await RunStore.open(address, notice, sent);
  const pending = new PendingJobs(store);
  const dispatcher = new Dispatcher((errands, isUrgent) => pending.add(errands, isUrgent));
  const packed = new WeakMap<Result, Buffer>();
  const outlineJson = oncePer(toJson);
  const stop = supervise(store, pending, address.shown, options);
  return {
    concurrency: jobs,
    machine,
    async grade(submission: Submission, shelf?: Shelf): Promise<Result> {
      const kept = new Map<string, Buffer>();
      for (const name of shelf ? namesOnShelf(suite, submission) : []) {
        const bytes = shelf?.read(name);
        if (bytes) kept.set(name, bytes);
      }
      const reply = await dispatcher.ask({ kind: "grade", submission, kept });
      const result = resultFromText(unpackedText(reply.result));
      packed.set(result, reply.result);
      const wrong = mismatch(terms, result.provenance);
      if (wrong) throw new Error(`a worker's result was refused: ${wrong}`);
      for (const [name, bytes] of reply.kept) shelf?.write(name, bytes);
      return result;
    },
    async reviewStyle(files): Promise<StyleReview | undefined> {
      const reply = await dispatcher.ask({ kind: "style", files });
      if ("error" in reply) throw new Error(reply.error);
      return fromJson(reply.review);
    },
    async renderPage({ files, outline, row, result, review }): Promise<Buffer> {
      const texts = { outline: outlineJson(outline), row: toJson(row), review: toJson(review) };
      const shown = result && (packed.get(result) ?? packedResult(result, options));
      return (await dispatcher.ask({ kind: "page", files, result: shown, ...texts })).page;
    },
    async close(): Promise<void> {
      stop();
      pending.abandon(new HarnessError("the queue was closed"));
      await store.close();
    },
  };
}

// Parsing is nearly all of the cost of comparing a class, so a large class is spread over threads.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { NamedFile } from "../support/files.ts";
import { distPath } from "../support/paths.ts";
import { yieldToSignals } from "../support/signals.ts";
import { sumBy } from "../support/sum.ts";
import { type Digest, digest } from "./fingerprints.ts";

/** A thread costs about as much to start as this much source costs to parse. */
const BYTES_A_THREAD = 2 ** 20;
/** Each has a parser of its own in memory. */
const MAX_THREADS = 4;

export async function digestAll(
  submissions: readonly NamedFile[][],
  starter: ReadonlySet<number>,
  jobs = Math.min(availableParallelism(), MAX_THREADS),
): Promise<Digest[]> {
  const digests: Digest[] = [];
  const queue = submissions.entries();
  const bytes = sumBy(submissions.flat(), ({ content }) => content.length);
  const threads = Math.min(jobs, Math.ceil(bytes / BYTES_A_THREAD));
  if (threads <= 1) {
    for (const [i, files] of queue) {
      digests[i] = await digest(files, starter);
      await yieldToSignals();
    }
    return digests;
  }
  const workers = Array.from({ length: threads }, () => new Worker(distPath("digest.js"), { workerData: starter }));
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (const [i, files] of queue) {
          worker.postMessage(files);
          [digests[i]] = await once(worker, "message");
        }
      }),
    );
    return digests;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

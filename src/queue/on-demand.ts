// The queue's libraries are most of the package, so the library loads them only for a program that uses a queue.

import type { Grader } from "../class/grader.ts";
import type { Suite } from "../model/suite.ts";
import type { QueueOptions } from "./queue-grader.ts";
import type { WorkerOptions } from "./worker.ts";

/** For `markClass`'s `openGrader`: grades on the workers of the Redis server at `url`. */
export async function openQueueGrader(url: string, suite: Suite, options: QueueOptions): Promise<Grader> {
  return (await import("./queue-grader.ts")).openQueueGrader(url, suite, options);
}

/** Grades submissions for any run on the Redis server at `url`. */
export async function runWorker(url: string, options?: WorkerOptions): Promise<void> {
  return (await import("./worker.ts")).runWorker(url, options);
}

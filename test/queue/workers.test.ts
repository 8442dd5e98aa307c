import { readFileSync } from "node:fs";
import { describe, test } from "vitest";
import { openQueueGrader } from "../../src/queue/queue-grader.ts";
import { runWorker } from "../../src/queue/worker.ts";
import { oneStage, submissionOf, suiteOf } from "../support/grading.ts";
import { has, hasSandbox } from "../support/tools.ts";
import { startCli, startRedis, until } from "./servers.ts";

async function gradeWithModel(context, model, options) {
  const keys = { files: ["a.sh"], run: "sh a.sh", model: "model.sh", stages: oneStage([{ id: "a", stdout: "4" }]) };
  const suite = await suiteOf(keys, { "model.sh": model });
  const { url } = await startRedis(context);
  const controller = new AbortController();
  context.onTestFinished(() => controller.abort());
  void runWorker(url, { signal: controller.signal });
  const grader = await openQueueGrader(url, suite, { releaseHidden: false, runAll: false, ...options });
  return grader.grade(submissionOf(suite, "echo 4")).finally(() => grader.close());
}

describe.skipIf(!hasSandbox || !has("redis-server")).concurrent("a worker", () => {
  test("takes jobs once the model has passed", async (context) => {
    context.expect((await gradeWithModel(context, "sleep 0.6; echo 4")).score).toBe(10);
  });

  test("is refused where the model fails", async (context) => {
    await context
      .expect(gradeWithModel(context, "no-such-program", { patienceMs: 4000 }))
      .rejects.toThrow(/Refused worker .*the model solution fails 1 of 1 tests/);
  });

  test("does not leave a password in its command line", async (context) => {
    const { url } = await startRedis(context);
    const worker = startCli(context, ["worker", "--queue", url.replace("//", "//:hunter2@")]);
    const commandLine = () => readFileSync(`/proc/${worker.child.pid}/cmdline`, "utf8");
    await until(() => commandLine().startsWith("stagemark"));
    context.expect(commandLine()).not.toContain("hunter2");
  });
});

import { spawn } from "node:child_process";
import { expect, test, vi } from "vitest";
import { isOwedTime } from "../../src/sandbox/plain-usage.ts";

test("a program that wants a CPU is owed time until it has had its share, and one that sleeps is not", async (context) => {
  const [busy, asleep] = ["ulimit -t 30; while :; do :; done", "exec sleep 60"].map((script) => {
    const child = spawn("sh", ["-c", script], { detached: true, stdio: "ignore" });
    context.onTestFinished(() => void child.kill("SIGKILL"));
    return child.pid;
  });
  await vi.waitUntil(() => isOwedTime(busy, 60_000) && !isOwedTime(asleep, 60_000), { timeout: 30_000 });
  expect(isOwedTime(busy, 0)).toBe(false);
});

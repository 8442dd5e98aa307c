import { createServer } from "node:net";
import { execa } from "execa";
import { Redis } from "ioredis";
import { vi } from "vitest";
import { ANY_WORKER } from "../../src/queue/protocol.ts";
import { CLI, folderWith } from "../support/cli.ts";

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 25 });

/** A loopback listener that accepts connections and says nothing. */
export async function silentServer() {
  const server = createServer((socket) => socket.resume().on("error", () => {}));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { port: server.address().port, close: () => new Promise((resolve) => server.close(resolve)) };
}

/** Starts a process that ends with the test. `output()` is what it has printed so far. */
export function start(context, command, args, options = {}) {
  const child = execa(command, args, { reject: false, all: true, ...options });
  let output = "";
  child.all.on("data", (chunk) => {
    output += chunk;
  });
  const kill = () => child.kill("SIGKILL") && child;
  context.onTestFinished(async () => void (await kill()));
  return { child, kill, output: () => output, says: (text) => until(() => output.includes(text)) };
}

export const startCli = (context, args, options) => start(context, process.execPath, [CLI, ...args], options);

/** A Redis of the test's own, which keeps nothing when it is stopped. */
export async function startRedis(context, argsFor = (port) => ["--port", port]) {
  const free = await silentServer();
  await free.close();
  const { port } = free;
  const args = [...argsFor(String(port)), "--bind", "127.0.0.1", "--save", "", "--dir", folderWith()];
  let server: ReturnType<typeof start>;
  const redis = {
    port,
    url: `redis://127.0.0.1:${port}`,
    stop: () => server.kill(),
    async start() {
      server = start(context, "redis-server", args);
      await server.says("Ready to accept connections");
    },
    async call(...command) {
      const client = new Redis({ host: "127.0.0.1", port });
      return client.call(...command).finally(() => client.disconnect());
    },
    /** By default those of runs, without the one that shows that there is a worker. */
    keys: async (pattern = "*") => (await redis.call("keys", pattern)).filter((key) => key !== ANY_WORKER),
  };
  await redis.start();
  return redis;
}

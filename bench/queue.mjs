// What the queue costs for each submission: `mark` on this machine, beside `mark --queue` with a Redis and one worker
// on this machine too. CPU time is counted for each process and its children.
// Usage: node bench/queue.mjs [SIZE] [--slips]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CLI } from "./support/cli.mjs";
import { cpuOf, cpuSeconds } from "./support/cpu.mjs";

const { values, positionals } = parseArgs({ options: { slips: { type: "boolean" } }, allowPositionals: true });
const SIZE = Number(positionals[0] ?? 300);
const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
const servers = [];

async function serve(command, args, ready) {
  const child = spawn(command, args);
  servers.push(child);
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => text.includes(ready) && resolve());
    child.on("error", reject).on("exit", () => reject(new Error(`${command} ended`)));
  });
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Finished up to a mix of stages. No two are the same. */
function writeClass(name, size) {
  const solution = readFileSync(join(import.meta.dirname, "../test/solutions/cs-chicken/cs_chicken.c"), "utf8");
  mkdirSync(join(folder, name));
  for (let i = 0; i < size; i++) {
    const source = solution.replace("#define STAGE 42", `#define STAGE ${[42, 42, 34, 34, 32, 24, 15][i % 7]}`);
    writeFileSync(join(folder, name, `s${i}.c`), `${source}// s${i}\n`);
  }
}

async function mark(cohort, out, flags, others = {}) {
  const read = () => ({
    mark: 1000 * cpuOf(process.pid).children,
    ...Object.fromEntries(Object.entries(others).map(([name, { pid }]) => [name, 1000 * cpuSeconds(pid)])),
    wall: performance.now(),
  });
  const before = read();
  const args = [CLI, "mark", "cs-chicken", cohort, "--out", out, ...(values.slips ? [] : ["--no-slips"]), ...flags];
  const [status] = await once(spawn(process.execPath, args, { cwd: folder, stdio: "ignore" }), "exit");
  if (status !== 0) throw new Error(`mark ${flags.join(" ")} exited with ${status}`);
  const pageOf = (id) => readFileSync(join(folder, out, "students", id, "feedback.html"), "utf8");
  const page = readdirSync(join(folder, out, "students"))
    .map(pageOf)
    .join();
  const each = Object.entries(read()).map(([name, ms]) => [name, (ms - before[name]) / SIZE]);
  return { ...Object.fromEntries(each), page, marks: readFileSync(join(folder, out, "marks.csv"), "utf8") };
}

try {
  writeClass("warm", 4);
  writeClass("class", SIZE);
  await mark("warm", "warm-local", []);
  const local = await mark("class", "local", []);
  const port = await freePort();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const redis = await serve(
    "redis-server",
    ["--port", port, "--bind", "127.0.0.1", "--save", "", "--dir", folder],
    "Ready to accept",
  );
  const worker = await serve(process.execPath, [CLI, "worker", ...queue], "waiting for work");
  await mark("warm", "warm-queued", queue);
  const queued = await mark("class", "queued", queue, { worker, redis });
  if (queued.marks !== local.marks) throw new Error("the queue gave other marks");
  if (queued.page !== local.page) throw new Error("the queue gave other pages");

  const round = (ms) => Number(ms.toFixed(1));
  const row = ({ wall, mark, worker = 0, redis = 0 }) => ({
    "wall ms": round(wall),
    "times local": Number((wall / local.wall).toFixed(2)),
    "CPU ms: mark": round(mark),
    worker: round(worker),
    Redis: round(redis),
    all: round(mark + worker + redis),
  });
  console.log(`For each of ${SIZE} CS Chicken submissions, on ${availableParallelism()} cores`);
  console.table({ local: row(local), queued: row(queued) });
  console.log(`CPU in mark --queue, as a share of the worker's: ${(queued.mark / queued.worker).toFixed(3)}`);
} finally {
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true, force: true });
}

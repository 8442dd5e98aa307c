// How many of the mistakes planted in the CS Chicken solution `hunt` finds with its default budget, and how small it
// makes them: node bench/hunt-cs-chicken.mjs [SEED]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "./support/cli.mjs";

const [seed = "1"] = process.argv.slice(2);
const read = (name) => readFileSync(new URL(`../test/solutions/cs-chicken/${name}`, import.meta.url), "utf8");

function hunt(source, folder) {
  writeFileSync(join(folder, "cs_chicken.c"), source);
  const args = [CLI, "hunt", "cs-chicken", "--seed", seed, "--format", "json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return JSON.parse(stdout);
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)];
  return { median: at(0.5), "95th percentile": at(0.95), most: at(1) };
}

const folder = mkdtempSync(join(tmpdir(), "hunt-"));
try {
  const solution = read("cs_chicken.c");
  const results = JSON.parse(read("mistakes.json")).map(({ name, find, replace }) => ({
    name,
    ...hunt(solution.split(find).join(replace), folder),
  }));
  const finds = results.filter(({ found }) => found);
  console.log(`Found ${finds.length} of ${results.length} mistakes.`);
  for (const { name, found } of results) if (!found) console.log(`Missed: ${name}`);
  console.table({
    "games played": spread(finds.map(({ runs }) => runs)),
    "lines of input": spread(finds.map(({ stdin }) => stdin.trim().split("\n").length)),
  });
} finally {
  rmSync(folder, { recursive: true });
}

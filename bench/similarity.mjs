// Time and peak memory of `stagemark similarity` as the class grows: node bench/similarity.mjs [SIZE...]
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { disguise, sampleProgram } from "../test/similarity/sample-class.mjs";
import { CLI } from "./support/cli.mjs";

const LINES = 900;
const REPORT_USAGE = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

function measure(students, folder) {
  for (let i = 0; i < students; i++) {
    mkdirSync(join(folder, "class", `sample${i}`), { recursive: true });
    const source = i === 1 ? disguise(sampleProgram(0, LINES)) : sampleProgram(i, LINES);
    writeFileSync(join(folder, "class", `sample${i}`, "cs_chicken.c"), source);
  }
  const args = ["--import", REPORT_USAGE, CLI, "similarity", "cs-chicken", "class", "--out", "out"];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);

  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  const [, first, second] = readFileSync(join(folder, "out/pairs.csv"), "utf8").split("\n", 3);
  if (!first.startsWith("sample0,sample1,")) throw new Error(`the planted copy is not first: ${first}`);
  return {
    students,
    seconds: Number(seconds.toFixed(1)),
    "CPU seconds": Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    "ms each": Math.round((seconds * 1000) / students),
    "peak MB": Math.round(maxRSS / 1024),
    "the copy": Number(first.split(",")[2]),
    "next pair": Number(second.split(",")[2]),
  };
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [250, 500, 1000];
console.table(
  sizes.map((students) => {
    const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
    try {
      return measure(students, folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }),
);

// npm run bench -- memory [CASE...]: the peak memory of the whole of `stagemark test` on a test that prints 10 MB, when
// the output is right and when it is wrong.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "./support/cli.mjs";

const LINES = 1_250_000;
const FIRST = 1_000_000;

const scratch = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const write = (name, text) => writeFileSync(join(scratch, name), text);
write("out.txt", Array.from({ length: LINES }, (_, i) => `${FIRST + i}\n`).join(""));
write(
  "peak.cjs",
  'process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));',
);

/** Each is what the program prints in place of line `i`. */
const RIGHT = `printf("%d\\n", ${FIRST} + i)`;
const oneWrong = (line, number = `${FIRST} + i`) => `printf("%d\\n", i == ${line} ? 7 : ${number})`;
const CASES = {
  "first line wrong": [oneWrong(0)],
  "last line wrong": [oneWrong(LINES - 1)],
  "every line wrong": [`printf("%d\\n", ${FIRST} + i + 1)`],
  "trailing spaces, one wrong": [oneWrong(LINES / 2).replace("%d", "%d ")],
  "any_order, one wrong": [oneWrong(LINES / 2), { any_order: true }],
  "any_order, reversed, one wrong": [oneWrong(LINES / 2, `${FIRST + LINES - 1} - i`), { any_order: true }],
  "any_order, every line wrong": [`printf("%d\\n", 5 * ${FIRST} + i)`, { any_order: true }],
  "tolerance, one wrong": [oneWrong(LINES / 2), { tolerance: 0.5 }],
  "any_order, tolerance, one wrong": [oneWrong(LINES / 2), { any_order: true, tolerance: 0.5 }],
};

function peakMb(print, compare = {}) {
  const stages = [{ id: "01", marks: 1, tests: [{ id: "long", stdout_file: "out.txt" }] }];
  const limits = { cpu: "5s", output: "16MB" };
  write("suite.yaml", JSON.stringify({ version: 1, name: "long", files: ["main.c"], limits, compare, stages }));
  write("main.c", `#include <stdio.h>\nint main(void) {\n  for (int i = 0; i < ${LINES}; i++) ${print};\n}\n`);
  const run = () =>
    spawnSync(process.execPath, ["-r", "./peak.cjs", CLI, "test", "."], {
      cwd: scratch,
      timeout: 100_000,
      killSignal: "SIGKILL",
    });
  // The first run also fills the suite's cache.
  if (print === RIGHT) run();
  const { status, stderr } = run();
  if (status !== Number(print !== RIGHT)) throw new Error(`stagemark exited with ${status}: ${stderr}`);
  return Math.round(readFileSync(join(scratch, "peak"), "utf8") / 1024);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const rows = names.map((name) => {
  const [print, compare] = CASES[name];
  const [right, wrong] = [peakMb(RIGHT, compare), peakMb(print, compare)];
  return [name, { "right (MB)": right, "wrong (MB)": wrong, ratio: Number((wrong / right).toFixed(2)) }];
});
console.table(Object.fromEntries(rows));

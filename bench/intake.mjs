// CPU time and peak memory of reading a Moodle download as it grows: node bench/intake.mjs [SIZE...]
// Every tenth student's zip holds a virtual environment of 12,000 files.
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Zip, ZipPassThrough, zipSync } from "fflate";

const READER = `
import { openCohort } from "../src/intake/cohort.ts";
const files = [{ name: "twice.py", aliases: [], optional: false }];
const cohort = await openCohort({ name: "twice", files, provided: [], starter: [], stages: [] }, process.argv[2]);
let read = 0;
for (const { attempts } of cohort.students) {
  const { submission, flags } = await attempts[0].load();
  if (submission && flags.length === 0) read++;
}
await cohort.close();
console.log(JSON.stringify({ read, ...process.resourceUsage() }));
`;

const work = { "lab/twice.py": Buffer.from("print(2 * int(input()))\n") };
const packages = Array.from({ length: 12_000 }, (_, i) => [
  `lab/sandpit/lib/python3.12/site-packages/package${i % 100}/module${i}.py`,
  randomBytes(500),
]);
const environment = { "lab/sandpit/pyvenv.cfg": Buffer.from("home = /usr/bin\n"), ...Object.fromEntries(packages) };
const [plain, cluttered] = [zipSync(work), zipSync({ ...work, ...environment }, { level: 0 })];

function writeDownload(path, students) {
  const file = openSync(path, "w");
  const zip = new Zip((_, part) => writeFileSync(file, part));
  for (let i = 0; i < students; i++) {
    const entry = new ZipPassThrough(`Student ${i}_${i}_assignsubmission_file/lab.zip`);
    zip.add(entry);
    entry.push(i % 10 === 0 ? cluttered : plain, true);
  }
  zip.end();
  closeSync(file);
}

function measure(students, reader, download) {
  writeDownload(download, students);
  const { status, stdout, stderr } = spawnSync(process.execPath, [reader, download], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const { read, maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  if (read !== students) throw new Error(`only ${read} of ${students} students' work was read`);
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  return {
    students,
    "download MB": Math.round(statSync(download).size / 2 ** 20),
    "CPU seconds": Number((cpuMs / 1000).toFixed(1)),
    "CPU ms each": Math.round(cpuMs / students),
    "peak MB": Math.round(maxRSS / 1024),
  };
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [250, 500, 1000];
const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
try {
  const reader = join(folder, "reader.mjs");
  buildSync({
    stdin: { contents: READER, resolveDir: import.meta.dirname },
    outfile: reader,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
  console.table(sizes.map((students) => measure(students, reader, join(folder, "download.zip"))));
} finally {
  rmSync(folder, { recursive: true });
}

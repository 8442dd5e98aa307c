// `npm start`: tests two sample submissions, then marks a sample class. The submissions are made from the test suite's
// own solution, each finished up to some stage and some with a mistake; class/ has the tutor's sheets.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

process.chdir(join(import.meta.dirname, ".."));
const [folder = "reports/example"] = process.argv.slice(2);
const [submissions, out] = [join(folder, "submissions"), join(folder, "marks")];
const read = (path) => readFileSync(path, "utf8");

function writeSubmissions() {
  const solution = read("test/solutions/cs-chicken/cs_chicken.c");
  const mistakes = JSON.parse(read("test/solutions/cs-chicken/mistakes.json"));
  for (const [id, { stage, mistake, typo, edits = {} }] of Object.entries(
    JSON.parse(read("examples/class/students.json")),
  )) {
    let source = solution.replace("#define STAGE 42", `#define STAGE ${stage.split("_").map(Number).join("")}`);
    if (mistake) {
      const { find, replace } = mistakes.find(({ name }) => name === mistake);
      source = source.replace(find, () => replace);
    }
    if (typo) source = source.replace("return 0;", "return 0");
    for (const [from, to] of Object.entries(edits)) source = source.replaceAll(from, to);
    mkdirSync(join(submissions, id), { recursive: true });
    writeFileSync(join(submissions, id, "cs_chicken.c"), source);
  }
}

function stagemark(args, expectedStatus) {
  console.log(`\n$ stagemark ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, ["dist/cli.js", ...args], { stdio: "inherit" });
  if (status !== expectedStatus) process.exit(status || 1);
}

async function hasSandbox() {
  const { loadSuite, openMachine } = await import("../dist/index.js");
  return (await openMachine(await loadSuite("cs-chicken"), { sandbox: "preferred" })).sandboxed;
}

writeSubmissions();

// One student has a mistake of logic to be shown, and one a slip, so both tests fail.
for (const id of ["s02", "s07"]) stagemark(["test", "cs-chicken", join(submissions, id), "--stage", "01"], 1);

const sheets = ["roster", "times", "extensions", "manual", "overrides"].flatMap((sheet) => [
  `--${sheet}`,
  `examples/class/${sheet}.csv`,
]);
// These programs are our own, so they can do without a sandbox where the machine has none.
stagemark(
  ["mark", "cs-chicken", submissions, "--out", out, ...sheets, ...((await hasSandbox()) ? [] : ["--no-sandbox"])],
  0,
);

console.log(`\nThe class's report is at ${pathToFileURL(resolve(out, "index.html"))}`);
console.log(
  `\nTo mark it by hand, open the desk and follow the link that it prints:\n\n  node dist/cli.js desk ${out}`,
);

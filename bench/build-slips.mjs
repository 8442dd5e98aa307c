// npm run bench -- build-slips SETS [--part tuning] [--cases N] [--misses] [GROUP...]
// How often work that does not build is made to. SETS is a folder with C-Pack-IPAs, IntroClass and refactory in it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { structuredPatch } from "diff";
import { build } from "esbuild";
import { groupsOf } from "./build-slips/cases.mjs";
import { tokensIn } from "./build-slips/plant.mjs";
import { percent } from "./slips/measure.mjs";
import { cpuSeconds } from "./support/cpu.mjs";
import { median } from "./support/median.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    part: { type: "string", default: "held-out" },
    cases: { type: "string", default: "200" },
    misses: { type: "boolean" },
  },
});
const [sets, ...chosen] = positionals;
if (!sets) {
  console.error("Give the folder that holds C-Pack-IPAs, IntroClass and refactory.");
  process.exit(2);
}

// The search is no part of the library's interface. Its bundle goes where it can find the assets.
const root = join(import.meta.dirname, "..");
const outfile = join(root, `dist/build-slips-${process.pid}.js`);
await build({
  stdin: {
    contents: 'export * from "./test/slips/mend.ts"; export { loadSuite, openMachine } from "./src/index.ts";',
    resolveDir: root,
  },
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});
const { mend, loadSuite, openMachine } = await import(outfile);
rmSync(outfile);

const scratch = mkdtempSync(join(tmpdir(), "build-slips-"));
const opened = new Map();
async function open(keys) {
  if (!opened.has(keys)) {
    const folder = typeof keys === "string" ? keys : mkdtempSync(join(scratch, "suite-"));
    if (folder !== keys) {
      const { beside, ...own } = keys;
      for (const [name, text] of Object.entries({ ...beside, "suite.yaml": JSON.stringify(own) }))
        writeFileSync(join(folder, name), text);
    }
    const suite = await loadSuite(folder);
    opened.set(keys, [suite, await openMachine(suite, { sandbox: "required" })]);
  }
  return opened.get(keys);
}

const UNFOUND = /^(Syntax|Indentation|Tab|Name)Error/m;
const cannotRun = ({ ok, runs }) =>
  !ok || runs.some(({ outcome }) => outcome.ending.kind === "build-failed" || UNFOUND.test(outcome.stderr.toString()));
const code = (source) =>
  tokensIn(source)
    .map(({ text }) => (text[0] === "#" ? text.replace(/\s/g, "") : text))
    .join(" ");
const changes = (from, to) =>
  structuredPatch("", "", from, to, "", "", { context: 0 }).hunks.flatMap(({ lines }) => lines);

const meantBy = new Map();
async function measure({ suite, wrong, fixed, kind, isPlanted }) {
  const tools = await open(suite);
  const start = cpuSeconds();
  const found = await mend(...tools, wrong, "latin1");
  const cpu = cpuSeconds() - start;
  if (!cannotRun(found.before)) return undefined;
  if (fixed && !meantBy.has(fixed)) meantBy.set(fixed, await mend(...tools, fixed, "latin1"));
  const meant = meantBy.get(fixed);
  if (meant && (cannotRun(meant.before) || (isPlanted && !meant.passesAll))) return undefined;
  const built = !cannotRun({ ...found.build, runs: found.runs });
  const same = fixed && built && code(found.text) === code(fixed) && (!meant.passesAll || found.passesAll);
  if (values.misses && !(fixed ? same : built)) {
    const [error] =
      /.*(error|Error|undefined).*/.exec(
        found.before.log + found.before.runs.map(({ outcome }) => outcome.stderr + (outcome.ending.log ?? "")).join(""),
      ) ?? [];
    const line = wrong.split("\n")[/:(\d+):/.exec(error)?.[1] - 1];
    console.log(
      [
        `## ${kind ?? ""} built ${built}, passes ${found.passesAll}: ${error}`,
        ...(fixed ? changes(wrong, fixed) : [line]),
        ...changes(wrong, found.text).map((one) => `  ours ${one}`),
      ].join("\n"),
    );
  }
  return { built, same, passes: found.passesAll, builds: found.builds, cpu };
}

const groups = groupsOf(sets, values.part);
for (const name of chosen.length > 0 ? chosen : Object.keys(groups)) {
  const rows = [];
  for (const one of groups[name]()) {
    const row = await measure(one);
    if (row && rows.push(row) === Number(values.cases)) break;
  }
  const share = (key) => percent(rows, (row) => row[key]);
  const same = rows.some((row) => row.same !== undefined) ? `, the author's fix ${share("same")}` : "";
  const cost = `${median(rows.map(({ builds }) => builds))} builds and ${median(rows.map(({ cpu }) => cpu))?.toFixed(2)} s of CPU`;
  console.log(
    `${name}, ${values.part}: ${rows.length} cases, built ${share("built")}${same}, pass every test ${share("passes")}; median ${cost}`,
  );
}
rmSync(scratch, { recursive: true });

// GitHub Classroom's tests as a draft.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { faultOfPattern, loadRe2 } from "../../../compare/pattern.ts";
import type { CompareOptions } from "../../../model/suite.ts";
import { attempt } from "../../../support/attempt.ts";
import { decodeText } from "../../../support/encoding.ts";
import { UsageError } from "../../../support/errors.ts";
import { commonest } from "../../../support/group.ts";
import { sumBy } from "../../../support/sum.ts";
import type { DraftTest } from "../../draft.ts";
import { idMaker } from "../../names.ts";
import { exists } from "../../new-folder.ts";
import type { Conversion, Remark } from "../conversion.ts";
import type { PairOptions } from "../handed-in.ts";
import { repositoryOf } from "./files.ts";
import { commandsOf } from "./setup.ts";
import { type ClassroomTest, GRADER, testsOfJson, testsOfWorkflow } from "./steps.ts";

const MAX_MINUTES = 60;
const MEMORY_BYTES = 2 ** 31;
/** JavaScript reads these as plain characters, or as something else than RE2 does. */
const MEANS_OTHERWISE = /(?<!\\)(\\\\)*\\[AzQaCpP]|\[:\w+:\]|\[\^?\]/;

const COMPARISONS: Record<NonNullable<ClassroomTest["output"]>["comparison"], CompareOptions> = {
  exact: { exact: true, trim: true },
  contains: { exact: true, contains: true },
  regex: { exact: true, trim: true, matches: true },
};

function usesGraders(file: string): boolean {
  return /\.ya?ml$/i.test(file) && GRADER.test(decodeText(readFileSync(file)));
}

/** The repository that a file under .github belongs to. */
function rootOf(file: string): string | undefined {
  return basename(resolve(file, "../..")) === ".github" ? join(dirname(file), "../..") : undefined;
}

/** The file that holds a repository's tests. A workflow that has its own is what runs, whatever else is there. */
export function classroomFileIn(folder: string): string | undefined {
  const workflows = join(folder, ".github/workflows");
  const [first, second] = (exists(workflows) ? readdirSync(workflows).sort() : [])
    .map((name) => join(workflows, name))
    .filter(usesGraders);
  if (second) throw new UsageError(`both ${first} and ${second} have tests`, "Name one of them.");
  return (
    first ?? [".github/classroom/autograding.json", "autograding.json"].map((name) => join(folder, name)).find(exists)
  );
}

/** The file that holds the tests, if this one is Classroom's. The older workflow only points to autograding.json. */
export function classroomFileFor(file: string): string | undefined {
  if (!/\.(ya?ml|json)$/i.test(file)) return undefined;
  const text = decodeText(readFileSync(file));
  if (/\.json$/i.test(file)) {
    return /^autograding/i.test(basename(file)) || (/"tests"\s*:/.test(text) && /"run"\s*:/.test(text))
      ? file
      : undefined;
  }
  if (usesGraders(file)) return file;
  if (!/education\/autograding\b/.test(text)) return undefined;
  const json = join(dirname(file), "../classroom/autograding.json");
  if (exists(json)) return json;
  throw new UsageError(`${file} only runs the tests of .github/classroom/autograding.json`, "Name that file.");
}

/** A JavaScript pattern as RE2 has it, if it can. */
function patternFor(source: string): string | undefined {
  if (MEANS_OTHERWISE.test(source) || !attempt(() => new RegExp(source))) return undefined;
  const visible = source.replaceAll("\n", "\\n").replace(/^ +$/, (spaces) => "\\x20".repeat(spaces.length));
  return [visible, attempt(() => loadRe2().translateRegExp(visible))].find(
    (pattern) => pattern !== undefined && !faultOfPattern(Buffer.from(pattern)),
  );
}

function standingNotes(tests: readonly ClassroomTest[]): string[] {
  const uses = (way: string): boolean => tests.some(({ output }) => output?.comparison === way);
  return [
    "each test has a fresh folder, no network, 2 GB of memory and 1 MB of output, and a carriage return in output counts",
    'the time limits are Classroom\'s, in minutes; lower "cpu" and "wall", and an endless loop is found out sooner',
    ...(uses("contains")
      ? ['as in Classroom, 5 is found in 15; to look for whole words and numbers, remove "exact"']
      : []),
    ...(uses("regex") ? ["in a pattern, \\s is only ASCII's white space, and . also matches a carriage return"] : []),
  ];
}

export function convertClassroom(file: string, name: string, options: PairOptions): Conversion {
  const remarks: Remark[] = [];
  const note = (text: string): void => void remarks.push({ kind: "note", file, text, tests: [] });
  const { tests: all, total } = (/\.json$/i.test(file) ? testsOfJson : testsOfWorkflow)(file, remarks);
  const { build, runs } = commandsOf(all, file, remarks);
  const hasPoints = all.some(({ points }) => points > 0);
  const [run, idOf] = [commonest(runs), idMaker()];
  const tests = all.flatMap(({ name, input, output, minutes, points }, index): DraftTest[] => {
    const stdout = output?.comparison === "regex" ? patternFor(output.text) : output?.text;
    if (output && stdout === undefined) {
      const text = "its pattern is broken, or needs lookahead, a back-reference or an escape that RE2 reads otherwise";
      remarks.push({ kind: "left-out", file, text, tests: [name] });
      return [];
    }
    const ms = Math.ceil(60_000 * Math.min(minutes, MAX_MINUTES));
    const test: DraftTest = {
      id: idOf(name),
      input: { text: Buffer.from(input), args: [], files: [], command: runs[index] === run ? undefined : runs[index] },
      stdout: stdout === undefined ? undefined : Buffer.from(stdout),
      limits: { cpuMs: ms, wallMs: ms, memoryBytes: MEMORY_BYTES },
      compare: output ? COMPARISONS[output.comparison] : { exact: true },
      keys: { exit_code: output ? undefined : 0, weight: hasPoints && points !== 1 ? points : undefined },
    };
    return [test];
  });
  if (total === 0) throw new UsageError(`${file} holds no tests`, "Name the file that has them.");
  if (tests.length === 0) return { total, remarks };

  const commands = all.flatMap(({ setup, run }) => [setup, run]);
  const { handedIn, provided, starter } = repositoryOf(rootOf(file), commands, options.file);
  if (options.file === undefined) note(`students are taken to hand in ${handedIn.join(", ")}; if not, give --file`);
  if (provided.length > 0) note(`the course's own copies are used of ${provided.map(({ name }) => name).join(", ")}`);
  if (rootOf(file) === undefined)
    note('it is not in its repository, so list any files that the tests need under "provided"');
  if (!hasPoints) note("no test has points, so each is worth one mark");
  for (const text of standingNotes(all)) note(text);
  const keys = {
    name,
    // Without one of several files, only the tests that need it fail.
    files: handedIn.map((name) => (handedIn.length > 1 ? { name, optional: true } : name)),
    provided: provided.length > 0 ? provided.map(({ name }) => name) : undefined,
    starter: starter.length > 0 ? "starter" : undefined,
    // With no build, stagemark would compile the files in its own way.
    build: build ?? "true",
    run,
  };
  const marks = Number(sumBy(tests, ({ keys }) => Number(keys.weight ?? 1)).toFixed(9));
  const files = [...provided, ...starter.map((file) => ({ ...file, name: `starter/${file.name}` }))];
  const heading = ["# Imported from GitHub Classroom, with its points, and judged as it judges."];
  return { draft: { heading, keys, stages: [{ id: "main", marks, tests }], files }, total, remarks };
}

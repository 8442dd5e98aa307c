// A submission of Python functions, as a Program. Starting Python takes far longer than a call, so tests are first tried
// in a batch, which has less time and no more memory than any one of them. Those that it finishes were therefore within
// their limits. The one that it stops at is run alone, with its own.
import { readdirSync, readFileSync } from "node:fs";
import { type Box, type Job, type Outcome, runOne, withoutRunning } from "../../../model/job.ts";
import type { BuildReport, Program, Trial } from "../../../model/program.ts";
import { withProvided } from "../../../model/submission.ts";
import type { BuildSettings } from "../../../model/toolchain.ts";
import { attempt } from "../../../support/attempt.ts";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import { isPython, reachedFrom } from "../modules.ts";
import { interpret } from "./outcome.ts";
import { finishedIn, newMark, requestOf, type WorkFiles } from "./protocol.ts";
import { namesTestedBy, type PythonStatement, parseScript } from "./script.ts";

const DRIVER = ".stagemark";
const BATCH_MS = { toStart: 250, perTest: 10 };
/** Results take more room on their way out than in a transcript. */
const RECORD_ROOM = 4;

interface Case {
  trial: Trial;
  script: PythonStatement[];
  /** Equal for tests that can share a batch. */
  batch?: string;
  outcome?: Outcome;
}

function driverFiles(): NamedFile[] {
  const folder = assetPath("languages/python/calls/driver");
  const names = readdirSync(folder).filter((name) => isPython({ name }));
  return names.map((name) => ({ name: `${DRIVER}/${name}`, content: readFileSync(`${folder}/${name}`) }));
}

/** Code can read all that is in its process, so a hidden test never shares a batch with one whose output is shown. */
function caseOf(trial: Trial): Case {
  const { input, limits, collect, hidden } = trial;
  const script = attempt(() => parseScript(input.text.toString()));
  const reason = "the input is not calls in Python";
  if (!script) return { trial, script: [], outcome: withoutRunning({ kind: "harness-error", reason }) };
  const usesFiles = input.files.length > 0 || Boolean(collect?.length);
  return { trial, script, batch: usesFiles ? undefined : JSON.stringify([limits, input.env, Boolean(hidden)]) };
}

function namesIn(text: Buffer): string[] {
  return text.toString().match(/\p{ID_Continue}+/gu) ?? [];
}

export async function buildForCalls(
  suite: BuildSettings,
  own: readonly NamedFile[],
  python: { argv: string[]; check(files: readonly NamedFile[]): Promise<BuildReport> },
  box: Box,
): Promise<Program> {
  const sources = own.filter(isPython);
  const listed = sources.filter(({ name }) => suite.files.some((file) => file.name === name));
  const roots = listed.length > 0 && suite.files.every(({ name }) => !/[*?]/.test(name)) ? listed : sources;
  const [first] = roots;
  const work: WorkFiles = { roots: roots.map(({ name }) => name), own: sources.map(({ name }) => name) };
  const shared = [...withProvided(own, suite), ...driverFiles()];
  const written = new Set(sources.flatMap(({ content }) => namesIn(content)));
  const inputs = suite.stages.flatMap(({ tests }) => tests.map(({ input }) => input));
  const inSuite = inputs.filter(({ kind }) => kind === "calls").flatMap(({ text }) => namesTestedBy(text.toString()));

  const run = async (cases: Case[]): Promise<number> => {
    const { input, limits, collect } = (cases[0] as Case).trial;
    const mark = newMark();
    const names = new Set([...inSuite, ...cases.flatMap(({ trial }) => namesTestedBy(trial.input.text.toString()))]);
    const tested = [...names].filter((name) => written.has(name));
    const most = cases.length > 1 ? BATCH_MS.toStart + BATCH_MS.perTest * cases.length : Number.POSITIVE_INFINITY;
    const outputBytes = limits.outputBytes * RECORD_ROOM;
    const job: Job = {
      argv: [...python.argv, "-S", `${DRIVER}/main.py`],
      env: input.env,
      stdin: requestOf(
        mark,
        outputBytes / 2,
        work,
        tested,
        cases.map(({ script }) => script),
      ),
      // JSON escapes the mark's first character.
      secret: Buffer.from(mark.slice(1)),
      shared,
      files: input.files,
      collect,
      limits: {
        ...limits,
        cpuMs: Math.min(limits.cpuMs, most),
        wallMs: Math.min(limits.wallMs, most),
        outputBytes: outputBytes + 2 ** 16,
      },
    };
    const raw = await runOne(box, job);
    // A batch may learn only at its end that some test went over on memory or files.
    const isSound = ["exited", "time-limit"].includes(raw.ending.kind);
    const finished = cases.length === 1 ? [raw] : isSound ? finishedIn(raw, mark) : [];
    for (const [index, each] of cases.slice(0, finished.length).entries())
      each.outcome = interpret(each.script, work, mark, finished[index] as Outcome, each.trial.expectedStdout);
    return finished.length;
  };

  // With several files, a mistake in one must cost only the tests that need it.
  const build = !first
    ? { ok: false, log: "error: there is no .py file.\n" }
    : roots.length === 1
      ? await python.check(reachedFrom(first, sources))
      : { ok: true, log: "" };
  return {
    build,
    async run(trials): Promise<Outcome[]> {
      const cases = trials.map(caseOf);
      const outcomes: Outcome[] = [];
      for (const next of cases) {
        if (!next.outcome && next.batch) {
          const batch = cases.filter((each) => !each.outcome && each.batch === next.batch);
          const stopper = batch[await run(batch)];
          if (stopper) stopper.batch = undefined;
        }
        if (!next.outcome) await run([next]);
        outcomes.push(next.outcome as Outcome);
        if (next.outcome?.ending.kind === "time-limit") break;
      }
      return outcomes;
    },
  };
}

// The model solution, built to leave notes of what it reads and which markers it reaches.
import { firstCompileError } from "../../languages/diagnostics.ts";
import { languageOf } from "../../languages/find.ts";
import type { Announcing } from "../../model/annotation.ts";
import { type Box, changingJobs } from "../../model/job.ts";
import type { Program, Trial } from "../../model/program.ts";
import type { Suite } from "../../model/suite.ts";
import { openPacer } from "../../sandbox/pacer.ts";
import { UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { groupsOf } from "../../support/group.ts";
import { applyChanges, inOrder } from "../../syntax/changes.ts";
import { buildProgram } from "../../testing/build.ts";
import type { Machine } from "../../testing/machine.ts";
import { runtimeSettings } from "../../testing/open-toolchain.ts";
import { forEachStage } from "./as-of.ts";
import type { Markers } from "./markers.ts";
import { noteFor } from "./notes.ts";
import { packOf, WATCHED } from "./pack.ts";

/** A marker in an inner loop must not flood the output. */
const MAX_NOTES_A_MARKER = 5000;
const NOTE_BYTES = 2 ** 24;
const SLOWDOWN = 4;
const PACED = "STAGEMARK_PACED";

function announcingSources(suite: Suite, { code, all }: Markers, announcing: Announcing | undefined): NamedFile[] {
  if (packOf(suite)?.builds.length) return [WATCHED];
  if (!code || !announcing) return suite.model ?? [];
  const changes = groupsOf([...all.entries()], ([, { point }]) => point).flatMap((together) => {
    const statement = announcing.statement(
      together.map(([id]) => noteFor(id)).join(""),
      together[0][0],
      MAX_NOTES_A_MARKER,
    );
    const { point } = together[0][1];
    return point ? code.syntax.insert(code, point, statement) : [];
  });
  return code.files.map(({ name, text }) => {
    const marked = applyChanges(text, inOrder(changes.filter(({ file }) => file === name)));
    const isParsed = code.roots.some(({ file }) => file === name);
    return { name, content: Buffer.from((isParsed && announcing.finish?.(marked)) || marked, "latin1") };
  });
}

/** A trial for a watched build. If it is `paced`, its input is typed a line at a time. */
export function watchedTrial(trial: Trial, paced: boolean): Trial {
  const { input, limits } = trial;
  return {
    ...trial,
    input: { ...input, require: undefined, env: paced ? { ...input.env, [PACED]: "1" } : input.env },
    limits: { ...limits, cpuMs: limits.cpuMs * SLOWDOWN, outputBytes: limits.outputBytes + NOTE_BYTES },
    flush: "always",
  };
}

/** Nothing is built until it is asked for. Run it on `testAsOf`. */
export function watchedBuilds(
  suite: Suite,
  machine: Machine,
  box: Box,
  markers: Markers,
): (stage: string) => Promise<Program | undefined> {
  let log = "";
  const build = forEachStage(suite, box, async (staged): Promise<Program | undefined> => {
    const [pace, language] = await Promise.all([openPacer(), languageOf(suite)?.loadSlips?.()]);
    // A runtime's settings go by the command's first word, so they come before the pacer does.
    const adjust = runtimeSettings(suite);
    const paced = changingJobs(staged, (job) => (pace && job.env?.[PACED] ? pace(adjust(job)) : job));
    const files = announcingSources(suite, markers, language?.announcing);
    const program = await buildProgram(suite, { label: "the model solution", files }, machine, paced);
    log = program.build.log;
    return program.build.ok ? program : undefined;
  });
  return async (stage) => {
    const program = await build(stage);
    if (program || markers.all.length === 0) return program;
    throw new UsageError(
      `the model solution does not build with its markers in place: ${firstCompileError(log)?.message ?? log}`,
      'Put each "@rule" and "@unspecified" just above a statement that can run.',
    );
  };
}

// The model solution's programs, taken from the jobs that run it. So they are whatever its language or its suite builds.
import { languageOfFile } from "../../../languages/find.ts";
import { type Box, changingJobs, type Job } from "../../../model/job.ts";
import type { Program } from "../../../model/program.ts";
import type { Suite, Test } from "../../../model/suite.ts";
import { forEachStage, testAsOf } from "../../../reference/model/as-of.ts";
import type { Markers } from "../../../reference/model/markers.ts";
import type { BuildVariant, PackedBuild } from "../../../reference/model/pack.ts";
import { ModelRuns } from "../../../reference/model/runs.ts";
import { trialOf } from "../../../reference/oracle.ts";
import { COMPILE_LIMITS, runBuildStep } from "../../../sandbox/build-step.ts";
import { testsOf } from "../../../suite/select.ts";
import { HarnessError } from "../../../support/errors.ts";
import type { NamedFile } from "../../../support/files.ts";
import { groupsOf } from "../../../support/group.ts";
import { hashOf } from "../../../support/hash.ts";
import { buildProgram } from "../../../testing/build.ts";
import type { Machine } from "../../../testing/machine.ts";

/** What a makefile leaves on the way, which holds names or the source itself. */
const INTERMEDIATE = /\.(o|a|d|i|ii|s|gch|pch|dwo|hi|gcno)$|\.dSYM\//;
/** ELF, and Mach-O. */
const NATIVE = ["7f454c46", "cffaedfe"];

export function isNative({ content }: NamedFile): boolean {
  return NATIVE.includes(content.toString("hex", 0, 4));
}

async function stripped({ content }: NamedFile, box: Box): Promise<Buffer> {
  const name = "program";
  const job = {
    argv: ["strip", name],
    files: [{ name, content, executable: true }],
    collect: [name],
    limits: COMPILE_LIMITS,
  };
  const { ok, log, program } = await runBuildStep(box, job);
  if (ok && program[0]) return program[0].content;
  throw new HarnessError(
    `the model solution cannot be stripped: ${log.trim()}`,
    "Install strip (Debian, Ubuntu: binutils).",
  );
}

function keptOf(files: readonly NamedFile[], { model = [], provided }: Suite): NamedFile[] {
  const isSource = (name: string): boolean =>
    languageOfFile(name) !== undefined && model.some((file) => file.name === name);
  return files.filter(
    ({ name }) => !isSource(name) && !INTERMEDIATE.test(name) && !provided.some((file) => file.name === name),
  );
}

/** Empty if building makes no program, as with an interpreter. `suite` has only the stages that take input. */
export async function buildsOf(suite: Suite, markers: Markers, machine: Machine, box: Box): Promise<PackedBuild[]> {
  let last: Job | undefined;
  const watching = changingJobs(box, (job) => {
    if (job.shared) last = job;
    return job;
  });
  const runs = new ModelRuns(suite, machine, watching, markers);
  const checked = forEachStage(suite, watching, async (staged): Promise<Program | undefined> => {
    if (!machine.toolchain.modes.includes("checked")) return undefined;
    const program = await buildProgram(
      suite,
      { label: "the model solution", files: suite.model ?? [] },
      machine,
      staged,
      "checked",
    );
    return program.build.ok ? program : undefined;
  });
  const ways: [BuildVariant, (test: Test) => Promise<unknown>][] = [
    ["plain", (test): Promise<unknown> => runs.plain(test, test.stage)],
    ["watched", (test): Promise<unknown> => runs.watched(test, test.stage)],
    [
      "checked",
      async (test): Promise<unknown> => (await checked(test.stage))?.run([testAsOf(suite, trialOf(test), test.stage)]),
    ],
  ];
  const strips = new Map<string, Buffer>();
  const finished = async (file: NamedFile): Promise<NamedFile> => {
    const key = hashOf(file.content);
    if (isNative(file) && !strips.has(key)) strips.set(key, await stripped(file, box));
    return { name: file.name, content: strips.get(key) ?? file.content };
  };
  const calls = new Map<Test, string | undefined>();
  for (const test of testsOf(suite).filter(({ input }) => input.kind === "calls"))
    calls.set(test, await machine.toolchain.prebuiltCalls?.buildOf(test.input.text));

  const builds: PackedBuild[] = [];
  for (const [test] of groupsOf(testsOf(suite), (test) => JSON.stringify([test.stage, calls.get(test)]))) {
    let argv: string[] | undefined;
    for (const [variant, run] of ways) {
      last = undefined as Job | undefined;
      await run({ ...test, input: { ...test.input, require: undefined, command: undefined, args: [] } });
      const files: NamedFile[] = [];
      for (const file of keptOf(last?.shared ?? [], suite)) files.push(await finished(file));
      if (variant === "plain" && !files.some(({ content }) => content.includes(0))) return [];
      argv ??= last?.argv;
      if (argv && files.length > 0) builds.push({ variant, stage: test.stage, calls: calls.get(test), argv, files });
    }
  }
  return builds;
}

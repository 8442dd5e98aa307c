import type { Box } from "../../../model/job.ts";
import type { Diagnostic } from "../../../model/language.ts";
import type { BuildSettings } from "../../../model/toolchain.ts";
import type { UnitBuild, UnitRunner } from "../../../model/unit.ts";
import type { Built } from "../../../sandbox/build-step.ts";
import type { NamedFile } from "../../../support/files.ts";
import { readClass } from "../class-file.ts";
import type { Jdk } from "../toolchain.ts";
import { findJUnit, RUNNER, RUNNER_FOLDER, runnerClasses } from "./junit.ts";
import type { LeftOutMember } from "./leave-out.ts";

/** Changing a member, or leaving it out, can break those that use it. */
const MAX_COMPILES = 12;

function errorsIn(log: string): Diagnostic[] {
  return log.split(/^(?=\S)/m).flatMap((excerpt) => {
    const [, file, line, message] = /^(?:\.\/)?(.+\.java):(\d+): error: (.*)/.exec(excerpt) ?? [];
    return message ? [{ severity: "error", file, line: Number(line), message, excerpt: excerpt.trimEnd() }] : [];
  });
}

async function compileWhatFits(
  compile: (course: readonly NamedFile[]) => Promise<Built>,
  whole: readonly NamedFile[],
): Promise<Built & { leftOut: LeftOutMember[] }> {
  const leftOut: LeftOutMember[] = [];
  let course = whole;
  for (let round = 1; ; round++) {
    const built = await compile(course);
    const errors = errorsIn(built.log);
    if (built.ok || errors.length === 0) return { ...built, leftOut };
    const own = errors.filter(({ file }) => !course.some(({ name }) => name === file));
    if (own.length > 0) return { ...built, log: own.map(({ excerpt }) => `${excerpt}\n`).join(""), leftOut };
    if (round === MAX_COMPILES) return { ...built, leftOut };
    const [{ adapt }, { leaveOut }] = await Promise.all([import("./adapt.ts"), import("./leave-out.ts")]);
    const next: NamedFile[] = [];
    for (const file of course) {
      const here = errors.filter((error) => error.file === file.name);
      next.push(here.length > 0 ? ((await adapt(file, here)) ?? (await leaveOut(file, here, leftOut))) : file);
    }
    course = next;
  }
}

export function unitRunner(jdk: Jdk, { provided }: BuildSettings): UnitRunner {
  const junit = findJUnit();
  async function build(own: readonly NamedFile[], tests: readonly NamedFile[], box: Box): Promise<UnitBuild> {
    const runner = await runnerClasses(jdk, junit, box);
    const isTest = (name?: string): boolean => tests.some((test) => test.name === name);
    const kept = own.filter(({ name }) => !isTest(name));
    const flags = ["-Xmaxerrs", "1000", "-cp", junit.classPath];
    const { ok, log, program, leftOut } = await compileWhatFits(
      (course) => jdk.compile(kept, [...course, ...junit.files], box, flags),
      [...provided, ...tests],
    );
    const classes = program.flatMap((file) => readClass(file) ?? []);
    const testClasses = classes.filter(({ name, sourceFile }) => isTest(sourceFile) && !name.includes("$"));
    return {
      ok,
      log,
      files: [...program.filter(({ name }) => !name.startsWith(`${RUNNER_FOLDER}/`)), ...junit.files, ...runner],
      argv: [jdk.java, "-cp", `${junit.classPath}:${RUNNER_FOLDER}`, RUNNER, ...testClasses.map(({ name }) => name)],
      uncompiled: leftOut.map(({ reason }) => reason),
    };
  }
  return {
    frameworkOf: () => "JUnit",
    partsOf: async (file) => (await import("./members.ts")).partsOf(file),
    spareMemoryBytes: 16 * 2 ** 20,
    build,
  };
}

import { posix } from "node:path";
import type { Box } from "../../model/job.ts";
import { type Built, COMMAND_LIMITS, runBuildStep } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import { readClass } from "./class-file.ts";
import { isJava, underAnyName, withoutOwnPackages } from "./sources.ts";

/** Runs `argv`, which starts javac, on a student's files and the course's. Its `program` is all that the folder then holds. */
export async function runJavac(
  argv: readonly string[],
  own: readonly NamedFile[],
  course: readonly NamedFile[],
  box: Box,
): Promise<Built> {
  const compile = (files: readonly NamedFile[]): Promise<Built> =>
    runBuildStep(box, { argv: [...argv], files: [...files, ...course], collect: "all", limits: COMMAND_LIMITS });
  const named = own.map((file) => (isJava(file) ? underAnyName(file) : file));
  // A class in a package cannot see, or be seen by, the course's classes that are in none.
  const unpackaged = course.some(isJava) ? withoutOwnPackages(named, course) : named;
  if (unpackaged.every((file, index) => file === named[index])) return compile(named);
  const built = await compile(unpackaged);
  if (built.ok) return built;
  const asWritten = await compile(named);
  return asWritten.ok ? asWritten : built;
}

/** The class with a main method that comes from the first of these files to have one. */
export function mainClass(built: readonly NamedFile[], sources: readonly { name: string }[]): string | undefined {
  const mains = built.flatMap((file) => readClass(file) ?? []).filter(({ hasMain }) => hasMain);
  for (const { name } of sources) {
    const inFile = mains.filter(({ sourceFile }) => sourceFile === posix.basename(name));
    const found = inFile.find((main) => `${main.name.split(".").at(-1)}.java` === main.sourceFile) ?? inFile[0];
    if (found) return found.name;
  }
  return mains[0]?.name;
}

import type { Box } from "../../model/job.ts";
import { type Built, COMMAND_LIMITS, runBuildStep } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import { importingWork, isJava, stillNamesPackage, underAnyName, withoutOwnPackages } from "./sources.ts";

/** Runs `argv`, which starts javac, on a student's files and the course's. Its `program` is all that the folder then holds. */
export async function runJavac(
  argv: readonly string[],
  own: readonly NamedFile[],
  course: readonly NamedFile[],
  box: Box,
): Promise<Built> {
  const compile = (files: readonly NamedFile[], given = course): Promise<Built> =>
    runBuildStep(box, { argv: [...argv], files: [...files, ...given], collect: "all", limits: COMMAND_LIMITS });
  const named = own.map((file) => (isJava(file) ? underAnyName(file) : file));
  // A class in a package cannot see, or be seen by, the course's classes that are in none.
  const unpackaged = course.some(isJava) ? withoutOwnPackages(named, course) : named;
  if (unpackaged.every((file, index) => file === named[index])) return compile(named);
  const mustStay = stillNamesPackage(unpackaged, named);
  const built = await (mustStay ? compile(named, importingWork(course, named)) : compile(unpackaged));
  if (built.ok) return built;
  const asWritten = await compile(named);
  return asWritten.ok ? asWritten : built;
}

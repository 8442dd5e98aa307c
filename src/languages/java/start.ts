// Which class a program starts in, whatever the student called it and whichever package they put it in.
import { posix } from "node:path";
import { type Box, changingJobs, type Job } from "../../model/job.ts";
import type { BuildSettings, Executable } from "../../model/toolchain.ts";
import type { Built } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import { codeOf } from "../shared/code.ts";
import { type JavaClass, readClass } from "./class-file.ts";
import { isJava, outerTypesOf } from "./sources.ts";

type Files = Pick<BuildSettings, "files" | "provided">;

const simpleName = (name: string): string => name.replace(/.*\./, "");

/** A file of the course's that uses the student's classes is a driver, and its main comes before theirs. */
function likelyStarts(own: readonly NamedFile[], { files, provided }: Files): NamedFile[] {
  const classes = own.filter(isJava).flatMap(outerTypesOf);
  const isDriver = (file: NamedFile): boolean =>
    codeOf(file)
      .split(/[^\w$]+/)
      .some((word) => classes.includes(word));
  const listed = own.filter((file) => files.some(({ name }) => name === file.name));
  const isMain = ({ name }: NamedFile): boolean => posix.basename(name) === "Main.java";
  return [
    ...provided.filter(isJava).filter(isDriver),
    ...listed.filter(isMain),
    ...listed,
    ...own.filter(isMain),
    ...own,
  ];
}

/** The class with a main method that comes from the first of these files to have one. */
function firstIn(mains: readonly JavaClass[], sources: readonly { name: string }[]): string | undefined {
  for (const { name } of sources) {
    const inFile = mains.filter(({ sourceFile }) => sourceFile === posix.basename(name));
    const found = inFile.find((main) => `${simpleName(main.name)}.java` === main.sourceFile) ?? inFile[0];
    if (found) return found.name;
  }
  return undefined;
}

/** Without -d, javac leaves a class beside its source, where `java` cannot find it if it is in a package. */
function inItsPackage(file: NamedFile): NamedFile {
  const path = `${readClass(file)?.name.replaceAll(".", "/") ?? ""}.class`;
  return path === ".class" || `/${file.name}`.endsWith(`/${path}`) ? file : { ...file, name: path };
}

/** The same job, with the class that it gives `java` changed as `actual` says. */
function redirected(job: Job, actual: (asked: string) => string | undefined): Job {
  const [command = "", flag, script = "", ...rest] = job.argv;
  if (command === "sh" && flag === "-c") {
    const start = /(\bjava(?:\s+(?:-(?:cp|classpath)\s+\S+|-\S+))*\s+)([\w.]+)/g;
    const changed = script.replace(start, (_, before, name) => before + (actual(name)?.replaceAll("$", "\\$") ?? name));
    return { ...job, argv: [command, flag, changed, ...rest] };
  }
  const at = job.argv.findIndex(
    (word, index) => index > 0 && !word.startsWith("-") && !/^-(cp|classpath|jar)$/.test(job.argv[index - 1] ?? ""),
  );
  const name = posix.basename(command) === "java" && at > 0 ? actual(job.argv[at] ?? "") : undefined;
  return name ? { ...job, argv: job.argv.with(at, name) } : job;
}

/** Its `argv` is `java` with the main class, or empty if there is none. Commands that name the suite's class start that too. */
export function executableOf(
  { ok, log, program }: Built,
  own: readonly NamedFile[],
  suite: Files,
  java: string,
  box: Box,
): Executable {
  const files = program.map(inItsPackage);
  const mains = files.flatMap((file) => readClass(file) ?? []).filter(({ hasMain }) => hasMain);
  const main = firstIn(mains, likelyStarts(own, suite)) ?? mains[0]?.name;
  const actual = (asked: string): string | undefined => {
    if (mains.some(({ name }) => name === asked)) return undefined;
    const source = own.find(({ name }) => posix.basename(name) === `${simpleName(asked)}.java`);
    const unlisted = own.filter((file) => !suite.files.some(({ name }) => name === file.name));
    return source && firstIn(mains, [source, ...unlisted]);
  };
  return { ok, log, files, argv: main ? [java, main] : [], box: changingJobs(box, (job) => redirected(job, actual)) };
}

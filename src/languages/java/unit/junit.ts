// Finding JUnit, and compiling the runner against it once.
import { existsSync, readFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Box } from "../../../model/job.ts";
import { COMMAND_LIMITS, runBuildStep } from "../../../sandbox/build-step.ts";
import { readCache, stampOf, writeCache } from "../../../support/cache.ts";
import { HarnessError } from "../../../support/errors.ts";
import type { NamedFile } from "../../../support/files.ts";
import { hashOf } from "../../../support/hash.ts";
import { assetPath } from "../../../support/paths.ts";
import { missingFramework } from "../../../test-kinds/unit/frameworks.ts";
import type { Jdk } from "../toolchain.ts";

export const RUNNER = "StagemarkRunner";
export const RUNNER_FOLDER = ".stagemark";

const DEBIAN_JARS = [
  ...["api", "engine", "params"].map((part) => `junit-jupiter-${part}`),
  ...["commons", "engine", "launcher"].map((part) => `junit-platform-${part}`),
  ...["opentest4j", "apiguardian-api", "univocity-parsers"],
].map((name) => `/usr/share/java/${name}.jar`);

export interface JUnit {
  classPath: string;
  /** A jar that the sandbox would not show travels with each job. */
  files: NamedFile[];
  stamp: string;
}

export function findJUnit(): JUnit {
  const own = process.env.STAGEMARK_JUNIT;
  const jars = own ? [own] : DEBIAN_JARS;
  if (!jars.every((jar) => existsSync(jar))) throw missingFramework("JUnit");
  const files = own ? [{ name: `${RUNNER_FOLDER}/junit.jar`, content: readFileSync(own) }] : [];
  return { classPath: files[0]?.name ?? jars.join(":"), files, stamp: jars.map(stampOf).join() };
}

export async function runnerClasses({ tools: [javac] }: Jdk, junit: JUnit, box: Box): Promise<NamedFile[]> {
  const source = { name: `${RUNNER}.java`, content: readFileSync(assetPath(`languages/java/unit/${RUNNER}.java`)) };
  const name = `junit-runner-${hashOf(source.content, stampOf(javac?.path ?? ""), junit.stamp)}`;
  const cached = readCache(name, (bytes): NamedFile[] => deserialize(bytes));
  if (cached) return cached;
  // Joining strings the usual way takes the JVM longer to set up than many cases take to run.
  const flags = ["-proc:none", "-XDstringConcat=inline", "-cp", junit.classPath, "-d", RUNNER_FOLDER];
  const { ok, log, program } = await runBuildStep(box, {
    argv: [javac?.name ?? "javac", ...flags, source.name],
    files: [source, ...junit.files],
    collect: "all",
    limits: COMMAND_LIMITS,
  });
  if (!ok) {
    const why = log.split("\n").find((line) => line.includes("error")) ?? log;
    throw new HarnessError(
      `this JUnit or JDK cannot be used: ${why}`,
      "Install JUnit 5 and a JDK of version 11 or later.",
    );
  }
  const classes = program.filter((file) => file.name.endsWith(".class"));
  writeCache(name, serialize(classes));
  return classes;
}

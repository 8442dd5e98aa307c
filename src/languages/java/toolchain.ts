import type { Box } from "../../model/job.ts";
import type { BuildSettings, Executable, Tool, Toolchain } from "../../model/toolchain.ts";
import type { Built } from "../../sandbox/build-step.ts";
import type { NamedFile } from "../../support/files.ts";
import { splitWords } from "../../support/words.ts";
import { requireTool } from "../shared/find-tool.ts";
import { runJavac } from "./compile.ts";
import { JAVA_SAMPLE } from "./sample.ts";
import { isJava } from "./sources.ts";
import { executableOf } from "./start.ts";

export interface Jdk {
  /** javac, then java. */
  tools: Tool[];
  /** What starts the JVM. Its flags are added to every job that starts with this. */
  java: string;
  /** Compiles every .java file into the working folder, which is then the class path. */
  compile(own: readonly NamedFile[], course: readonly NamedFile[], box: Box, extraArgs?: string[]): Promise<Built>;
}

const NO_MAIN = "error: no class has a main method.\n";

async function findJdk({ compiler, flags }: BuildSettings): Promise<Jdk> {
  const [javac = "javac", ...ownFlags] = splitWords(compiler ?? "");
  const java = /javac$/.test(javac) ? javac.slice(0, -1) : "java";
  const tools = await Promise.all([javac, java].map((name) => requireTool(name, "Java", "default-jdk-headless")));
  // With -g, a NullPointerException names the variable.
  const argv = [javac, "-encoding", "UTF-8", "-g", "-proc:none", "-d", ".", ...ownFlags, ...flags];
  return {
    tools,
    java,
    compile(own, course, box, extraArgs = []): Promise<Built> {
      const sources = [...own, ...course].filter(isJava).map(({ name }) => name.replace(/^[-@]/, "./$&"));
      return runJavac([...argv, ...extraArgs, ...sources], own, course, box);
    },
  };
}

export async function openToolchain(suite: BuildSettings): Promise<Toolchain> {
  const jdk = await findJdk(suite);
  const build = async (own: readonly NamedFile[], provided: NamedFile[], box: Box): Promise<Executable> => {
    const built = executableOf(await jdk.compile(own, provided, box), own, { ...suite, provided }, jdk.java, box);
    return built.ok && built.argv.length === 0 ? { ...built, ok: false, log: built.log + NO_MAIN } : built;
  };
  return {
    tools: jdk.tools,
    modes: ["plain"],
    build: (own, box) =>
      build(
        own,
        suite.provided.map((file) => ({ ...file, executable: true })),
        box,
      ),
    loadUnitRunner: async () => (await import("./unit/index.ts")).unitRunner(jdk, suite),
    buildSample: (box) => build([{ name: JAVA_SAMPLE.file, content: Buffer.from(JAVA_SAMPLE.source) }], [], box),
  };
}

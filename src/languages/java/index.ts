import { basename } from "node:path";
import type { Job } from "../../model/job.ts";
import type { Commands, Crash, Language } from "../../model/language.ts";
import { COMMAND_LIMITS } from "../../sandbox/build-step.ts";
import { shellWord } from "../../support/text.ts";
import { MISSING_BRACE, MISSING_SEMICOLON, UNKNOWN_NAME } from "../shared/advice.ts";
import type { AdviceTable } from "../shared/compiler-log.ts";
import { compilerMessages, withAdvice } from "../shared/compiler-log.ts";
import { ownFrames, raised } from "../shared/stack.ts";
import { JAVA_GRAMMAR } from "./grammar.ts";
import { JAVA_SAMPLE } from "./sample.ts";
import { codeOf, packageOf } from "./sources.ts";

const ADVICE: AdviceTable = [
  [/end of file while parsing/, MISSING_BRACE],
  [/expected .*;|;. expected/, MISSING_SEMICOLON],
  [/cannot find symbol/, UNKNOWN_NAME],
];

const FRAME = /^\s+at [\w$.]*?(?<name>[\w$<>]+)\((?<path>[^():]+):(?<line>\d+)\)/;

// Left alone, the JVM sizes its heap and its threads by the machine, and a mark would depend on the machine.
const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms16m"];

function withJvmFlags(job: Job): Job {
  const [name, ...rest] = job.argv;
  if ((name !== "java" && name !== "javac") || rest.some((word) => /^-(J-)?X/.test(word))) return job;
  return { ...job, argv: [name, ...JVM_FLAGS.map((flag) => (name === "javac" ? `-J${flag}` : flag)), ...rest] };
}

const MAIN = /\bvoid\s+main\s*\(/;

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  entry: MAIN,
  commands(main, sources): Commands {
    if (sources.every((file) => file === main || !MAIN.test(codeOf(file)))) return {};
    return { run: `java ${shellWord([packageOf(main), basename(main.name, ".java")].filter(Boolean).join("."))}` };
  },
  tools: { names: ["javac"], usual: "javac", packages: "default-jdk-headless", limits: COMMAND_LIMITS },
  openToolchain: async (suite) => (await import("./toolchain.ts")).openToolchain(suite),
  buildsFor: (run) => /^java\s/.test(run) && !/\.java\b|\s-jar\s|javac/.test(run),
  grammar: JAVA_GRAMMAR,
  selfTest: (tool) => (basename(tool) === "javac" ? JAVA_SAMPLE : undefined),
  adjustJobs: () => withJvmFlags,
  diagnostics: (log) =>
    withAdvice(
      compilerMessages(log).filter(({ file }) => file.endsWith(".java")),
      ADVICE,
    ),
  crash(report, files): Crash | undefined {
    const [, exception] = /^Exception in thread "[^"]*" (?:java\.\w+\.)?(.+)/m.exec(report.join("\n")) ?? [];
    return exception === undefined ? undefined : raised(exception, ownFrames(report, FRAME, files));
  },
  uncaughtException: /^Exception in thread/m,
};

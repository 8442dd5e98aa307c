import { basename, extname } from "node:path";
import type { Job } from "../../model/job.ts";
import type { Commands, Crash, Language } from "../../model/language.ts";
import type { Sample } from "../../model/toolchain.ts";
import { shellWord } from "../../support/text.ts";
import { MISSING_BRACE, MISSING_SEMICOLON, UNKNOWN_NAME } from "../shared/advice.ts";
import { shellWords } from "../shared/commands.ts";
import type { AdviceTable } from "../shared/compiler-log.ts";
import { compilerMessages, withAdvice } from "../shared/compiler-log.ts";
import { ownFrames, raised } from "../shared/stack.ts";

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

const SAMPLE: Sample = {
  file: "Sample.java",
  source: 'class Sample { public static void main(String[] a) { System.out.println("ready"); } }',
  build: ["Sample.java"],
  run: ["java", "Sample"],
};

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  entry: /\bvoid\s+main\s*\(/,
  commands({ name, content }, sources): Commands {
    const [, inPackage] = /^\s*package\s+([\w.]+)\s*;/m.exec(content.toString()) ?? [];
    const mainClass = [inPackage, basename(name, extname(name))].filter(Boolean).join(".");
    return { build: `javac -encoding UTF-8 -d . ${shellWords(sources)}`, run: `java ${shellWord(mainClass)}` };
  },
  tools: { names: ["javac"], packages: "default-jdk-headless" },
  selfTest: (tool) => (basename(tool) === "javac" ? SAMPLE : undefined),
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

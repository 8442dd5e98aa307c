import { basename } from "node:path";
import { FORBIDDABLE } from "../../model/forbid.ts";
import type { Commands, Language } from "../../model/language.ts";
import { COMMAND_LIMITS } from "../../sandbox/build-step.ts";
import { shellWord } from "../../support/text.ts";
import { JAVA_GRAMMAR } from "./grammar.ts";
import { JAVA_HELPERS } from "./helpers.ts";
import { ranOutOfHeap, withJvmSettings } from "./jvm.ts";
import { JAVA_SAMPLE } from "./sample.ts";
import { withInstrumentedMode } from "./slips/runner.ts";
import { hasMain, packageOf } from "./sources.ts";
import { javacDiagnostics, readStackTrace } from "./stack-trace.ts";

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  entry: /\bvoid\s+main\s*\(/,
  unitTests: { caseMark: /@(?:Parameterized|Repeated)?Test\b/ },
  commands(main, sources): Commands {
    if (sources.every((file) => file === main || !hasMain(file))) return {};
    return { run: `java ${shellWord([packageOf(main), basename(main.name, ".java")].filter(Boolean).join("."))}` };
  },
  flagsWithoutNames: ["-g:none"],
  tools: { names: ["javac"], usual: "javac", packages: "default-jdk-headless", limits: COMMAND_LIMITS },
  openToolchain: async (suite) =>
    withInstrumentedMode(await (await import("./toolchain.ts")).openToolchain(suite), suite),
  buildsFor: (run) => /^java\s/.test(run) && !/\.java\b|\s-jar\s|javac/.test(run),
  grammar: JAVA_GRAMMAR,
  forbid: {
    kinds: [...FORBIDDABLE.filter((kind) => !/goto|comma|union/.test(kind)), "call", "import"],
    load: async () => (await import("./forbid.ts")).JAVA_FORBID,
  },
  selfTest: (tool) => (basename(tool) === "javac" ? JAVA_SAMPLE : undefined),
  adjustJobs: () => withJvmSettings,
  ranOutOfMemory: ranOutOfHeap,
  fitOwnCommands: async (...given) => (await import("./own-commands.ts")).fitOwnCommands(...given),
  helpers: JAVA_HELPERS,
  namesOtherEncoding: (_, { build, compiler, flags }) =>
    /-encoding\s+(?!utf|\s)/i.test([build, compiler, ...flags].join(" ")),
  diagnostics: javacDiagnostics,
  crash: readStackTrace,
  uncaughtException: /^Exception in thread/m,
  loadSlips: async () => (await import("./slips/index.ts")).JAVA_SLIPS,
  loadBuildFixer: async () => (await import("./build-slips/index.ts")).fixer,
};

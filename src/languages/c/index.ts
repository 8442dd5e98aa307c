import { FORBIDDABLE } from "../../model/forbid.ts";
import type { Language } from "../../model/language.ts";
import { compiledSample } from "../shared/samples.ts";
import { STAGE_MACRO } from "./annotation.ts";
import { callNotation } from "./calls/notation/index.ts";
import type { FunctionSpec } from "./calls/notation/spec.ts";
import { C_PROTOTYPES } from "./calls/prototypes.ts";
import { readSanitizerReport, SIGNAL_ADVICE } from "./crash.ts";
import { gccDiagnostics } from "./diagnostics.ts";
import { C_DIALECT } from "./dialect.ts";
import { C_GRAMMAR } from "./grammar.ts";
import { helperRules } from "./helpers.ts";
import { DEFINES_MAIN } from "./linkage.ts";
import { adjustForSuiteSanitizer } from "./sanitizers.ts";
import { openToolchain } from "./toolchain.ts";

export const c: Language = {
  id: "c",
  name: "C",
  extensions: [".c"],
  headers: [".h"],
  entry: DEFINES_MAIN,
  commands: () => ({}),
  tools: { names: ["cc", "gcc", "clang"], usual: "gcc", packages: C_DIALECT.packages, newer: "gcc-12 libc6-dev" },
  startsQuickly: true,
  openToolchain: (suite) => openToolchain(suite, C_DIALECT),
  selfTest: compiledSample(C_DIALECT.compilerName, /^-(f|l|m\w{2}|std=|static|pthread)/, C_DIALECT.sample),
  fitOwnCommands: async (...given) => (await import("./own-commands.ts")).fitOwnCommands(C_DIALECT, ...given),
  helpers: helperRules(C_DIALECT),
  adjustJobs: adjustForSuiteSanitizer,
  checkMemory: async (...given) => (await import("./memory/check.ts")).checkMemory(C_DIALECT, ...given),
  watchUnset: async (...given) => (await import("./unset/watch.ts")).watchUnset(C_DIALECT, ...given),
  diagnostics: (log) => gccDiagnostics(log, /\.[ch]$/),
  crash: readSanitizerReport,
  signalAdvice: SIGNAL_ADVICE,
  stageMacro: STAGE_MACRO,
  grammar: C_GRAMMAR,
  forbid: { kinds: [...FORBIDDABLE, "call", "header"], load: async () => (await import("./forbid.ts")).C_FORBID },
  prototypes: C_PROTOTYPES,
  callNotation: (functions) => callNotation(functions as FunctionSpec | undefined),
  loadStyleChecker: async () => (await import("./style/check.ts")).checkStyle,
  loadSlips: async () => (await import("./slips/index.ts")).C_SLIPS,
  loadMutator: async () => (await import("./mutants/mutator.ts")).mutator,
  loadBuildFixer: async () => (await import("./build-slips/index.ts")).fixer,
};

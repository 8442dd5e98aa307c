import { FORBIDDABLE } from "../../model/forbid.ts";
import type { Language } from "../../model/language.ts";
import { STAGE_MACRO } from "../c/annotation.ts";
import { SIGNAL_ADVICE } from "../c/crash.ts";
import { gccDiagnostics } from "../c/diagnostics.ts";
import { helperRules } from "../c/helpers.ts";
import { DEFINES_MAIN } from "../c/linkage.ts";
import { openToolchain } from "../c/toolchain.ts";
import { compiledSample } from "../shared/samples.ts";
import { CPP_ADVICE } from "./advice.ts";
import { readCppCrash } from "./crash.ts";
import { CPP_DIALECT, CPP_FILE } from "./dialect.ts";
import { CPP_GRAMMAR } from "./grammar.ts";

export const cpp: Language = {
  id: "cpp",
  name: "C++",
  extensions: CPP_DIALECT.extensions,
  headers: CPP_DIALECT.headers,
  entry: DEFINES_MAIN,
  commands: () => ({}),
  tools: {
    names: ["g++", "c++", "clang++"],
    usual: "g++",
    packages: CPP_DIALECT.packages,
    newer: "g++-12",
    limits: CPP_DIALECT.compileLimits,
  },
  startsQuickly: true,
  openToolchain: (suite) => openToolchain(suite, CPP_DIALECT),
  buildsFor: (run) => /\.\/program\b/.test(run) && !/\+\+|\bmake\b/.test(run),
  selfTest: compiledSample(CPP_DIALECT.compilerName, /^-(f|l|m\w{2}|std=|stdlib=|static|pthread)/, CPP_DIALECT.sample),
  fitOwnCommands: async (...given) => (await import("../c/own-commands.ts")).fitOwnCommands(CPP_DIALECT, ...given),
  helpers: helperRules(CPP_DIALECT),
  checkMemory: async (...given) => (await import("../c/memory/check.ts")).checkMemory(CPP_DIALECT, ...given),
  watchUnset: async (...given) => (await import("../c/unset/watch.ts")).watchUnset(CPP_DIALECT, ...given),
  diagnostics: (log) => gccDiagnostics(log, CPP_FILE, CPP_ADVICE),
  crash: readCppCrash,
  signalAdvice: SIGNAL_ADVICE,
  stageMacro: STAGE_MACRO,
  grammar: CPP_GRAMMAR,
  forbid: { kinds: [...FORBIDDABLE, "call", "header"], load: async () => (await import("./forbid.ts")).CPP_FORBID },
  loadSlips: async () => (await import("./slips/index.ts")).CPP_SLIPS,
  loadBuildFixer: async () => (await import("./build-slips/index.ts")).fixer,
};

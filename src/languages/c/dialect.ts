import type { Limits } from "../../model/suite.ts";
import type { Sample } from "../../model/toolchain.ts";
import { COMPILE_LIMITS } from "../../sandbox/build-step.ts";
import { C_COMPILERS } from "../../sandbox/sandbox.ts";

/** What differs between C and C++, which are compiled by the same code. */
export interface Dialect {
  name: string;
  /** Of the files to compile. The first is the usual one. */
  extensions: [string, ...string[]];
  headers: string[];
  /** In order of preference: GNU's, the system's, LLVM's. */
  compilers: readonly string[];
  /** The one that make starts unless it is told otherwise. */
  makesDefault: string;
  /** Any of them, with its target or version. */
  compilerName: RegExp;
  /** What Debian installs GNU's with. */
  packages: string;
  standard: string;
  /** Groups of flags, each used where the compiler takes it without complaint: so that the same programs build, */
  lenient: string[][];
  /** and so that they behave the same. */
  steadying: string[][];
  /** Besides the sanitizers' own. */
  checkedFlags: string[];
  /** More of AddressSanitizer's settings. */
  checkedOptions?: string;
  compileLimits: Limits;
  sample: Pick<Sample, "file" | "source">;
}

export function isSourceIn({ extensions }: Dialect, name: string): boolean {
  return extensions.some((extension) => name.endsWith(extension));
}

export function isCodeIn(dialect: Dialect, name: string): boolean {
  return isSourceIn(dialect, name) || dialect.headers.some((extension) => name.endsWith(extension));
}

export const C_DIALECT: Dialect = {
  name: "C",
  extensions: [".c"],
  headers: [".h"],
  compilers: C_COMPILERS,
  makesDefault: "cc",
  compilerName: /^(.*-)?(gcc|cc|clang)(-[\d.]+)?$/,
  packages: "gcc libc6-dev",
  standard: "-std=gnu17",
  // What gcc 12 only warns of stays a warning: on gcc 14, then on clang.
  lenient: [
    ["-fpermissive", "-Wno-error=return-mismatch"],
    [
      "implicit-function-declaration",
      "implicit-int",
      "int-conversion",
      "incompatible-function-pointer-types",
      "return-type",
    ].map((warning) => `-Wno-error=${warning}`),
  ],
  steadying: [],
  checkedFlags: [],
  compileLimits: COMPILE_LIMITS,
  sample: {
    file: "stagemark_sample.c",
    // A suite's flags may rename main, for a provided file to call.
    source: '#include <stdio.h>\n#undef main\nint main(void) { puts("ready"); return 0; }\n',
  },
};

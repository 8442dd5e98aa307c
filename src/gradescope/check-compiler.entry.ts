// What setup.sh starts, with the path of suite.yaml, so that no image is built with a compiler that would change marks.

import { reportError } from "../cli/exit.ts";
import { refuseUnsteadyCompiler } from "../grade/fit-to-mark.ts";
import { findCompiler } from "../languages/c/compiler.ts";
import { readSuite } from "../suite/read.ts";

try {
  refuseUnsteadyCompiler(await findCompiler(readSuite(process.argv[2] ?? "suite.yaml").compiler));
} catch (error) {
  process.exitCode = reportError(error);
}

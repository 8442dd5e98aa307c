// What setup.sh starts, with the path of suite.yaml, so that no image is built with a compiler that would change marks.

import { reportError } from "../cli/exit.ts";
import { refuseUnsteadyCompiler } from "../grade/fit-to-mark.ts";
import { readSuite } from "../suite/read.ts";
import { toolchainFor } from "../testing/open-toolchain.ts";

try {
  refuseUnsteadyCompiler(await toolchainFor(readSuite(process.argv[2] ?? "suite.yaml")));
} catch (error) {
  process.exitCode = reportError(error);
}

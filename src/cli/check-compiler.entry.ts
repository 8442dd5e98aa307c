// What setup.sh starts, with the path of suite.yaml, so that no image is built with a compiler that would change marks.

import { reportError } from "../cli/exit.ts";
import { refuseUnsteadyCompilers } from "../grade/fit-to-mark.ts";
import { readSuite } from "../suite/read.ts";

try {
  await refuseUnsteadyCompilers(readSuite(process.argv[2] ?? "suite.yaml"));
} catch (error) {
  process.exitCode = reportError(error);
}

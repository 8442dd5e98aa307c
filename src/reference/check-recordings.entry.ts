// What `refuseStaleRecordingsSync` starts, with a suite's name or path.
import { loadSuite } from "../suite/load.ts";
import { EXIT, errorMessage, StagemarkError } from "../support/errors.ts";
import { refuseStaleRecordings } from "./stale.ts";

try {
  await refuseStaleRecordings(await loadSuite(process.argv[2] ?? "."), { sandbox: "preferred" });
} catch (error) {
  process.stderr.write(errorMessage(error));
  process.exitCode = error instanceof StagemarkError ? error.exitCode : EXIT.harness;
}

// What must hold before a score may be taken for a mark.

import { exercisesOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import type { Toolchain } from "../model/toolchain.ts";
import { refuseStaleRecordings } from "../reference/stale.ts";
import { HarnessError } from "../support/errors.ts";
import type { MachineOptions } from "../testing/machine.ts";
import { toolchainFor } from "../testing/open-toolchain.ts";

export function refuseUnsteadyCompiler({ unsteady }: Toolchain): void {
  if (unsteady) throw new HarnessError(unsteady.problem, unsteady.remedy);
}

export async function refuseUnsteadyCompilers(suite: Suite): Promise<void> {
  for (const exercise of exercisesOf(suite)) refuseUnsteadyCompiler(await toolchainFor(exercise));
}

/** For a class, before anything is written. */
export async function refuseUnfitToMark(suite: Suite, options: MachineOptions): Promise<void> {
  await refuseUnsteadyCompilers(suite);
  await refuseStaleRecordings(suite, options);
}

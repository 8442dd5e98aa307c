// What must hold before a score may be taken for a mark.
import { type Compiler, findCompiler } from "../languages/c/compiler.ts";
import type { Suite } from "../model/suite.ts";
import { refuseStaleRecordings } from "../reference/stale.ts";
import { HarnessError } from "../support/errors.ts";
import { compilesC, type MachineOptions } from "../testing/machine.ts";

export function refuseUnsteadyCompiler(compiler: Compiler | undefined): void {
  if (!compiler || compiler.zeroesLocals) return;
  throw new HarnessError(
    `${compiler.tool.name} cannot start unset locals at zero, so the same source could get another mark here`,
    'Install gcc 12 or later (Debian, Ubuntu: sudo apt install gcc-12), and name no older one as the suite\'s "compiler".',
  );
}

/** For a class, before anything is written. */
export async function refuseUnfitToMark(suite: Suite, options: MachineOptions): Promise<void> {
  if (compilesC(suite)) refuseUnsteadyCompiler(await findCompiler(suite.compiler));
  await refuseStaleRecordings(suite, options);
}

import { statSync } from "node:fs";
import { attempt } from "../../support/attempt.ts";
import { buildStamp } from "../../support/cache.ts";
import { hashOf } from "../../support/hash.ts";
import { oncePer } from "../../support/once.ts";
import type { Machine } from "../../testing/machine.ts";

/** Unlike an inode, these are the same in every copy of a system image. */
function describe(path: string): unknown[] {
  const status = attempt(() => statSync(path));
  return [path, status?.isFile() && status.size, status?.mtimeMs];
}

/** Changes with stagemark itself, the sandbox, and each compiler, interpreter or other tool that the suite starts. */
export const identityOf: (machine: Machine) => string = oncePer(
  ({ compiler, sandboxed, privileged, lowLimits, tools }: Machine) =>
    hashOf(
      buildStamp(),
      JSON.stringify([process.platform, process.arch, compiler, sandboxed, privileged, lowLimits]),
      JSON.stringify(tools.map(({ name, path }) => [name, describe(path)])),
    ),
);

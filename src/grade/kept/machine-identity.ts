import { statSync } from "node:fs";
import { attempt } from "../../support/attempt.ts";
import { buildStamp } from "../../support/cache.ts";
import { hashOf } from "../../support/hash.ts";
import type { Machine } from "../../testing/machine.ts";

const identities = new WeakMap<Machine, string>();

/** Unlike an inode, these are the same in every copy of a system image. */
function describe(path: string): unknown[] {
  const status = attempt(() => statSync(path));
  return [path, status?.isFile() && status.size, status?.mtimeMs];
}

/** Changes with stagemark itself, the sandbox, and each compiler, interpreter or other tool that the suite starts. */
export function identityOf(machine: Machine): string {
  const { compiler, sandboxed, privileged, lowLimits, tools } = machine;
  const identity =
    identities.get(machine) ??
    hashOf(
      buildStamp(),
      JSON.stringify([process.platform, process.arch, compiler, sandboxed, privileged, lowLimits]),
      JSON.stringify(tools.map(({ name, path }) => [name, describe(path)])),
    );
  identities.set(machine, identity);
  return identity;
}

// Without the sandbox, root runs each job as a user of its own: an id that no account has, and nothing else is using.
// Whatever that user then owns, the job made.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Tool } from "../model/toolchain.ts";
import { errorCode } from "../support/errors.ts";
import { hasProcesses } from "./plain-processes.ts";

export interface Owner {
  uid: number;
  gid: number;
}

export type UserIds = readonly [first: number, last: number];

// Ids that Debian, systemd and SSSD all leave unused. The second range is for a container with only 65,536.
const MANY_IDS: UserIds = [2_010_000_000, 2_140_000_000];
const FEW_IDS: UserIds = [60_706, 61_183];
const MAX_TRIES = 100;

function isOpenToAll(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === "/" || isOpenToAll(dirname(path)));
}

/** The ids that root can run students' code under, unless they could not reach the tools or the temporary folder. */
export function spareUserIds(tools: readonly Tool[]): UserIds | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const paths = [tmpdir(), ...tools.map((tool) => tool.path)];
  if (!paths.every((path) => isOpenToAll(path) && isOpenToAll(realpathSync(path)))) return undefined;
  // Some containers have no user but root.
  return [MANY_IDS, FEW_IDS].find(
    ([, id]) => spawnSync("/bin/sh", ["-c", ":"], { uid: id, gid: id, cwd: "/" }).status === 0,
  );
}

/** A new folder for a job, and the user to run it as. The folder's name keeps other runs from taking the same user. */
export function newJobFolder(ids: UserIds | undefined): { folder: string; owner?: Owner } {
  if (!ids) return { folder: mkdtempSync(join(tmpdir(), "stagemark-")) };
  const accounts = readFileSync("/etc/passwd", "latin1");
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const uid = randomInt(...ids);
    // Among few ids, a run with another temporary folder could well have drawn the same.
    if (accounts.includes(`:${uid}:`) || (ids === FEW_IDS && hasProcesses(uid))) continue;
    const folder = join(tmpdir(), `stagemark-${uid}`);
    try {
      mkdirSync(folder, { mode: 0o700 });
      return { folder, owner: { uid, gid: uid } };
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
  throw new Error(`no user id from ${ids[0]} to ${ids[1]} is free to run a test as`);
}

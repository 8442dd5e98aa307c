// The working folder of a job that runs without the sandbox.

import { spawnSync } from "node:child_process";
import {
  chownSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Job } from "../model/job.ts";
import { type NamedFile, writeNamedFile } from "../support/files.ts";
import type { Owner } from "./plain-owner.ts";

/** Innermost first. Node's own recursive listing would follow a program's links out of the folder. */
function entriesOf(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? [...entriesOf(path), path] : [path];
  });
}

/** Writes files into `cwd`, then gives all of `folder` to its owner, innermost first. */
export function layFiles(folder: string, cwd: string, files: readonly NamedFile[], owner: Owner | undefined): void {
  for (const { name, content, executable } of files) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeNamedFile(join(cwd, name), content, { mode: executable ? 0o755 : 0o644 });
  }
  if (owner) for (const path of [...entriesOf(folder), folder]) chownSync(path, owner.uid, owner.gid);
}

function collectFile(cwd: string, name: string, owner: Owner | undefined): NamedFile[] {
  let file: number | undefined;
  try {
    file = openSync(join(cwd, name), constants.O_RDONLY | constants.O_NONBLOCK);
    const status = fstatSync(file);
    // Root must not follow a program's link to something that only root can read.
    if (!status.isFile() || (owner && status.uid !== owner.uid)) return [];
    return [{ name, content: readFileSync(file), executable: (status.mode & 0o100) !== 0 }];
  } catch {
    return [];
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function collectFiles(cwd: string, wanted: Job["collect"], owner: Owner | undefined): NamedFile[] {
  const names = wanted === "all" ? entriesOf(cwd).map((path) => relative(cwd, path)) : (wanted ?? []);
  return names.flatMap((name) => collectFile(cwd, name, owner));
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // The program left folders that it cannot write to, or that are nested deeper than a path can be long.
    spawnSync("/bin/sh", ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder]);
  }
}

// The output folder. Tutors open its sheets and type in them, so a file is replaced only if it is still as written.
import { existsSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically, writeChunksAtomically } from "../../support/files.ts";
import { hashOf, hashOfFileAt } from "../../support/hash.ts";
import { type Hold, lockFolder } from "./lock.ts";

export const OUTPUTS = {
  marks: "marks.csv",
  manual: "manual-marks.csv",
  gradebook: "gradebook-filled.csv",
  changes: "changes.csv",
  overview: "index.html",
} as const;
export type Output =
  | (typeof OUTPUTS)[keyof typeof OUTPUTS]
  | `gradebook-filled-${number}.csv`
  | `feedback${string}.zip`
  | "pairs.csv"
  | "totals.csv";

/** The copy of the first gradebook, the second and so on, then those that an earlier run made of more. */
export function gradebookOutputs(out: string, count: number): Output[] {
  const names: Output[] = [OUTPUTS.gradebook];
  for (let n = 2; n <= count || existsSync(join(out, `gradebook-filled-${n}.csv`)); n++) {
    names.push(`gradebook-filled-${n}.csv`);
  }
  return names;
}

/** Where a run keeps what only later runs read. */
export function privateFolder(out: string): string {
  return join(out, ".stagemark");
}

/** `inputs` are files that must come through a run unchanged. */
export function refuseToOverwrite(out: string, inputs: readonly string[]): void {
  for (const name of [OUTPUTS.marks, OUTPUTS.changes, ...gradebookOutputs(out, inputs.length)]) {
    const input = inputs.find((path) => isSameFile(path, join(out, name)));
    if (input) throw new UsageError(`${input}: this run would write over it`, "Give the sheet another name first.");
  }
}

/** Runs `use` with the folder to itself. */
export async function withOutFolder<Value>(out: string, use: () => Promise<Value>, hold?: Hold): Promise<Value> {
  const unlock = await lockFolder(privateFolder(out), out, hold);
  try {
    for (const folder of [out, privateFolder(out)]) removePartialFiles(folder);
    return await use();
  } finally {
    unlock();
  }
}

export function isSameFile(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);
}

/** What a killed run was in the middle of writing. */
export function removePartialFiles(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (/\.(csv|html|json|sha256|zip)\.\d+\.partial$/.test(name)) rmSync(join(folder, name));
  }
}

function hashesFile(out: string, name: Output): string {
  return join(privateFolder(out), `${name}.sha256`);
}

function hashOnDisk(out: string, name: Output): string | undefined {
  return existsSync(join(out, name)) ? hashOfFileAt(join(out, name)) : undefined;
}

/** Whether the file is there, and is not what a run wrote. */
export function isEdited(out: string, name: Output): boolean {
  const hash = hashOnDisk(out, name);
  if (hash === undefined) return false;
  return !existsSync(hashesFile(out, name)) || !readFileSync(hashesFile(out, name), "utf8").includes(hash);
}

/** Writes a file or, without `content`, removes it. An edited one is first set aside, and `notices` says so. */
export function replaceOutput(out: string, name: Output, content: string | undefined, notices: string[]): void {
  const path = join(out, name);
  if (isEdited(out, name) && (content === undefined || hashOnDisk(out, name) !== hashOf(content))) {
    notices.push(`${path} had been edited, and is kept as ${setAside(path)}.`);
  }
  if (content === undefined) {
    rmSync(path, { force: true });
    return;
  }
  // Both hashes are recorded first, so that the file is known whenever the run is killed.
  writeAtomically(hashesFile(out, name), `${hashOnDisk(out, name) ?? ""}\n${hashOf(content)}\n`);
  writeAtomically(path, content);
}

/** Writes a file that `replaceOutput` has removed. */
export async function writeLargeOutput(out: string, name: Output, chunks: Iterable<Uint8Array>): Promise<void> {
  const remember = (written: string): void => writeAtomically(hashesFile(out, name), `${hashOfFileAt(written)}\n`);
  await writeChunksAtomically(join(out, name), chunks, remember);
}

/** From now on the file counts as edited. */
export function leaveToTutor(out: string, name: Output): void {
  rmSync(hashesFile(out, name), { force: true });
}

/** Moves a file to a free name such as `like` with ".edited-1", and returns that name. */
export function setAside(path: string, like = path): string {
  const { dir, name, ext } = parse(like);
  for (let n = 1; ; n++) {
    const kept = join(dir, `${name}.edited-${n}${ext}`);
    if (existsSync(kept)) continue;
    renameSync(path, kept);
    return basename(kept);
  }
}

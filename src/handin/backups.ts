// Each distinct version of a student's source is one file in their state folder, named TIME-HASH.json.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { errorCode, errorMessage, UsageError } from "../support/errors.ts";
import { isInsidePath, type NamedFile, writeAtomically } from "../support/files.ts";
import { hashOfFiles } from "../support/hash.ts";
import { stateFolder } from "../support/paths.ts";

const BACKUP_VERSION = 1;
const BACKUP_NAME = /^(\d{15})-\w+\.json$/;

export interface Backup {
  /** Counts from 1, oldest first. */
  number: number;
  epochMs: number;
  path: string;
}

interface StoredBackup {
  version: number;
  files: { name: string; base64: string }[];
}

function backupFolder(suite: Pick<Suite, "name">): string {
  return join(stateFolder(), "backups", encodeURIComponent(suite.name));
}

/** Keeps this version of the source, unless it is kept already. Returns why it could not, and never throws. */
export function keepBackup(suite: Pick<Suite, "name">, { files }: Submission): string | undefined {
  try {
    const folder = backupFolder(suite);
    const ending = `-${hashOfFiles(files).slice(0, 16)}.json`;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (readdirSync(folder).some((name) => name.endsWith(ending))) return undefined;
    const stored: StoredBackup = {
      version: BACKUP_VERSION,
      files: files.map(({ name, content }) => ({ name, base64: content.toString("base64") })),
    };
    // Never earlier than the last, so that a backup keeps its number when the clock goes back.
    const epochMs = Math.max(Date.now(), (listBackups(suite).at(-1)?.epochMs ?? 0) + 1);
    writeAtomically(join(folder, String(epochMs).padStart(15, "0") + ending), JSON.stringify(stored), 0o600);
    return undefined;
  } catch (error) {
    return `No backup was kept: ${errorMessage(error)}`;
  }
}

export function listBackups(suite: Pick<Suite, "name">): Backup[] {
  const folder = backupFolder(suite);
  try {
    return readdirSync(folder)
      .filter((name) => BACKUP_NAME.test(name))
      .sort()
      .map((name, index) => ({ number: index + 1, epochMs: Number.parseInt(name, 10), path: join(folder, name) }));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  }
}

export function readBackup({ path }: Backup): NamedFile[] {
  const text = readFileSync(path, "utf8");
  let newer = false;
  try {
    const stored = JSON.parse(text) as StoredBackup;
    newer = stored.version > BACKUP_VERSION;
    if (stored.version === BACKUP_VERSION && stored.files.every(({ name }) => isInsidePath(name))) {
      return stored.files.map(({ name, base64 }) => ({ name, content: Buffer.from(base64, "base64") }));
    }
  } catch {
    // Reported below.
  }
  if (newer) throw new UsageError(`${path}: this backup is from a newer stagemark`, "Upgrade stagemark.");
  throw new UsageError(`${path}: this backup is damaged`, "Restore another.");
}

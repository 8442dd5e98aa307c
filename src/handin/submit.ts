import {
  chmodSync,
  closeSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { checksum, parseReceipt, RECEIPT_FILE } from "../intake/receipt.ts";
import { RECEIPT_VERSION, type Receipt } from "../model/receipt.ts";
import type { Suite } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { errorCode, plainFileError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { loginOf } from "../support/login.ts";
import { type DropFolder, openDropFolder } from "./drop-folder.ts";

/** The folder may not be listable, so hand-ins are found by trying numbers until so many in a row are unused. */
const LONGEST_GAP = 50;

export interface StoredHandIn {
  path: string;
  receipt: Receipt;
}

export interface Submitted extends StoredHandIn {
  /** This user's other hand-ins for the suite, oldest first. */
  earlier: StoredHandIn[];
  warnings: string[];
}

/** Stores a new hand-in in the course's folder, as the user that this process runs as. Nothing is overwritten. */
export async function submit(suite: Pick<Suite, "name">, files: readonly NamedFile[], to: string): Promise<Submitted> {
  const uid = process.geteuid?.() ?? 0;
  const student = await loginOf(uid);
  try {
    const drop = openDropFolder(to, uid);
    const stem = join(to, student);
    const used = usedNumbers(stem);
    const earlier = used.flatMap((number) => ownHandIn(`${stem}.${number}`, uid) ?? []);
    const path = claim(stem, (used.at(-1) ?? 0) + 1);
    const receipt = store(path, files, drop, { version: RECEIPT_VERSION, suite: suite.name, student });
    return {
      path,
      receipt,
      earlier: earlier.filter((each) => each.receipt.suite === suite.name),
      warnings: drop.warnings,
    };
  } catch (error) {
    throw plainFileError(error, to);
  }
}

function usedNumbers(stem: string): number[] {
  const used: number[] = [];
  for (let number = 1; number <= (used.at(-1) ?? 0) + LONGEST_GAP; number++) {
    if (lstatSync(`${stem}.${number}`, { throwIfNoEntry: false })) used.push(number);
  }
  return used;
}

/** Undefined if someone else has taken the name, or the hand-in was never finished. */
function ownHandIn(path: string, uid: number): StoredHandIn | undefined {
  const stats = attempt(() => lstatSync(path));
  if (!stats?.isDirectory() || stats.uid !== uid) return undefined;
  return attempt(() => ({ path, receipt: parseReceipt(readFileSync(join(path, RECEIPT_FILE))) }));
}

/** Making a folder fails if the name is taken, even by a link, so no two hand-ins can share one. */
function claim(stem: string, first: number): string {
  for (let number = first; ; number++) {
    try {
      mkdirSync(`${stem}.${number}`, 0o700);
      return `${stem}.${number}`;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}

function store(
  path: string,
  files: readonly NamedFile[],
  drop: DropFolder,
  heading: Pick<Receipt, "version" | "suite" | "student">,
): Receipt {
  try {
    for (const { name, content } of files) {
      mkdirSync(dirname(join(path, name)), { recursive: true, mode: 0o700 });
      writeFileSync(join(path, name), content, { flag: "wx", mode: 0o400, flush: true });
    }
    const checksums = Object.fromEntries(files.map(({ name, content }) => [name, checksum(content)]));
    const descriptor = openSync(join(path, RECEIPT_FILE), "wx", 0o400);
    try {
      if (drop.tutorsGroup) shareWithGroup(path);
      // The file system's clock, so that the time agrees with the change times that marking checks it against.
      const time = fstatSync(descriptor).ctime.toISOString();
      const receipt = { ...heading, time, folder: drop.inode, files: checksums };
      writeFileSync(descriptor, `${JSON.stringify(receipt, undefined, 2)}\n`, { flush: true });
      return receipt;
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

/** Only once every file exists, because changing a folder's mode stops it passing on the tutors' group. */
function shareWithGroup(path: string): void {
  const inside = readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name));
  for (const each of [...inside, path]) chmodSync(each, statSync(each).isDirectory() ? 0o750 : 0o440);
}

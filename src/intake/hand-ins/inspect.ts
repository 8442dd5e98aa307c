// What one hand-in holds now, and what the file system says of it.

import type { Receipt } from "../../model/receipt.ts";
import { MAX_SOURCE_BYTES } from "../../model/submission.ts";
import { sumBy } from "../../support/sum.ts";
import { gather } from "../gather.ts";
import { LIMITS } from "../limits.ts";
import type { Flag } from "../model.ts";
import { checksum, parseReceipt, RECEIPT_FILE } from "../receipt.ts";
import { type FileNode, type FolderNode, type Inode, readAtMost, troubleWith } from "../tree.ts";

export type Stamps = Pick<Inode, "changedMs" | "modifiedMs" | "createdMs">;

export interface InspectedHandIn {
  folder: FolderNode;
  /** The login in the folder's name. */
  namedFor: string;
  /** Absent in an archive, as `stamps` are. */
  uid?: number;
  /** The latest of each among its files. */
  stamps?: Stamps;
  receipt?: Receipt;
  /** Those that the receipt lists, under their whole paths. Reading one that has been edited or removed since fails. */
  files: FileNode[];
  /** Every file of the receipt is there, as it was. */
  whole: boolean;
  /** It has no receipt that can be read, and is not merely a `submit` that was cut short. */
  unread: boolean;
  flags: Flag[];
}

/** `staff` are the users who look after the folder, and may have taken over part of a hand-in. */
export async function inspect(
  folder: FolderNode,
  namedFor: string,
  staff: ReadonlySet<number>,
): Promise<InspectedHandIn> {
  const found = await gather([folder]);
  const all = found.files.map(({ path, file }) => ({ ...file, name: path.slice(folder.name.length + 1) }));
  const receiptFile = all.find(({ name }) => name === RECEIPT_FILE);
  const isStaff = (uid: number | undefined): boolean => uid !== undefined && staff.has(uid);
  const owner = (isStaff(folder.inode?.owner) ? (receiptFile ?? folder) : folder).inode?.owner;
  // A hard link to a classmate's file still belongs to the classmate.
  const own = all.filter(({ inode }) => inode?.owner === owner || isStaff(inode?.owner));
  const flags = found.flags.slice(0, 1).map(({ kind, reason }): Flag => ({ kind, reason }));
  if (own.length < all.length)
    flags.push({ kind: "identity", reason: `${folder.name} holds files that are not its owner's` });
  const handIn = { folder, namedFor, uid: owner, stamps: stampsOf(folder, own), flags };
  try {
    if (!receiptFile || !own.includes(receiptFile)) throw new Error("it has no receipt");
    const receipt = parseReceipt(await readAtMost(receiptFile, MAX_SOURCE_BYTES));
    const byName = new Map(own.map((file) => [file.name, file]));
    const listed = Object.keys(receipt.files).slice(0, LIMITS.entries);
    const files = listed.map((name) => checked(byName.get(name) ?? absent(name), receipt));
    return { ...handIn, receipt, files, whole: await isWhole(files), unread: false };
  } catch (error) {
    const unread = found.flags.some(({ kind }) => kind === "unreadable") || (receiptFile?.size ?? 0) > 0;
    if (flags.length === 0)
      flags.push({ kind: "unreadable", reason: `${folder.name} was left out: ${troubleWith(error)}` });
    return { ...handIn, files: [], whole: false, unread };
  }
}

function stampsOf({ inode }: FolderNode, files: readonly FileNode[]): Stamps | undefined {
  if (!inode) return undefined;
  const latest = (stamp: keyof Stamps): number => Math.max(0, ...files.map((file) => file.inode?.[stamp] ?? 0));
  return {
    changedMs: Math.max(inode.changedMs, latest("changedMs")),
    modifiedMs: latest("modifiedMs"),
    createdMs: latest("createdMs"),
  };
}

function absent(name: string): FileNode {
  const read = (): Promise<Buffer> => Promise.reject(new Error("it is on the receipt, but was not found"));
  return { kind: "file", name, size: 0, read };
}

function checked(file: FileNode, receipt: Receipt): FileNode {
  const read = async (): Promise<Buffer> => {
    const content = await readAtMost(file, MAX_SOURCE_BYTES);
    if (checksum(content) !== receipt.files[file.name]) throw new Error("it was edited after it was handed in");
    return content;
  };
  return { ...file, read };
}

async function isWhole(files: readonly FileNode[]): Promise<boolean> {
  if (files.length >= LIMITS.entries) return false;
  if (sumBy(files, ({ size }) => size) > LIMITS.expandedBytes) return false;
  for (const file of files) if (!(await file.read().catch(() => undefined))) return false;
  return true;
}

// Folders and archives are read through one lazy tree. Nothing is ever extracted to disk, and no link is followed.

import { isClutter, isPartOfEnvironment, marksEnvironment } from "../support/clutter.ts";
import { problemOf } from "../support/errors.ts";
import { megabytes } from "./limits.ts";

/** What the file system, rather than the student, says about an entry. Entries of archives have none. */
export interface Inode {
  number: string;
  owner: number;
  mode: number;
  /** The change time, which its owner cannot set. */
  changedMs: number;
  modifiedMs: number;
  /** 0 where the file system keeps none. */
  createdMs: number;
  links: number;
}

interface Named {
  name: string;
  inode?: Inode;
  /** Present where the download says in which order a student's files came. */
  upload?: {
    /** Higher is newer. */
    number: number;
    /** What to call it, where `name` has been changed or another upload has it too. */
    label: string;
    /** It came with an attempt before this one. */
    earlier?: boolean;
  };
}

export interface FileNode extends Named {
  kind: "file";
  size: number;
  read(): Promise<Buffer>;
}

export interface FolderNode extends Named {
  kind: "folder";
  list(): TreeNode[];
}

/** A link, a device, or an entry whose path leaves its archive. */
export interface UnsafeNode extends Named {
  kind: "unsafe";
  /** Completes "NAME is ...". */
  what: string;
}

export type TreeNode = FileNode | FolderNode | UnsafeNode;

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A folder's entries in order, without clutter. */
export function childrenOf(folder: FolderNode): TreeNode[] {
  const nodes = folder.list();
  const isEnvironment = nodes.some(({ name }) => marksEnvironment(name));
  return nodes
    .filter(({ name, kind }) => !isClutter(name, kind === "folder") && !(isEnvironment && isPartOfEnvironment(name)))
    .sort((a, b) => compareText(a.name, b.name));
}

export async function readAtMost(file: FileNode, bytes: number): Promise<Buffer> {
  if (file.size > bytes) throw new Error(`it is ${megabytes(file.size)}, and the limit is ${megabytes(bytes)}`);
  return file.read();
}

/** Why an entry could not be read, in one line that names no path on this machine. */
export function troubleWith(error: unknown): string {
  // A parser's own message may go on to quote the file.
  return problemOf(error, "").replace(/\n.*/s, "");
}

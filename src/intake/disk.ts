import { type BigIntStats, closeSync, constants, fstatSync, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { decodeText } from "../support/encoding.ts";
import type { FolderNode, Inode, TreeNode } from "./tree.ts";

/** A folder on disk, without the paths in `ignored`. Paths are bytes, because names need not be UTF-8. */
export function diskFolder(path: Buffer, name: string, stats: BigIntStats, ignored: ReadonlySet<string>): FolderNode {
  const list = (): TreeNode[] =>
    readdirSync(path, { encoding: "buffer" }).flatMap((entry) => {
      const child = Buffer.concat([path, Buffer.from("/"), entry]);
      const found = ignored.has(child.toString())
        ? undefined
        : lstatSync(child, { bigint: true, throwIfNoEntry: false });
      return found ? [diskNode(child, decodeText(entry).normalize(), found, ignored)] : [];
    });
  return { kind: "folder", name, inode: inodeOf(stats), list };
}

function diskNode(path: Buffer, name: string, stats: BigIntStats, ignored: ReadonlySet<string>): TreeNode {
  if (stats.isDirectory()) return diskFolder(path, name, stats, ignored);
  const inode = inodeOf(stats);
  if (!stats.isFile()) {
    return { kind: "unsafe", name, inode, what: stats.isSymbolicLink() ? "a symbolic link" : "not an ordinary file" };
  }
  const size = Number(stats.size);
  return { kind: "file", name, inode, size, read: async (): Promise<Buffer> => readListed(path, inode, size) };
}

function inodeOf({ ino, uid, mode, nlink, ctimeMs, mtimeMs, birthtimeMs }: BigIntStats): Inode {
  return {
    number: String(ino),
    owner: Number(uid),
    mode: Number(mode),
    changedMs: Number(ctimeMs),
    modifiedMs: Number(mtimeMs),
    createdMs: Number(birthtimeMs),
    links: Number(nlink),
  };
}

/** On a shared host, a file's owner can swap it for a link or a pipe after it has been listed. */
function readListed(path: Buffer, listed: Inode, size: number): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor, { bigint: true });
    const content = Buffer.alloc(size);
    const same = stats.isFile() && String(stats.ino) === listed.number && Number(stats.size) === size;
    if (!same || readSync(descriptor, content, 0, size, 0) !== size) throw new Error("it changed while being read");
    return content;
  } finally {
    closeSync(descriptor);
  }
}

import { isClutter } from "../support/clutter.ts";
import { childrenOf, type FileNode, type FolderNode, type TreeNode, type UnsafeNode } from "./tree.ts";

/** An archive's entry under its whole path. */
export type ArchiveEntry = FileNode | UnsafeNode | { kind: "folder"; name: string };

/** Whether an entry lies in a folder that is skipped by its name, and so need not be kept or counted. */
export function isInClutter(path: string): boolean {
  return path
    .split(/[/\\]/)
    .slice(0, -1)
    .some((folder) => isClutter(folder, true));
}

/** The files that are not skipped. Reading one that holds more than its size says fails. */
export function filesIn(root: FolderNode): FileNode[] {
  const nodes: TreeNode[] = [root];
  for (const node of nodes) if (node.kind === "folder") for (const child of childrenOf(node)) nodes.push(child);
  return nodes.filter((node) => node.kind === "file");
}

interface Branch {
  folders: Map<string, Branch>;
  leaves: TreeNode[];
}

/** Arranges entries as folders. One whose path leaves the archive is kept, as unsafe, in the folder where it began. */
export function archiveOf(entries: readonly ArchiveEntry[]): FolderNode {
  const root: Branch = { folders: new Map(), leaves: [] };
  for (const entry of entries) {
    const parts = entry.name
      .normalize()
      .split(/[/\\]/)
      .filter((part) => part !== "" && part !== ".");
    if (parts.length === 0) continue;
    const exit = /^([/\\]|[a-z]:[/\\])/i.test(entry.name) ? 0 : parts.indexOf("..");
    if (exit !== -1) {
      const name = exit === 0 ? entry.name : parts.slice(exit).join("/");
      branchAt(root, parts.slice(0, exit)).leaves.push({
        kind: "unsafe",
        name,
        what: "a path that leaves its folder",
      });
    } else if (entry.kind === "folder") {
      branchAt(root, parts);
    } else {
      branchAt(root, parts.slice(0, -1)).leaves.push({ ...entry, name: parts.at(-1) ?? "" });
    }
  }
  return folderOf("", root);
}

function branchAt(root: Branch, path: readonly string[]): Branch {
  return path.reduce((parent, name) => {
    const branch = parent.folders.get(name) ?? { folders: new Map(), leaves: [] };
    parent.folders.set(name, branch);
    return branch;
  }, root);
}

function folderOf(name: string, { folders, leaves }: Branch): FolderNode {
  const list = (): TreeNode[] => [...[...folders].map(([child, branch]) => folderOf(child, branch)), ...leaves];
  return { kind: "folder", name, list };
}

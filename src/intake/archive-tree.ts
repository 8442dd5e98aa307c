import type { FileNode, FolderNode, TreeNode, UnsafeNode } from "./tree.ts";

/** An archive's entry under its whole path. */
export type ArchiveEntry = FileNode | UnsafeNode | { kind: "folder"; name: string };

export interface Archive {
  root: FolderNode;
  /** What the entries say that they expand to. Reading one that holds more than it says fails. */
  expandedBytes: number;
}

interface Branch {
  folders: Map<string, Branch>;
  leaves: TreeNode[];
}

/** Arranges entries as folders. One whose path leaves the archive is kept, as unsafe, in the folder where it began. */
export function archiveOf(entries: readonly ArchiveEntry[]): Archive {
  const root: Branch = { folders: new Map(), leaves: [] };
  let expandedBytes = 0;
  for (const entry of entries) {
    if (entry.kind === "file") expandedBytes += entry.size;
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
  return { root: folderOf("", root), expandedBytes };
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

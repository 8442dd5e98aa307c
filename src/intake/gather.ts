import type { Archive } from "./archive-tree.ts";
import { LIMITS, megabytes } from "./limits.ts";
import type { Flag } from "./model.ts";
import { openTar } from "./tar.ts";
import { childrenOf, type FileNode, readAtMost, type TreeNode, troubleWith } from "./tree.ts";
import { openZip } from "./zip.ts";

/** A file, under its path through the student's folders and archives. */
export interface FoundFile {
  path: string;
  file: FileNode;
}

export interface Gathered {
  files: FoundFile[];
  flags: Flag[];
}

const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|tar\.bz2|tar\.xz|rar|7z)$/i;

/** A name without its archive extension, or undefined if it has none. */
export function archiveStem(name: string): string | undefined {
  return ARCHIVE.test(name) ? name.replace(ARCHIVE, "") : undefined;
}

async function openArchive(file: FileNode): Promise<Archive> {
  if (/\.(bz2|xz|rar|7z)$/i.test(file.name)) throw new Error("only zip, tar and tar.gz archives are opened");
  const bytes = await readAtMost(file, LIMITS.archiveBytes);
  return /\.zip$/i.test(file.name) ? openZip(bytes, LIMITS.entries) : openTar(bytes);
}

/** Every file of one attempt, looking inside folders and archives as far as the limits allow. */
export async function gather(nodes: readonly TreeNode[]): Promise<Gathered> {
  const files: FoundFile[] = [];
  const flags: Flag[] = [];
  let entries = 0;
  let expandedBytes = 0;

  async function inside(archive: FileNode, depth: number): Promise<TreeNode[]> {
    if (depth > LIMITS.archiveDepth) throw new Error(`archives are nested more than ${LIMITS.archiveDepth} deep`);
    const tooMuch = new Error(`it expands past the limit of ${megabytes(LIMITS.expandedBytes)}`);
    if (expandedBytes > LIMITS.expandedBytes) throw tooMuch;
    const opened = await openArchive(archive);
    expandedBytes += opened.expandedBytes;
    if (expandedBytes > LIMITS.expandedBytes) throw tooMuch;
    return childrenOf(opened.root);
  }

  async function visit(siblings: readonly TreeNode[], parents: readonly string[], archives: number): Promise<void> {
    for (const node of siblings) {
      if (++entries > LIMITS.entries) return;
      const parts = [...parents, node.name];
      const path = parts.join("/");
      try {
        if (node.kind === "unsafe")
          flags.push({ kind: "unsafe-entry", reason: `${path} is ${node.what}, and was not read` });
        else if (parents.length > LIMITS.folderDepth)
          throw new Error(`it is more than ${LIMITS.folderDepth} folders deep`);
        else if (node.kind === "folder") await visit(childrenOf(node), parts, archives);
        else if (archiveStem(node.name) === undefined) files.push({ path, file: node });
        else await visit(await inside(node, archives + 1), parts, archives + 1);
      } catch (error) {
        flags.push(unreadable(path, error));
      }
    }
  }

  await visit(nodes, [], 0);
  if (entries <= LIMITS.entries) return { files, flags };
  return {
    files: [],
    flags: [{ kind: "unreadable", reason: `there are more than ${LIMITS.entries} files and folders` }],
  };
}

export function unreadable(path: string, error: unknown): Flag {
  return { kind: "unreadable", reason: `${path} cannot be read: ${troubleWith(error)}` };
}

import { filesIn } from "./archive-tree.ts";
import { openArchive, startsAsArchive } from "./archives.ts";
import { LIMITS, megabytes } from "./limits.ts";
import type { Flag } from "./model.ts";
import { childrenOf, type FileNode, type TreeNode, troubleWith } from "./tree.ts";

/** A file, under its path through the student's folders and archives. */
export interface FoundFile {
  path: string;
  /** The path as it was handed in, which no other file of the attempt has. */
  label: string;
  /** Higher is newer. All are 0 where the download does not say. */
  upload: number;
  earlier?: boolean;
  file: FileNode;
}

export interface Gathered {
  files: FoundFile[];
  flags: (Flag & { upload: number })[];
}

const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|tbz2?|txz|tar\.bz2|tar\.xz|rar|7z)$/i;

/** A name without its archive extension, or undefined if it has none. */
export function archiveStem(name: string): string | undefined {
  return ARCHIVE.test(name) ? name.replace(ARCHIVE, "") : undefined;
}

/** Every file of one attempt, looking inside folders and archives as far as the limits allow. */
export async function gather(nodes: readonly TreeNode[], { byContent = false } = {}): Promise<Gathered> {
  const { files, flags }: Gathered = { files: [], flags: [] };
  const labels = new Map<string, number>();
  let entries = 0;
  let expandedBytes = 0;

  async function inside(archive: FileNode, depth: number): Promise<TreeNode[]> {
    if (depth > LIMITS.archiveDepth) throw new Error(`archives are nested more than ${LIMITS.archiveDepth} deep`);
    const tooMuch = new Error(`it expands past the limit of ${megabytes(LIMITS.expandedBytes)}`);
    if (expandedBytes > LIMITS.expandedBytes) throw tooMuch;
    const root = await openArchive(archive);
    for (const { size } of filesIn(root)) expandedBytes += size;
    if (expandedBytes > LIMITS.expandedBytes) throw tooMuch;
    return childrenOf(root);
  }

  /** An archive can hold two entries of one name. */
  function unique(label: string, upload: number): string {
    const count = (labels.get(`${upload} ${label}`) ?? 0) + 1;
    labels.set(`${upload} ${label}`, count);
    return count === 1 ? label : `${label} #${count}`;
  }

  async function visit(node: TreeNode, top: TreeNode, below: readonly string[], archives: number): Promise<void> {
    if (++entries > LIMITS.entries) return;
    const { number: upload = 0, label: topLabel = top.name, earlier } = top.upload ?? {};
    const [path, label] = [[top.name, ...below].join("/"), [topLabel, ...below].join("/")];
    const visitAll = async (children: readonly TreeNode[], depth: number): Promise<void> => {
      for (const child of children) await visit(child, top, [...below, child.name], depth);
    };
    try {
      if (node.kind === "unsafe")
        flags.push({ kind: "unsafe-entry", reason: `${label} is ${node.what}, and was not read`, upload });
      else if (below.length > LIMITS.folderDepth) throw new Error(`it is more than ${LIMITS.folderDepth} folders deep`);
      else if (node.kind === "folder") await visitAll(childrenOf(node), archives);
      else if (archiveStem(node.name) !== undefined || (byContent && (await startsAsArchive(node))))
        await visitAll(await inside(node, archives + 1), archives + 1);
      else
        files.push({
          path,
          label: top.upload && below.length === 0 ? label : unique(label, upload),
          upload,
          earlier,
          file: node,
        });
    } catch (error) {
      flags.push({ ...unreadable(label, error), upload });
    }
  }

  for (const node of nodes) {
    const before = files.length;
    await visit(node, node, [], 0);
    if (entries <= LIMITS.entries) continue;
    const reason = `there are too many files and folders: the limit is ${LIMITS.entries}`;
    const flag = { kind: "unreadable" as const, reason, upload: node.upload?.number ?? 0 };
    return node.upload?.earlier
      ? { files: files.slice(0, before), flags: [...flags, flag] }
      : { files: [], flags: [flag] };
  }
  return { files, flags };
}

export function unreadable(path: string, error: unknown): Flag {
  return { kind: "unreadable", reason: `${path} cannot be read: ${troubleWith(error)}` };
}

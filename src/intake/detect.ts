import type { Suite } from "../model/suite.ts";
import { listFolders, looksLikeWork } from "./folders.ts";
import { archiveStem, gather } from "./gather.ts";
import { isHandInFolder, listHandIns } from "./hand-ins/list.ts";
import { exercisesOfEntries, joinDownloads } from "./labs/by-exercise.ts";
import { LIMITS, MAX_DOWNLOAD_ENTRIES } from "./limits.ts";
import type { Listing } from "./listing.ts";
import { LEARNING_SYSTEMS } from "./lms/registry.ts";
import type { CohortOptions, Flag } from "./model.ts";
import { hasExtensionOf, isWantedName } from "./names.ts";
import { childrenOf, type FolderNode, readAtMost, type TreeNode } from "./tree.ts";
import { openZip } from "./zip.ts";

export interface DetectedDownload extends Listing {
  format: string;
  /** The name of the learning system that it came from. */
  system?: string;
}

const MAX_WRAPPERS = 4;

/** Works out a download's format from the names in it, and lists its students. */
export async function detect(
  suite: Suite,
  root: FolderNode,
  options: CohortOptions,
  wrappers = 0,
): Promise<DetectedDownload> {
  const nodes = childrenOf(root);
  // Anyone can put anything in a hand-in folder, so nothing else in one is taken for a student.
  if (isHandInFolder(root, nodes, options))
    return { format: "hand-ins", ...(await listHandIns(root, nodes, suite, options)) };
  const download = await listDownload(suite, nodes, root.name);
  if (download) return download;
  const work = nodes.filter((node) => looksLikeWork(suite, node));
  const byExercise = await listByExercise(suite, work);
  if (byExercise) return { ...byExercise, rest: [...nodes.filter((node) => !work.includes(node)), ...byExercise.rest] };
  const [only, another] = work;
  const inner = only && !another && wrappers < MAX_WRAPPERS ? await unwrap(suite, only, options, wrappers) : undefined;
  if (inner) return { ...inner, rest: [...nodes.filter((node) => node !== only), ...inner.rest] };
  const { students, rest } = listFolders(nodes, suite);
  if (!another || wrappers === MAX_WRAPPERS || !(await areClasses(suite, work)))
    return { format: "folders", students, rest };
  const reason = "this looks like a group of students, but was marked as one; mark each group by itself";
  const flags: Flag[] = [{ kind: "identity", reason, withholds: true }];
  return { format: "folders", students: students.map((student) => ({ ...student, flags })), rest };
}

/** One student's own folder for each exercise holds that exercise's file, and not a class. */
async function listByExercise(lab: Suite, nodes: readonly TreeNode[]): Promise<DetectedDownload | undefined> {
  const exercises = exercisesOfEntries(lab, nodes);
  if (!exercises) return undefined;
  const downloads: { name: string; listing: DetectedDownload }[] = [];
  for (const [index, node] of nodes.entries()) {
    const [exercise = lab, folder] = [exercises[index], await asFolder(node)];
    if (!folder) continue;
    if (childrenOf(folder).some(({ kind, name }) => kind === "file" && isWantedName(exercise, name))) return undefined;
    downloads.push({ name: archiveStem(node.name) ?? node.name, listing: await detect(exercise, folder, {}, 1) });
  }
  const { format, system } = downloads[0]?.listing ?? {};
  if (!format) return undefined;
  return { format, system, ...joinDownloads(downloads, system) };
}

/** Whether every entry holds a class of its own, as tutorial groups' folders do. Students' own subfolders share names. */
async function areClasses(suite: Suite, nodes: readonly TreeNode[]): Promise<boolean> {
  const seen = new Set<string>();
  for (const node of nodes) {
    const ids = (await unwrap(suite, node, {}, MAX_WRAPPERS - 1).catch(() => undefined))?.students.map(({ id }) => id);
    if (!ids || ids.some((id) => seen.has(id))) return false;
    for (const id of ids) seen.add(id);
  }
  return true;
}

/** The format that explains most entries, since a student can name a file to look like another's. */
async function listDownload(
  suite: Suite,
  nodes: readonly TreeNode[],
  folder: string,
): Promise<DetectedDownload | undefined> {
  let best: DetectedDownload | undefined;
  for (const { id: format, name: system, list } of LEARNING_SYSTEMS) {
    const listing = await list(nodes, suite, folder);
    if (listing.students.length > 0 && (!best || listing.rest.length < best.rest.length))
      best = { format, system, ...listing };
  }
  if (!best) return undefined;
  // Work that the tutor added by hand is marked too.
  const added = listFolders(
    best.rest.filter((node) => looksLikeWork(suite, node)),
    suite,
  ).students;
  if (added.length > best.students.length) return undefined;
  const flag: Flag = { kind: "identity", reason: `not named like the rest of this ${best.format} download` };
  return {
    format: best.format,
    system: best.system,
    students: [...best.students, ...added.map((student) => ({ ...student, flags: [flag] }))],
    rest: best.rest.filter((node) => !looksLikeWork(suite, node)),
  };
}

/** The class inside a lone folder or zip, unless that is the work of a class of one. */
async function unwrap(
  suite: Suite,
  node: TreeNode,
  options: CohortOptions,
  wrappers: number,
): Promise<DetectedDownload | undefined> {
  const folder = await asFolder(node).catch(() => undefined);
  if (!folder || childrenOf(folder).some(({ kind, name }) => kind === "file" && isWantedName(suite, name)))
    return undefined;
  const inside = childrenOf(folder).filter((child) => looksLikeWork(suite, child));
  if (exercisesOfEntries(suite, inside)) return listByExercise(suite, inside);
  const inner = await detect(suite, folder, options, wrappers + 1);
  if (inner.format !== "folders") return inner;
  let withWork = 0;
  for (const { attempts } of inner.students) {
    if (await holdsWork(suite, attempts[0]?.nodes)) withWork++;
    if (withWork === 2) return inner;
  }
  return undefined;
}

async function asFolder(node: TreeNode): Promise<FolderNode | undefined> {
  if (node.kind === "unsafe") return undefined;
  if (node.kind === "folder") return node.list().length > 0 ? node : undefined;
  if (archiveStem(node.name) === undefined) return undefined;
  return (await openZip(await readAtMost(node, LIMITS.archiveBytes), MAX_DOWNLOAD_ENTRIES)).root;
}

async function holdsWork(suite: Suite, nodes: (() => TreeNode[]) | undefined): Promise<boolean> {
  const { files, flags } = await gather([{ kind: "folder", name: "", list: nodes ?? ((): TreeNode[] => []) }]);
  const isSource = (path: string): boolean =>
    isWantedName(suite, path) || suite.files.some((wanted) => hasExtensionOf(wanted, path));
  return flags.length > 0 || files.some(({ path }) => isSource(path));
}

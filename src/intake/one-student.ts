// Loose files are each taken for a student. One student's own folder, given as if it were the class, would be marked as
// several students who each get nothing.
import type { Suite } from "../model/suite.ts";
import { looksLikeWork } from "./folders.ts";
import { isWantedName, stemOf } from "./names.ts";
import type { FileNode, TreeNode } from "./tree.ts";

const MAX_FILES = 20;
const MAX_BYTES = 2 ** 20;
/** A shorter name may as well be a variable's. */
const SHORTEST_NAME = 3;

/** Whether several are files that the suite names, or all but one are used by another, as `Helper.java` is by `Main.java`. */
export async function isOneStudentsWork(suite: Suite, nodes: readonly TreeNode[]): Promise<boolean> {
  const work = nodes.filter((node) => looksLikeWork(suite, node));
  const files = work.filter((node): node is FileNode => node.kind === "file" && node.size <= MAX_BYTES);
  if (files.length < 2 || files.length < work.length || files.length > MAX_FILES) return false;
  if (files.every(({ name }) => isWantedName(suite, name))) return true;
  const texts = await Promise.all(files.map((file) => file.read().then(String, () => "")));
  const used = texts.map((text) => new Set(text.match(/(?<=\b(?:new|import|from|extends) +)\w+|\w+(?=\.\w)/g)));
  const isUsed = ({ name }: FileNode, own: number): boolean =>
    stemOf(name).length >= SHORTEST_NAME && used.some((words, other) => other !== own && words.has(stemOf(name)));
  return files.filter(isUsed).length >= files.length - 1;
}

// A folder, an archive or a file for each student, named after them.
import { posix } from "node:path";
import type { Suite } from "../model/suite.ts";
import { groupsOf } from "../support/group.ts";
import { archiveStem } from "./gather.ts";
import type { ListedStudent, Listing } from "./listing.ts";
import { hasExtensionOf } from "./names.ts";
import { childrenOf, type TreeNode } from "./tree.ts";

const TUTORS_OWN = /^(\.|readme\b)|\.(csv|tsv|xlsx?|ods|ya?ml|json|md)$|\//i;

/** Whether an entry holds a student's work by the look of it, as a roster or a stray PDF does not. */
export function looksLikeWork(suite: Suite, node: TreeNode): boolean {
  if (node.kind === "folder") return true;
  if (node.kind === "unsafe") return !TUTORS_OWN.test(node.name);
  return archiveStem(node.name) !== undefined || suite.files.some((wanted) => hasExtensionOf(wanted, node.name));
}

function isContainer(node: TreeNode): boolean {
  return node.kind === "folder" || archiveStem(node.name) !== undefined;
}

/** "ann_main.c" is ann's main.c. */
function splitName(suite: Suite, name: string): { student: string; file: string } | undefined {
  const [file] = suite.files
    .map((wanted) => wanted.name)
    .filter((wanted) => name.slice(1).toLowerCase().endsWith(`_${wanted.toLowerCase()}`))
    .sort((a, b) => b.length - a.length);
  return file === undefined ? undefined : { student: name.slice(0, -file.length - 1), file };
}

function studentOf(suite: Suite, { kind, name }: TreeNode): string {
  if (kind === "folder") return name;
  return (
    archiveStem(name) ?? splitName(suite, name)?.student ?? posix.parse(name.replace(/(\.\w{1,4})\.txt$/i, "$1")).name
  );
}

/** A file that is named after its student stands for the suite's one file of that kind. */
function contents(suite: Suite, node: TreeNode): TreeNode[] {
  if (node.kind === "folder") return childrenOf(node);
  const [wanted, another] = suite.files.filter((each) => !each.optional && hasExtensionOf(each, node.name));
  const name = splitName(suite, node.name)?.file ?? (another ? undefined : wanted?.name);
  return node.kind === "file" && name ? [{ ...node, name }] : [node];
}

export function listFolders(nodes: readonly TreeNode[], suite: Suite): Listing {
  const work = nodes.filter((node) => looksLikeWork(suite, node));
  // Where students hand in single files, bob.pdf is a student who handed in the wrong one.
  const singleFiles = work.some((node) => node.kind === "file");
  const isStudents = (node: TreeNode): boolean =>
    looksLikeWork(suite, node) || (singleFiles && !TUTORS_OWN.test(node.name));
  // Files of one student are one submission, but ann.c and ann_main.c may be two people's.
  const groups = groupsOf(nodes.filter(isStudents), (node) =>
    isContainer(node) ? `/${node.name}` : `${studentOf(suite, node)}${splitName(suite, node.name) ? "/" : ""}`,
  );
  const students = groups.map((group): ListedStudent => {
    const source = group.map(({ name }) => name).join(", ");
    const attempt = {
      source,
      nodes: (): TreeNode[] => group.flatMap((node) => contents(suite, node)),
    };
    return { id: studentOf(suite, group[0]), name: "", identifiers: [], flags: [], attempts: [attempt] };
  });
  return { students, rest: nodes.filter((node) => !isStudents(node)) };
}

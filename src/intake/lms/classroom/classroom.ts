// "lab-1-submissions/lab-1-octocat/main.c", as `gh classroom clone student-repos` leaves it: the assignment's slug, then
// a GitHub username or a team's name. A commit's time is whatever its author says, so there are no hand-in times.
import type { Suite } from "../../../model/suite.ts";
import { attempt } from "../../../support/attempt.ts";
import { type ListedStudent, type Listing, recognise } from "../../listing.ts";
import { childrenOf, type FolderNode, type TreeNode } from "../../tree.ts";
import type { LearningSystem } from "../learning-system.ts";

/** With its hyphen. In a folder of another name, it is what the names of two or more clones share. */
function slugOf(folders: readonly FolderNode[], parent: string): string {
  const named = /^(.+-)submissions$/.exec(parent)?.[1];
  if (named && folders.some(({ name }) => name.startsWith(named))) return named;
  let shared = folders.length > 1 ? (folders[0]?.name ?? "") : "";
  for (const { name } of folders) while (!name.startsWith(shared)) shared = shared.slice(0, -1);
  const slug = shared.slice(0, shared.lastIndexOf("-") + 1);
  return slug && folders.every(isClone) ? slug : "";
}

function isClone(folder: FolderNode): boolean {
  return attempt(() => folder.list().some(({ name }) => name === ".git")) ?? false;
}

function listClones(nodes: readonly TreeNode[], _: Suite, parent: string): Listing {
  const folders = nodes.filter((node) => node.kind === "folder");
  const slug = slugOf(folders, parent);
  const { known, rest } = recognise(nodes, (node): ListedStudent | undefined => {
    if (!slug || node.kind !== "folder" || !node.name.startsWith(slug)) return undefined;
    const attempts = [{ source: node.name, nodes: (): TreeNode[] => childrenOf(node) }];
    return { id: node.name.slice(slug.length), name: "", identifiers: [node.name], flags: [], attempts };
  });
  return { students: known, rest };
}

export const classroom: LearningSystem = { id: "classroom", name: "GitHub Classroom", list: listClones };

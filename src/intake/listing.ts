import type { Attempt, Student } from "./model.ts";
import { timeOrder } from "./times.ts";
import { childrenOf, type TreeNode } from "./tree.ts";

/** An attempt before its files have been looked at. */
export interface ListedAttempt extends Omit<Attempt, "load" | "after"> {
  /** Under the names that the student gave them. The one to prefer comes first. */
  nodes(): TreeNode[];
}

/** A student as the download has them: `id` may be unsafe, or another student's too. */
export interface ListedStudent extends Omit<Student, "attempts"> {
  attempts: ListedAttempt[];
}

export interface Listing {
  students: ListedStudent[];
  /** Entries that the format has no place for. */
  rest: TreeNode[];
  notices?: string[];
  remember?: () => Promise<void>;
}

/** Students hand in only the file that they changed, or the report that they forgot. */
export function cumulative(inAnyOrder: readonly ListedAttempt[]): ListedAttempt[] {
  const attempts = inAnyOrder.toSorted((a, b) => timeOrder(a.time) - timeOrder(b.time));
  return attempts.map((attempt, last) => ({
    ...attempt,
    addsToEarlier: true,
    nodes: (): TreeNode[] =>
      attempts
        .slice(0, last + 1)
        .flatMap(({ nodes }, number) =>
          nodes().map((node) => {
            const earlier = number < last;
            const label = earlier ? `attempt ${number + 1}/${node.name}` : node.name;
            return { ...node, upload: { number, label, earlier } };
          }),
        )
        .sort((a, b) => b.upload.number - a.upload.number),
  }));
}

/** Without what `cumulative` brought from earlier attempts. */
export function sentAlone(attempt: ListedAttempt): ListedAttempt {
  return { ...attempt, nodes: (): TreeNode[] => attempt.nodes().filter(({ upload }) => !upload?.earlier) };
}

/** Splits entries into what `parse` made of those it knows, and the rest. */
export function recognise<Parsed>(
  nodes: readonly TreeNode[],
  parse: (node: TreeNode) => Parsed | undefined,
): { known: Parsed[]; rest: TreeNode[] } {
  const known: Parsed[] = [];
  const rest: TreeNode[] = [];
  for (const node of nodes) {
    const parsed = parse(node);
    if (parsed === undefined) rest.push(node);
    else known.push(parsed);
  }
  return { known, rest };
}

/** An upload is a folder of files, or a file whose entry's name ends with its own. */
export function uploadedNodes({ node, fileName }: { node: TreeNode; fileName: string | undefined }): TreeNode[] {
  if (fileName) return [{ ...node, name: fileName }];
  return node.kind === "folder" ? childrenOf(node) : [node];
}

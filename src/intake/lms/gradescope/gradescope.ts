// "submission_77/main.c", with submission_metadata.yml to say whose it is and when it came.
import { groupsOf } from "../../../support/group.ts";
import type { ListedAttempt, ListedStudent, Listing } from "../../listing.ts";
import type { Flag } from "../../model.ts";
import { parseTimestamp, timeOrder } from "../../times.ts";
import { childrenOf, type TreeNode } from "../../tree.ts";
import type { LearningSystem } from "../learning-system.ts";
import type { Metadata } from "./metadata.ts";

const METADATA = "submission_metadata.yml";

function submittersOf(source: string, entry: Metadata[string], node: TreeNode | undefined): ListedStudent[] {
  const attempt: ListedAttempt = {
    source,
    time: parseTimestamp(entry[":created_at"]),
    nodes: (): TreeNode[] => (node?.kind === "folder" ? childrenOf(node) : node ? [node] : []),
  };
  const people = entry[":submitters"].map(({ ":name": name, ":sid": sid, ":email": email }) => ({
    id: sid || email || source,
    name,
    identifiers: [email],
  }));
  if (people.length === 0) {
    const flags: Flag[] = [{ kind: "identity", reason: `${METADATA} does not say whose this is` }];
    return [{ id: source, name: "", identifiers: [], flags, attempts: [attempt] }];
  }
  const group: Flag = { kind: "group", reason: `handed in together by ${people.map(({ id }) => id).join(", ")}` };
  const together = people.length > 1 ? { team: source, flags: [group] } : { flags: [] };
  return people.map((person) => ({ ...person, ...together, attempts: [attempt] }));
}

async function listGradescope(nodes: readonly TreeNode[]): Promise<Listing> {
  const file = nodes.find(({ name }) => name === METADATA);
  if (file?.kind !== "file") return { students: [], rest: [...nodes] };
  const metadata = await (await import("./metadata.ts")).readMetadata(file);
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const all = Object.entries(metadata).flatMap(([source, entry]) => submittersOf(source, entry, byName.get(source)));
  const students = groupsOf(all, ({ id, name, identifiers }) => JSON.stringify([id, name, identifiers])).map(
    (same) => ({
      ...same[0],
      team: same.toSorted((a, b) => timeOrder(a.attempts[0]?.time) - timeOrder(b.attempts[0]?.time)).at(-1)?.team,
      flags: same.flatMap(({ flags }) => flags),
      attempts: same.flatMap(({ attempts }) => attempts),
    }),
  );
  return { students, rest: nodes.filter((node) => node !== file && !Object.hasOwn(metadata, node.name)) };
}

export const gradescope: LearningSystem = { id: "gradescope", name: "Gradescope", list: listGradescope };

// "Ann Lee_123_assignsubmission_file/main.c", or flat, "Ann Lee_123_assignsubmission_file_main.c".
// From Moodle 4.1 a team has "Team Red_12_…", with the group's id, and those in no group have "Default group_…".
import { groupsOf } from "../../../support/group.ts";
import { type ListedStudent, type Listing, recognise, uploadedNodes } from "../../listing.ts";
import type { Person } from "../../sheets/match.ts";
import type { TreeNode } from "../../tree.ts";

// The first match counts, because the student chose whatever follows it.
const ENTRY = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;

interface Upload {
  node: TreeNode;
  name: string;
  participant: string | undefined;
  fileName: string | undefined;
}

function parse(node: TreeNode): Upload | undefined {
  const [, name, participant, fileName] = ENTRY.exec(node.name) ?? [];
  return name === undefined ? undefined : { node, name, participant, fileName };
}

export function listMoodle(nodes: readonly TreeNode[]): Listing {
  const { known, rest } = recognise(nodes, parse);
  const students = groupsOf(known, ({ name, participant }) => `${participant} ${name}`).map(
    (uploads): ListedStudent => {
      const [{ node, name, participant }] = uploads;
      return {
        id: participant ?? name,
        name: name === "Participant" ? "" : name,
        identifiers: participant ? [`Participant ${participant}`] : [],
        idIfTeam: "team",
        flags: [],
        attempts: [{ source: node.name, nodes: (): TreeNode[] => uploads.flatMap(uploadedNodes) }],
      };
    },
  );
  return { students, rest };
}

/** A participant's number is new for each assignment. Those who handed in nothing have it too, from the worksheet. */
export function lastingIds(students: readonly Person[]): ((student: Person) => string[]) | undefined {
  if (!students.some(({ id, identifiers }) => identifiers.includes(`Participant ${id}`))) return undefined;
  return ({ id, identifiers }: Person): string[] => {
    const number = /^\d+$/.test(id) ? [id, `Participant ${id}`] : [];
    return [id, ...identifiers].filter((it) => !number.includes(it));
  };
}

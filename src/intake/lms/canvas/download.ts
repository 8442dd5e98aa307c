// "leeann_LATE_42_9002_main-1.c": name, lateness, user id, attachment id, file. "anon_aB3xZ" hides a name and an id.
import { languageOfFile, languageOfSource } from "../../../languages/find.ts";
import type { Suite } from "../../../model/suite.ts";
import { groupsOf } from "../../../support/group.ts";
import { type ListedStudent, type Listing, recognise } from "../../listing.ts";
import { isWantedName, withoutCopyMark } from "../../names.ts";
import type { TreeNode } from "../../tree.ts";
import { withGroupNames } from "./group-names.ts";

const UPLOAD = String.raw`_(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<alsoLate>LATE_)?(?<id>[A-Za-z0-9]+)${UPLOAD}`, "s");
const NAMED = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_|late_)?(?<id>\d+)${UPLOAD}`, "s");

interface Upload {
  node: TreeNode;
  /** Absent when marking is anonymous. */
  name: string | undefined;
  id: string;
  late: boolean;
  attachment: number;
  fileName: string;
}

function parse(node: TreeNode): Upload | undefined {
  const match = node.kind === "folder" ? null : (ANONYMOUS.exec(node.name) ?? NAMED.exec(node.name));
  const { name, id, late, alsoLate, attachment = "0", file, page = "" } = match?.groups ?? {};
  if (id === undefined) return undefined;
  return { node, name, id, late: Boolean(late ?? alsoLate), attachment: Number(attachment), fileName: file ?? page };
}

/** Canvas numbers a file that the student has uploaded before, and from the ninth upload adds a UUID instead. */
const UUID = /-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\.[^.]*$|$)/;

function wantedNameOf(suite: Suite, name: string): string | undefined {
  if (isWantedName(suite, name)) return name;
  const stripped = name.replace(/-\d+(\.[^.]*)?$/, "$1");
  return stripped === name ? undefined : wantedNameOf(suite, stripped);
}

/** A helper file is found by its name too. A header may really be called part-1.h, but a module or a class cannot. */
function namesOf(suite: Suite, uploaded: string): string[] {
  const name = isWantedName(suite, uploaded)
    ? uploaded
    : uploaded.replace(UUID, "").replace(/ ?\(\d+\)(?=(-\d+)*\.[^.]*$)/, "");
  const [wanted, stripped] = [wantedNameOf(suite, name), withoutCopyMark(name.replace(/(-\d+)+(?=\.[^.]*$)/, ""))];
  const language = languageOfFile(name);
  if (!wanted && isWantedName(suite, stripped)) return [stripped];
  if (wanted || !language?.helpers || stripped === name) return [wanted ?? name];
  if (!language.headers) return [stripped];
  return languageOfSource(name) ? [name] : [name, stripped];
}

export function listCanvas(nodes: readonly TreeNode[], suite: Suite): Listing {
  const { known, rest } = recognise(nodes, parse);
  // Other files have two numbers in their names by chance.
  if (known.length <= rest.filter((node) => node.kind === "folder").length) return { students: [], rest: [...nodes] };
  // Unless someone is late, the assignment may have no due time in Canvas, and silence proves nothing.
  const judgesLateness = known.some(({ late }) => late);
  const students = groupsOf(withGroupNames(suite, known), ({ name, id }) => `${id} ${name}`).map(
    (uploads): ListedStudent => {
      const [{ node, name, id }] = uploads.sort((a, b) => b.attachment - a.attachment);
      const files = uploads.flatMap(({ node, fileName, attachment }) => {
        const isShared = uploads.some((other) => other.node !== node && other.fileName === fileName);
        const upload = { number: attachment, label: isShared ? `${attachment}_${fileName}` : fileName };
        return namesOf(suite, fileName).map((name) => ({ ...node, name, upload }));
      });
      const markedLate = judgesLateness ? uploads.some(({ late }) => late) : undefined;
      return {
        id,
        name: name ?? "",
        identifiers: name === undefined ? [`anon_${id}`] : [],
        idIfTeam: "member",
        flags: [],
        attempts: [{ source: node.name, markedLate, nodes: (): TreeNode[] => files }],
      };
    },
  );
  return { students, rest };
}

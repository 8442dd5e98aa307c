// "Lab 1_alee_attempt_2026-03-01-14-05-09_main.c", beside a receipt, "Lab 1_alee_attempt_2026-03-01-14-05-09.txt".
import { decodeText } from "../../../support/encoding.ts";
import { groupsOf } from "../../../support/group.ts";
import { cumulative, type ListedAttempt, type ListedStudent, type Listing, recognise } from "../../listing.ts";
import { parseTimestamp } from "../../times.ts";
import { readAtMost, type TreeNode } from "../../tree.ts";
import type { LearningSystem } from "../learning-system.ts";

const ENTRY = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/s;
const MAX_RECEIPT_BYTES = 2 ** 20;
const MAX_ALIKE_USERNAMES = 3;

interface Upload {
  node: TreeNode;
  /** The assignment's title and the username. Either may contain underscores. */
  stem: string;
  clock: string;
  /** Absent for the receipt. */
  fileName: string | undefined;
}

function parse(node: TreeNode): Upload | undefined {
  const [, stem, date, time = "", fileName] = ENTRY.exec(node.name) ?? [];
  return stem === undefined ? undefined : { node, stem, clock: `${date}T${time.replaceAll("-", ":")}`, fileName };
}

/**
 * How much of every stem is the assignment's title: all that they share, up to an underscore. A few students may also
 * share the start of a username, which is in lower case: "Lab 1_ann_lee" and "Lab 1_ann_wu".
 */
function titleLength([first = "", ...others]: readonly string[]): number {
  let shared = first;
  for (const stem of others) while (!stem.startsWith(shared)) shared = shared.slice(0, -1);
  const title = shared.slice(0, shared.lastIndexOf("_") + 1);
  if (new Set([first, ...others]).size > MAX_ALIKE_USERNAMES || !/[\p{Lu} ]/u.test(title)) return title.length;
  return title.replace(/(?<=_)(?:\p{Ll}+_)+$/u, "").length;
}

/** The files' names say enough for marking, so a receipt that cannot be read is no loss. */
async function readReceipt(uploads: readonly Upload[]): Promise<string> {
  const node = uploads.find(({ fileName }) => fileName === undefined)?.node;
  return node?.kind === "file" ? readAtMost(node, MAX_RECEIPT_BYTES).then(decodeText, () => "") : "";
}

function attemptOf(uploads: readonly [Upload, ...Upload[]], receipt: string): ListedAttempt {
  // Blackboard rewrites unusual characters in a file's name, and the receipt has both forms.
  const pairs = receipt.matchAll(/^[ \t]*Original filename: (.+)\n[ \t]*Filename: (.+)$/gm);
  const originals = new Map([...pairs].map(([, original, stored]) => [stored?.trim(), original?.trim()]));
  const files = uploads.flatMap(({ node, fileName }) =>
    fileName ? [{ ...node, name: originals.get(node.name) ?? fileName }] : [],
  );
  const [{ node, clock }] = uploads;
  return { source: node.name, time: parseTimestamp(clock), nodes: (): TreeNode[] => files };
}

async function listBlackboard(nodes: readonly TreeNode[]): Promise<Listing> {
  const { known, rest } = recognise(nodes, parse);
  const title = titleLength(known.map(({ stem }) => stem));
  const students: ListedStudent[] = [];
  for (const own of groupsOf(known, ({ stem }) => stem)) {
    const [{ stem }] = own;
    const student: ListedStudent = { id: stem.slice(title), name: "", identifiers: [], flags: [], attempts: [] };
    for (const uploads of groupsOf(own, ({ clock }) => clock)) {
      const receipt = await readReceipt(uploads);
      const [, name, username] = /^Name: (.{0,200}?)(?: \(([^()\n]+)\))? ?$/m.exec(receipt) ?? [];
      if (name) student.name = name;
      if (username && stem.endsWith(`_${username}`)) student.id = username;
      student.attempts.push(attemptOf(uploads, receipt));
    }
    students.push({ ...student, attempts: cumulative(student.attempts) });
  }
  return { students, rest };
}

export const blackboard: LearningSystem = { id: "blackboard", name: "Blackboard", list: listBlackboard };

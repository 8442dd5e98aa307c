// The folder that `submit` writes. Students own their hand-ins and can write anything in them, so who and when are
// checked against the file system, and against what was seen before. docs/hand-ins.md gives the rules.

import type { Suite } from "../../model/suite.ts";
import { attempt } from "../../support/attempt.ts";
import { groupsOf } from "../../support/group.ts";
import { loginOf, namelessLogin } from "../../support/login.ts";
import { cumulative, type ListedStudent, type Listing, recognise } from "../listing.ts";
import type { CohortOptions, Flag } from "../model.ts";
import { HAND_IN_NAME, RECEIPT_FILE } from "../receipt.ts";
import type { FolderNode, TreeNode } from "../tree.ts";
import { withDates } from "./dating.ts";
import { doubtOf, flagsOf, housekeepingNotice } from "./doubts.ts";
import { type InspectedHandIn, inspect } from "./inspect.ts";
import { type Attribution, attribute, type Claim } from "./owners.ts";
import { recall, type Sight } from "./recall.ts";
import { NOTHING_SEEN, type Seen } from "./seen.ts";
import { keptFiles, readSeen, remember, type WithFiles } from "./store.ts";

const STICKY = 0o1000;

type Owned = InspectedHandIn & Claim & Attribution;

function hasReceipt(folder: FolderNode, ifUnreadable: boolean): boolean {
  return attempt(() => folder.list().some(({ name }) => name === RECEIPT_FILE)) ?? ifUnreadable;
}

export function isHandInFolder(root: FolderNode, nodes: readonly TreeNode[], { out }: CohortOptions): boolean {
  const named = nodes.filter((node): node is FolderNode => node.kind === "folder" && HAND_IN_NAME.test(node.name));
  const sticky = ((root.inode?.mode ?? 0) & STICKY) !== 0;
  if (named.some((node) => hasReceipt(node, sticky))) return true;
  const mayBeEmptied = out !== undefined && root.inode !== undefined && named.length === nodes.length;
  return mayBeEmptied && readSeen(out).handIns.some(({ seenIn }) => seenIn === root.inode?.number);
}

export async function listHandIns(
  root: FolderNode,
  nodes: readonly TreeNode[],
  suite: Suite,
  { out, trustReceipts = false }: CohortOptions,
): Promise<Listing> {
  const { known, rest } = recognise(nodes, (node) => {
    if (node.kind !== "folder") return undefined;
    // Where the folder is not sticky, a classmate can rename a hand-in.
    const namedFor = HAND_IN_NAME.exec(node.name)?.[1] ?? (hasReceipt(node, false) ? node.name : undefined);
    return namedFor ? { node, namedFor } : undefined;
  });
  const staff = new Set([0, process.getuid?.() ?? 0, root.inode?.owner ?? 0]);
  const all: InspectedHandIn[] = [];
  for (const { node, namedFor } of known) all.push(await inspect(node, namedFor, staff));
  const forThisSuite = ({ receipt }: InspectedHandIn): boolean => !receipt || receipt.suite === suite.name;
  const seenIn = root.inode?.number;
  // One honest receipt shows that this is the original, whatever the others say.
  const original = all.some(({ receipt }) => receipt && receipt.folder === seenIn);
  const owned = attribute(await claimsOf(all.filter(forThisSuite), staff), original);

  const before = out === undefined ? NOTHING_SEEN : seenHere(readSeen(out), suite, seenIn, owned);
  const sights = recall(sightsOf(owned, seenIn, original), before, new Set(owned.map(({ folder }) => folder.name))).map(
    (each) => ({
      ...each,
      trusted: each.trusted || trustReceipts,
      files: each.files ?? (out === undefined ? [] : keptFiles(out, each)),
    }),
  );
  const remembered = new Set(before.handIns.map(({ name }) => name));
  const leftOut = owned.filter(({ receipt, folder }) => !receipt && !remembered.has(folder.name));
  const linked = all.some(({ files }) => files.some(({ inode }) => (inode?.links ?? 1) > 1));
  const unread = owned.filter(({ whole }) => !whole).map(({ folder }) => folder.name);
  const students = groupsOf([...sights, ...leftOut], ({ student }) => student).map(studentOf);
  return {
    // A lab is handed in an exercise at a time.
    students: suite.exercises ? students.map((each) => ({ ...each, attempts: cumulative(each.attempts) })) : students,
    rest: [...rest, ...all.filter((handIn) => !forThisSuite(handIn)).map(({ folder }) => folder)],
    notices: housekeepingNotice(sights, { archive: !root.inode, original, linked }),
    remember: async (): Promise<void> => {
      if (out !== undefined)
        await remember(
          out,
          sights.filter(({ whole }) => whole),
          unread,
        );
    },
  };
}

async function claimsOf(
  handIns: readonly InspectedHandIn[],
  staff: ReadonlySet<number>,
): Promise<(InspectedHandIn & Claim)[]> {
  const owners = new Map<number | undefined, Claim["owner"]>();
  for (const { uid } of handIns) {
    if (uid === undefined || owners.has(uid)) continue;
    const login = await loginOf(uid);
    owners.set(uid, { login, hasAccount: login !== namelessLogin(uid), isStaff: staff.has(uid) });
  }
  // An archive shows only that its hand-ins exist now.
  const now = Date.now();
  return handIns.map((handIn) => {
    const { receipt, namedFor, uid, stamps } = handIn;
    const changedMs = stamps?.changedMs ?? now;
    const handedInMs = receipt ? Date.parse(receipt.time) : changedMs;
    return { ...handIn, claimed: receipt?.student ?? namedFor, owner: owners.get(uid), handedInMs, changedMs };
  });
}

function sightsOf(owned: readonly Owned[], seenIn: string | undefined, original: boolean): Sight[] {
  const receipted = owned.flatMap(({ receipt, stamps, ...each }) => {
    if (!receipt) return [];
    return [{ ...each, receipt, stamps: stamps ?? { changedMs: each.changedMs, modifiedMs: 0, createdMs: 0 } }];
  });
  return withDates(receipted, original).map((each) => ({ ...each, name: each.folder.name, seenIn, trusted: false }));
}

/** What was seen of this folder or a copy of it, and not of another class that was marked into the same place. */
function seenHere(seen: Seen, suite: Suite, seenIn: string | undefined, now: readonly InspectedHandIn[]): Seen {
  const folders = new Set([seenIn, ...now.map(({ receipt }) => receipt?.folder)].filter(Boolean));
  const handIns = seen.handIns.filter(
    (each) => each.receipt.suite === suite.name && (folders.has(each.receipt.folder) || folders.has(each.seenIn)),
  );
  return { ...seen, handIns };
}

function numberOf(name: string): number {
  return Number(HAND_IN_NAME.exec(name)?.[2] ?? 0);
}

function studentOf(own: [(Sight & WithFiles) | Owned, ...((Sight & WithFiles) | Owned)[]]): ListedStudent {
  const sights = own.filter((each) => "trusted" in each);
  const last = Math.max(0, ...sights.map(({ name }) => numberOf(name)));
  const flags = own.flatMap((each): Flag[] => {
    if ("trusted" in each) return [...each.flags, ...flagsOf(each)];
    // An earlier hand-in's mark would be the mark for the wrong work.
    const withholds = each.unread && numberOf(each.folder.name) > last;
    return each.flags.map((flag) => (withholds ? { ...flag, withholds } : flag));
  });
  return {
    id: own[0].student,
    name: "",
    identifiers: [],
    flags: groupsOf(flags, ({ reason }) => reason).map(([flag]) => flag),
    attempts: sights.map((each) => ({
      source: each.name,
      time: { kind: "instant", epochMs: each.earliestMs },
      doubt: doubtOf(each),
      nodes: (): TreeNode[] => each.files,
    })),
  };
}

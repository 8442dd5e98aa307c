// The hand-ins that count: those in the folder now, read together with those that were seen there before.
import { groupsOf } from "../../support/group.ts";
import type { Flag } from "../model.ts";
import type { FileNode } from "../tree.ts";
import { WRITING_MS } from "./dating.ts";
import { combined, keyOf, type Seen, type SeenHandIn } from "./seen.ts";

export interface Sight extends SeenHandIn {
  whole: boolean;
  /** Absent where only the copy in the marks folder is left. */
  files?: FileNode[];
  flags: Flag[];
}

/** `names` are those of every hand-in that is in the folder now, with a receipt or without. */
export function recall(now: readonly Sight[], before: Seen, names: ReadonlySet<string>): Sight[] {
  const present = new Map(now.map((each) => [keyOf(each), each]));
  const remembered = before.handIns.map((first): Sight => {
    const later = present.get(keyOf(first));
    const changed = (what: string): Flag[] => [
      { kind: "changed", reason: `${first.name} ${what} since it was first seen, and counts as it was then` },
    ];
    if (!later?.whole) {
      return { ...first, whole: true, flags: changed(names.has(first.name) ? "has been edited" : "has been removed") };
    }
    const isTouched = first.earliestMs === first.latestMs && later.latestMs > first.latestMs;
    const isTaken = !first.ownerInDoubt && (later.ownerInDoubt || later.student !== first.student);
    const flags = isTouched || isTaken ? changed("has had its times or owner changed") : [];
    return { ...later, ...combined(first, later), flags: [...later.flags, ...flags] };
  });

  const keys = new Set(before.handIns.map(keyOf));
  const byName = new Map(groupsOf(before.handIns, ({ name }) => name).map((same) => [same[0].name, same]));
  const unread = new Set(before.unread);
  const lookedMs = before.handIns.reduce((last, { notBeforeMs }) => Math.max(last, notBeforeMs), 0);
  // `submit` uses the name of a deleted hand-in again, but with a later time.
  const isEdit = ({ name, earliestMs }: Sight): boolean =>
    byName.get(name)?.some(({ latestMs }) => earliestMs <= latestMs) ?? false;
  const wasAbsent = ({ name, earliestMs, latestMs }: Sight): boolean =>
    earliestMs < latestMs && earliestMs < lookedMs - WRITING_MS && !unread.has(name);
  const fresh = now
    .filter((each) => !keys.has(keyOf(each)) && !isEdit(each))
    .map((each) => ({ ...each, changedAlone: each.changedAlone || wasAbsent(each) }));
  return [...remembered, ...fresh];
}

// What is still in doubt about hand-ins, and how a tutor is told.

import { plural } from "../../support/text.ts";
import type { Doubt, Flag } from "../model.ts";
import { HAND_IN_NAME } from "../receipt.ts";
import type { SeenHandIn } from "./seen.ts";

export function doubtOf({ earliestMs, latestMs, changedAlone, ownerInDoubt, trusted }: SeenHandIn): Doubt | undefined {
  const time = earliestMs < latestMs && (changedAlone || !trusted);
  const owner = ownerInDoubt && !trusted;
  return time || owner ? { latestMs: time ? latestMs : undefined, changedAlone, owner } : undefined;
}

export function flagsOf(handIn: SeenHandIn): Flag[] {
  const { name, receipt, student, earliestMs, latestMs, changedAlone, ownerInDoubt, trusted } = handIn;
  const flags: Flag[] = [];
  const posedAs = [HAND_IN_NAME.exec(name)?.[1], receipt.student].find((claimed) => claimed && claimed !== student);
  if (posedAs) flags.push({ kind: "identity", reason: `${name} claims to be ${posedAs}'s, but is ${student}'s` });
  if (changedAlone) {
    const changed = new Date(latestMs).toISOString();
    const reason = `${name} is dated ${receipt.time}, but was changed apart from the rest of the class, by ${changed}`;
    flags.push({ kind: "backdated", reason });
  }
  const lost = [earliestMs < latestMs && !changedAlone && "time", ownerInDoubt && "owner"].filter(Boolean);
  if (lost.length > 0) {
    const outcome = trusted ? ", which a tutor has accepted" : "";
    flags.push({ kind: "unverified", reason: `only the receipt gives the ${lost.join(" and ")}${outcome}` });
  }
  return flags;
}

export interface Signs {
  archive: boolean;
  /** It is the folder that was handed in to. */
  original: boolean;
  /** Some of its files have other hard links. */
  linked: boolean;
}

/** Names the likely cause of the doubts that housekeeping has left. */
export function housekeepingNotice(handIns: readonly SeenHandIn[], signs: Signs): string[] {
  const doubtful = handIns.filter((each) => doubtOf(each) && (!each.changedAlone || doubtOf(each)?.owner));
  const [first] = doubtful;
  if (!first) return [];
  const when = new Date(first.latestMs).toISOString();
  const ownersLost = doubtful.some(({ ownerInDoubt }) => ownerInDoubt);
  const causes: [applies: boolean, cause: string][] = [
    [signs.archive, "a zip keeps neither change times nor owners"],
    [
      !signs.original,
      `the folder seems to have been copied, restored or moved to another disk (cp, rsync, tar, mv) at ${when}`,
    ],
    [ownersLost, `their owners have changed, probably by chown -R or a restore at ${when}`],
    [signs.linked, `their files have other hard links, probably from cp -al or a snapshot at ${when}`],
    [true, `they were changed together at ${when}, probably by chmod -R, chown -R, touch, cp -al or a restore`],
  ];
  const cause = causes.find(([applies]) => applies)?.[1];
  return [`${plural(doubtful.length, "hand-in")} cannot be checked against the receipts: ${cause}.`];
}

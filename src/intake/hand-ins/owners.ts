// Whose each hand-in is. Its owner decides, unless housekeeping may have replaced the owner: then it goes, in doubt, to
// the student whom it names. No student can give a file away, so a false name never outweighs a true owner.
import { groupsOf } from "../../support/group.ts";

export interface Claim {
  /** The login on the receipt, or else in the folder's name. */
  claimed: string;
  namedFor: string;
  /** Absent in an archive. */
  owner?: { login: string; hasAccount: boolean; isStaff: boolean };
  handedInMs: number;
  changedMs: number;
}

export interface Attribution {
  student: string;
  /** Only the hand-in's own word says so. */
  ownerInDoubt: boolean;
}

/** `original` is false for a copy, whose user ids may be another machine's. */
export function attribute<Each extends Claim>(claims: readonly Each[], original: boolean): (Each & Attribution)[] {
  const holdings = groupsOf(claims, ({ owner }) => owner?.login ?? "").map((held) => ({
    held,
    names: new Set(held.map(({ claimed }) => claimed)),
    firstMs: held.reduce((first, { handedInMs }) => Math.min(first, handedInMs), Number.POSITIVE_INFINITY),
  }));
  const loneHolders = holdings.filter(({ held, names }) => names.size === 1 && !held[0].owner?.isStaff);

  return holdings.flatMap(({ held, names }) => {
    const isPosing = ({ owner, claimed, changedMs }: Claim): boolean => {
      if (!owner || owner.isStaff) return false;
      // A chown of the class would have taken the hand-ins that were there already.
      if (names.size > 1) return holdings.some((other) => other.held !== held && other.firstMs < changedMs);
      const rivals = loneHolders.filter((other) => other.names.has(claimed));
      return rivals.length > 1 || (original && owner.hasAccount && holdings.length > 1);
    };
    return held.map((claim) => {
      const { owner, claimed, namedFor } = claim;
      const isOwners =
        owner && (owner.login === claimed || (owner.login === namedFor && !owner.isStaff) || isPosing(claim));
      return { ...claim, student: isOwners ? owner.login : claimed, ownerInDoubt: !isOwners };
    });
  });
}

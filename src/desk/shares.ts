import { hashOf } from "../support/hash.ts";

export interface SharePlace {
  alias: string;
  share: string;
}

/**
 * Each tutor gets an even run of the work, in a shuffled order. So shares are alike, and their means can be compared;
 * a team stays together; and a student who joins late moves at most one other out of each share.
 */
export function dealShares(
  assignment: string,
  students: readonly { id: string; team?: string; hasWork: boolean }[],
  tutors: readonly string[],
): Map<string, SharePlace> {
  const lotOf = ({ id, team }: (typeof students)[number]): string => hashOf(assignment, team ?? id);
  const lots = [...new Set(students.filter(({ hasWork }) => hasWork).map(lotOf))].sort();
  const ranks = new Map(lots.map((lot, rank) => [lot, rank]));
  const [sorted, taken] = [tutors.toSorted(), new Set<string>()];
  return new Map(
    students.map((student) => {
      const letters = BigInt(`0x${hashOf(assignment, student.id)}`)
        .toString(36)
        .toUpperCase();
      let alias = letters.slice(-5);
      while (taken.has(alias)) alias = letters.slice(-alias.length - 1);
      taken.add(alias);
      const [lot, rank] = [lotOf(student), ranks.get(lotOf(student))];
      const place = rank === undefined ? Number.parseInt(lot.slice(0, 8), 16) / 2 ** 32 : (rank + 0.5) / lots.length;
      const share = sorted[Math.floor(place * sorted.length)] ?? "";
      return [student.id, { alias, share }];
    }),
  );
}

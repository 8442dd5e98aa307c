// A student's id can change: when their work arrives, with another list, or when the learning system learns their number.
// What tutors decided must go with them.
import { folded } from "../intake/sheets/match.ts";
import { areStrangers } from "../intake/teams/names.ts";
import { isTeamUnknown } from "../intake/teams/team-work.ts";
import type { Entry } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import type { Basis } from "./rows/basis.ts";

const idsOf = ({ id, identifiers }: Basis): string[] => [id, ...identifiers].map(folded);
const areAlike = (a: Basis, b: Basis): boolean =>
  idsOf(a).some((id) => idsOf(b).includes(id)) && !(a.inDownload && a.name && b.name && areStrangers(a.name, b.name));

/** From each old id to the new one. `wholeClass` has the ids of other shards too. */
export function newIds(
  before: readonly Basis[],
  now: readonly Basis[],
  wholeClass: ReadonlySet<string>,
): Map<string, string> {
  const known = new Set(before.map(({ id }) => id));
  const gone = before.filter((it) => !wholeClass.has(it.id) && !(it.inDownload && it.flags.some(isTeamUnknown)));
  const come = now.filter(({ id }) => !known.has(id));
  return new Map(
    gone.flatMap((old) => {
      const [match, rival] = come.filter((it) => areAlike(old, it));
      const isSure = match && !rival && gone.every((other) => other === old || !areAlike(other, match));
      return isSure ? [[old.id, match.id]] : [];
    }),
  );
}

/** Each standing entry under an old id, said again of the new one. */
export function entriesUnder(ids: ReadonlyMap<string, string>, record: MarkRecord): Entry[] {
  return [...ids].flatMap(([old, student]) =>
    record.standing(old).map((entry) => ({ ...entry, student, id: `${entry.id}+`, replaces: [entry.id] })),
  );
}

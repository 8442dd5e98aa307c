// A student's id can change: when their work arrives, with another list, or when the learning system learns their number.
// And a row can turn out to have been a team's, whose number is then some other student's. What tutors decided must follow.
import { folded } from "../intake/sheets/match.ts";
import { areStrangers, nameKey } from "../intake/teams/names.ts";
import { isTeamUnknown } from "../intake/teams/team-work.ts";
import type { Entry } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import { groupBy } from "../support/group.ts";
import type { Basis } from "./rows/basis.ts";

/** From each old id to those that take its place. */
export type NewIds = ReadonlyMap<string, string[]>;

const MOVED = "+";

const idsOf = ({ id, identifiers }: Basis): string[] => [id, ...identifiers].map(folded);
const areAlike = (a: Basis, b: Basis): boolean =>
  idsOf(a).some((id) => idsOf(b).includes(id)) && !(a.inDownload && a.name && b.name && areStrangers(a.name, b.name));

/** What the download called work that may have been a team's. */
function teamNameOf({ id, name, nameInDownload, flags }: Basis, isGone: boolean): string | undefined {
  if (flags.some(isTeamUnknown)) return name || id.replace(/_\d+$/, "");
  return nameInDownload ?? (isGone ? id : undefined);
}

/** `wholeClass` has the ids of other shards too. */
export function newIds(before: readonly Basis[], now: readonly Basis[], wholeClass: ReadonlySet<string>): NewIds {
  const teams = groupBy(now, ({ team }) => team && nameKey(team));
  const ofTeams = before.flatMap((old): [string, string[]][] => {
    const name = old.inDownload && old.team === undefined && teamNameOf(old, !wholeClass.has(old.id));
    const members = name ? teams.get(nameKey(name)) : undefined;
    return members ? [[old.id, members.map(({ id }) => id)]] : [];
  });
  const known = new Set(before.map(({ id }) => id));
  const gone = before.filter((it) => !wholeClass.has(it.id) && !(it.inDownload && it.flags.some(isTeamUnknown)));
  const come = now.filter(({ id }) => !known.has(id));
  const ofStudents = gone.flatMap((old): [string, string[]][] => {
    const [match, rival] = come.filter((it) => areAlike(old, it));
    const isSure = match && !rival && gone.every((other) => other === old || !areAlike(other, match));
    return isSure ? [[old.id, [match.id]]] : [];
  });
  return new Map([...ofStudents, ...ofTeams]);
}

/** Each standing entry under an old id, said again of the new ones. A run that was killed may have moved some already. */
export function entriesUnder(ids: NewIds, record: MarkRecord): Entry[] {
  const isReused = new Set([...ids.values()].flat());
  return [...ids].flatMap(([old, students]) =>
    record
      .standing(old)
      .filter(({ id }) => !(isReused.has(old) && id.endsWith(MOVED + old)))
      .flatMap((entry) =>
        students.map((student) => ({ ...entry, student, id: entry.id + MOVED + student, replaces: [entry.id] })),
      ),
  );
}

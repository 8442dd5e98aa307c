// Which entries of a download are teams' rather than students'. Only the tutor's lists can tell for sure.
import { groupBy } from "../../support/group.ts";
import type { Flag, Student } from "../model.ts";
import type { StudentRow } from "../sheets/entries.ts";
import { areStrangers, hasWholeName, isTeamName, mayBeTeamName, nameKey, nameWords } from "./names.ts";

/** A row that puts a student in a team. */
export interface Membership extends StudentRow {
  team: string;
}

export interface ClassLists {
  memberships: readonly Membership[];
  /** The learning system's own rows, whose names are those of the download. */
  gradebook: readonly StudentRow[];
  roster: readonly StudentRow[];
}

export interface SortedDownload {
  /** With the entries that look like a team's whose members are not known. Those have the flag team-unknown. */
  students: Student[];
  /** By the team's name. */
  teamWork: Map<string, Student>;
}

export function teamUnknown(reason: string): Flag {
  return { kind: "team-unknown", reason, withholds: true };
}

export function isTeamUnknown({ kind }: Flag): boolean {
  return kind === "team-unknown";
}

/** The entries that bear the name of one team, and are the only ones to. */
function namedAfterTeams(entries: readonly Student[], memberships: readonly Membership[]): Map<string, Student> {
  const teams = [...new Set(memberships.map(({ team }) => team))];
  const members = new Set(memberships.flatMap(({ ids }) => ids));
  const named = entries.filter(({ id, idIfTeam }) => idIfTeam || !members.has(id));
  const found = new Map<string, Student>();
  // "Lab 1.1" and "Lab 11" are told apart by their words, where the download has kept those.
  for (const form of [(name: string): string => nameWords(name).join(" "), nameKey]) {
    const taken = new Set(found.values());
    const left = groupBy(
      named.filter((entry) => !taken.has(entry)),
      ({ id, name, idIfTeam }) => form(idIfTeam ? name : id),
    );
    const waiting = teams.filter((team) => !found.has(team));
    for (const [key, [team, namesake]] of groupBy(waiting, form)) {
      const [entry, twin] = left.get(key) ?? [];
      if (key && team && entry && !namesake && !twin) found.set(team, entry);
    }
  }
  return found;
}

export function sortDownload(entries: readonly Student[], lists: ClassLists): SortedDownload {
  const teamWork = namedAfterTeams(entries, lists.memberships);
  const placed = new Set(teamWork.values());
  const students = entries.filter((entry) => !placed.has(entry));
  const byId = <Row extends StudentRow>(rows: readonly Row[]): Map<string | undefined, Row[]> =>
    groupBy(rows, ({ ids }) => ids[0]);
  const [members, gradebook, roster] = [byId(lists.memberships), byId(lists.gradebook), byId(lists.roster)];
  const isPerson = ({ id, name }: Student): boolean =>
    [members, gradebook, roster].some((rows) => rows.get(id)?.some((row) => hasWholeName(name, row.name))) ||
    // Before Moodle 4.1, each member has a copy: "Team Red-Ann Lee_123".
    (members.get(id) ?? []).some(
      ({ team }) => name.includes("-") && nameKey(name).startsWith(nameKey(team)) && nameKey(name) !== nameKey(team),
    );
  const unproved = students.filter((it) => it.idIfTeam && it.name !== "" && !isPerson(it));
  const suspects = unproved.filter(
    ({ id, name }) => isTeamName(name) || id === name || gradebook.get(id)?.some((row) => areStrangers(name, row.name)),
  );
  // Teams choose any name, so a few plain cases speak for the rest.
  const allTeams =
    (teamWork.size + suspects.length) * 4 >= entries.length ||
    unproved.filter(({ name }) => mayBeTeamName(name)).length * 2 >= entries.length;
  // Its number could be a group's, and would bring the work to the team of the student who has that id.
  const numbered = unproved.filter(({ idIfTeam }) => idIfTeam === "team" && lists.memberships.length > 0);
  const held = new Set(allTeams ? unproved : [...suspects, ...numbered]);
  return { teamWork, students: students.map((it) => (held.has(it) ? asUnknownTeam(it) : it)) };
}

export function unknownTeamId({ id, name }: Student): string {
  return id === name ? name : `${name}_${id}`;
}

function asUnknownTeam(entry: Student): Student {
  const { name, idIfTeam } = entry;
  const flags = [...entry.flags, teamUnknown(`"${name}" looks like a team, and nothing says who is in it`)];
  // A group's id is also some student's, who must not be given this mark.
  return idIfTeam === "team"
    ? { ...entry, id: unknownTeamId(entry), name: "", identifiers: [], flags }
    : { ...entry, flags };
}

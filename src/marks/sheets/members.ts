// Who is in the class, and whose work each is marked on: the download, with the lists of students and of teams.
import { withSafeIds } from "../../intake/ids.ts";
import type { Gradebook } from "../../intake/lms/gradebook.ts";
import type { Flag, Student } from "../../intake/model.ts";
import { badCell } from "../../intake/sheets/cells.ts";
import type { StudentRow } from "../../intake/sheets/entries.ts";
import { candidatesFor, folded, refuseMixedRows } from "../../intake/sheets/match.ts";
import { type Paths, pathsOf } from "../../intake/sheets/paths.ts";
import { areStrangers } from "../../intake/teams/names.ts";
import { teamAttempts } from "../../intake/teams/share.ts";
import { isTeamUnknown, type Membership, sortDownload, teamUnknown } from "../../intake/teams/team-work.ts";
import { groupBy } from "../../support/group.ts";
import { firstFew } from "../../support/text.ts";
import { withIdsAsInDownload } from "./absent-ids.ts";
import { gradebookGroups, readGroups } from "./groups.ts";
import type { SheetLog } from "./reading/read-sheets.ts";
import { type Member, readRoster, withLists } from "./roster.ts";

export interface MemberSheets {
  gradebooks: readonly Gradebook[];
  roster?: Paths;
  groups?: Paths;
}

export function readMembers(download: readonly Student[], sheets: MemberSheets, log: SheetLog): Member[] {
  const gradebooks = sheets.gradebooks.map(({ entries }) => entries);
  const rosters = pathsOf(sheets.roster).map((file) => readRoster(file, log));
  const rows = readGroups(sheets.groups, log);
  const stated = rows.filter(({ team }) => team !== "");
  // The tutor's sheet replaces all that the learning system says of a team.
  const restated = new Set(stated.map(({ team }) => folded(team)));
  const known = sheets.gradebooks
    .flatMap((gradebook) => gradebookGroups(gradebook, download, log))
    .filter(({ team }) => !restated.has(folded(team)));
  const { students, teamWork } = sortDownload(download, {
    memberships: [...stated, ...known],
    gradebook: gradebooks.flat(),
    roster: rosters.flat(),
  });
  let people = withRosterIds(students, rosters.flat()).map((student): Member => {
    const unchecked = student.idIfTeam && gradebooks.length === 0 && !student.flags.some(isTeamUnknown);
    return { ...student, inDownload: true, missingFrom: [], ...(unchecked && { nameInDownload: student.name }) };
  });
  // The gradebook comes first: it links the learning system's ids to those that the other sheets may use.
  people = withLists(withLookalikesHeld(withLists(people, gradebooks, "the gradebook")), rosters, "the roster");
  people = withUnlinkedHeld(people, rosters.flat());
  people = withIdsAsInDownload(people, [...gradebooks, ...rosters]);
  const lists = [...(gradebooks.length > 0 ? ["the gradebook"] : []), ...(rosters.length > 0 ? ["the roster"] : [])];
  const newcomers = unlisted(rows, people, lists);
  people = [...people, ...newcomers];
  const teams = new Map([...teamsOf(known, people), ...teamsOf(stated, people)]);
  const members = withTeamWork(people, teams, teamWork);
  const inDoubt =
    stated.length < rows.length ||
    members.some(({ flags }) => flags.some(isTeamUnknown)) ||
    (lists.length > 0 && newcomers.length > 0);
  if (teams.size === 0 && !inDoubt) return members;
  const flag = teamUnknown("may be in a team that handed in work");
  // Ids from sheets now name folders.
  return withSafeIds(members.map((it) => (inDoubt && !it.inDownload ? { ...it, flags: [...it.flags, flag] } : it)));
}

/** A gradebook cannot find a student who is known only by a folder's name, such as a GitHub username, without these. */
function withRosterIds(students: readonly Student[], roster: readonly StudentRow[]): Student[] {
  const rows = groupBy(roster, ({ ids }) => folded(ids[0] ?? ""));
  return students.map((student) => {
    const ids = student.name === "" && !student.idIfTeam ? rows.get(folded(student.id))?.[0]?.ids.slice(1) : undefined;
    return ids ? { ...student, identifiers: [...student.identifiers, ...ids] } : student;
  });
}

/** Where only names link a download to its gradebook, one who seems to have handed in nothing may be a namesake. */
function withLookalikesHeld(people: readonly Member[]): Member[] {
  const handedIn = people.filter(({ inDownload }) => inDownload);
  const linkedById = handedIn.some(({ id, identifiers }) => identifiers.includes(id));
  const unlinked = linkedById ? [] : handedIn.filter(({ name, missingFrom }) => name && missingFrom.length > 0);
  return people.map((person) => {
    const like = person.inDownload ? undefined : unlinked.find(({ name }) => !areStrangers(name, person.name));
    if (!like) return person;
    const flag: Flag = {
      kind: "identity",
      reason: `the work of ${like.id} (${like.name}) may be theirs`,
      withholds: true,
    };
    return { ...person, flags: [...person.flags, flag] };
  });
}

/** A row without the id that the download goes by, such as a GitHub username, may be anybody's whose work matches no row. */
function withUnlinkedHeld(people: readonly Member[], roster: readonly StudentRow[]): Member[] {
  const handedIn = people.filter(({ inDownload }) => inDownload);
  const strays = handedIn.flatMap(({ id, missingFrom }) => (missingFrom.includes("the roster") ? id : []));
  const ids = new Set(handedIn.map(({ id }) => folded(id)));
  const column = roster.find((row) => ids.has(folded(row.ids[0] ?? "")))?.idColumns[0];
  if (strays.length === 0 || column === undefined) return [...people];
  const unlinked = new Set(
    candidatesFor(
      roster.filter(({ idColumns }) => !idColumns.includes(column)),
      people,
    ).flat(),
  );
  const flag: Flag = { kind: "identity", reason: `the work of ${firstFew(strays, 3)} may be theirs`, withholds: true };
  return people.map((it) => (unlinked.has(it) && !it.inDownload ? { ...it, flags: [...it.flags, flag] } : it));
}

/** The members of teams whom neither the download nor a list of the class has. */
function unlisted(rows: readonly Membership[], people: readonly Member[], missingFrom: string[]): Member[] {
  const candidates = candidatesFor(rows, people);
  const strangers = rows.filter((_, i) => candidates[i]?.length === 0);
  return withLists([], [strangers], "").map((member) => ({ ...member, missingFrom }));
}

function teamsOf(rows: readonly Membership[], people: readonly Member[]): Map<Member, string> {
  refuseMixedRows(rows, people);
  const teams = new Map<Member, string>();
  const candidates = candidatesFor(rows, people);
  rows.forEach(({ cell, team }, i) => {
    const [person, namesake] = candidates[i] ?? [];
    if (!person) throw badCell(cell, "matches no student", "Write the id, as in the other rows.");
    if (namesake) throw badCell(cell, `could be ${person.id} or ${namesake.id}`, "Write the id.");
    const other = teams.get(person) ?? team;
    if (other !== team) throw badCell(cell, `is in both ${other} and ${team}`, "Keep one team for each student.");
    teams.set(person, team);
  });
  return teams;
}

function withTeamWork(
  people: readonly Member[],
  teams: ReadonlyMap<Member, string>,
  teamWork: ReadonlyMap<string, Student>,
): Member[] {
  const mates = groupBy(people, (person) => teams.get(person));
  const byId = new Map(people.map((person) => [person.id, person]));
  const shared = people.map((person): Member => {
    const team = teams.get(person);
    if (team === undefined) return person;
    const entry = teamWork.get(team);
    const sources = [...(entry ? [entry] : []), ...(mates.get(team) ?? []).filter(({ inDownload }) => inDownload)];
    // Whose team an entry is, a member's id says as well as a name does.
    const flags: Flag[] = [
      ...person.flags.filter((flag) => !isTeamUnknown(flag)),
      ...sources.flatMap((it) =>
        it === person ? [] : it.flags.filter((flag) => flag.withholds && !isTeamUnknown(flag)),
      ),
    ];
    const sender = entry?.idIfTeam === "member" ? byId.get(entry.id) : undefined;
    if (sender && teams.get(sender) !== team)
      flags.push(teamUnknown(`the work of ${team} is from ${sender.id}, who is not listed in it`));
    const attempts = teamAttempts(person, sources);
    return { ...person, team, nameInDownload: undefined, flags, attempts, inDownload: sources.length > 0 };
  });
  const staffed = new Set(teams.values());
  const deserted = [...teamWork].filter(([team]) => !staffed.has(team));
  return [
    ...shared,
    ...deserted.map(([team, entry]): Member => {
      const flags = [teamUnknown(`everyone in ${team} is listed in another team`)];
      return { ...entry, id: team, name: "", identifiers: [], flags, inDownload: true, missingFrom: [] };
    }),
  ];
}

import type { Student } from "../../intake/model.ts";
import { disagreement } from "../../intake/sheets/cells.ts";
import { type Column, columnAt, describeColumns } from "../../intake/sheets/columns.ts";
import {
  entriesOf,
  isSummary,
  readStudentTable,
  type StudentRow,
  studentColumns,
} from "../../intake/sheets/entries.ts";
import { asName, candidatesFor, folded } from "../../intake/sheets/match.ts";
import { groupBy, groupsOf } from "../../support/group.ts";
import type { SheetLog } from "./reading/read-sheets.ts";

/** A student of the download, of a list of the class, or of both. */
export interface Member extends Student {
  inDownload: boolean;
  /** Present if it could be a team's, and no gradebook has shown that it is not. */
  nameInDownload?: string;
  /** The lists that should have this student and do not. */
  missingFrom: string[];
}

export function readRoster(file: string, log: SheetLog): StudentRow[] {
  const table = readStudentTable(file, "student,name");
  const { ids, names } = studentColumns(table);
  const used = [...ids, ...names].map((it): [Column, string] => [
    columnAt(table, it),
    ids.includes(it) ? "an id" : "the name",
  ]);
  log.columnsUsed.push(describeColumns(table, used));
  return entriesOf(table).filter((entry) => !isSummary(entry));
}

/** Adds what lists of the class know: names, other ids, and the students who handed in nothing. Each may be of a part of it. */
export function withLists(members: Member[], lists: readonly (readonly StudentRow[])[], listName: string): Member[] {
  if (lists.length === 0) return members;
  for (const rows of groupsOf(lists.flat(), ({ ids, name }) => folded(ids[0] ?? name))) {
    const [first, ...rest] = rows.filter(({ name }) => name !== "");
    const other = rest.find(({ name }) => asName(name) !== asName(first?.name ?? ""));
    if (first?.nameCell && other?.nameCell)
      throw disagreement(other.nameCell, first.nameCell, "Give each id one name.");
  }
  const listed = new Set<string>();
  const all = lists.reduce((known: Member[], entries) => withList(known, entries, listed), members);
  return all.map((it) => (listed.has(it.id) ? it : { ...it, missingFrom: [...it.missingFrom, listName] }));
}

/** The ids of those whom the list has are added to `listed`. */
function withList(members: readonly Member[], entries: readonly StudentRow[], listed: Set<string>): Member[] {
  const distinct = [...new Map(entries.map((entry) => [JSON.stringify([entry.ids, entry.name]), entry])).values()];
  const candidates = candidatesFor(distinct, members);
  const onlyFit = new Map(distinct.map((entry, i) => [entry, candidates[i]?.length === 1 && candidates[i][0]]));
  const claims = groupBy(distinct, (entry) => onlyFit.get(entry));
  const placed = new Set<StudentRow>();
  const known = members.map((member): Member => {
    const claimants = claims.get(member) ?? [];
    const [entry] = claimants;
    // Two listed students who both fit one submission are namesakes: neither is given it.
    if (!entry || claimants.some((other) => other.ids[0] !== entry.ids[0])) return member;
    listed.add(member.id);
    for (const claimant of claimants) placed.add(claimant);
    return {
      ...member,
      name: entry.name || member.name,
      identifiers: [...new Set([...member.identifiers, ...entry.ids])],
    };
  });
  const added = new Map<string, Member>();
  const taken = new Set(members.map(({ id }) => id));
  for (const { ids, name } of distinct.filter((entry) => !placed.has(entry))) {
    const id = ids[0] ?? name;
    if (taken.has(id)) continue;
    listed.add(id);
    added.set(id, { id, name, identifiers: ids, flags: [], attempts: [], inDownload: false, missingFrom: [] });
  }
  return [...known, ...added.values()];
}

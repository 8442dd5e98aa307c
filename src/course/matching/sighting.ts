// A row of a marks folder or of a list of the class, as evidence of who somebody is.
import type { Row } from "../../class/rows/row.ts";
import { LEARNING_SYSTEMS } from "../../intake/lms/registry.ts";
import type { StudentRow } from "../../intake/sheets/entries.ts";
import { asNumber, folded } from "../../intake/sheets/match.ts";
import { nameWords } from "../../intake/teams/names.ts";
import { groupsOf } from "../../support/group.ts";

export interface Sighting {
  /** The folder or the list. Two rows of one are two people. */
  source: string;
  /** What it is called there. */
  id: string;
  name: string;
  /** The ids that may hold elsewhere too, as written, the best first. */
  ids: string[];
  /** Those ids in the form in which they are compared. */
  keys: string[];
  /** The words of the name. */
  words: string[];
  row?: Row;
  entries?: StudentRow[];
}

export function keyOf(id: string): string {
  return asNumber(id) || folded(id);
}

export function isEmail(key: string): boolean {
  return /^[^@\s]+@[^@\s]+$/.test(key);
}

function sighting(source: string, id: string, name: string, all: readonly string[]): Sighting {
  // A folder may be named after its student, and a name is no id.
  const ids = all.filter((it) => it !== "" && it !== name && !/\p{L},? \p{L}/u.test(it));
  const called = name || (all.find((it) => it !== "" && !ids.includes(it)) ?? "");
  return { source, id, name: called, ids, keys: [...new Set(ids.map(keyOf))], words: nameWords(called) };
}

export function sightingsOfRows(source: string, rows: readonly Row[]): Sighting[] {
  const lasting = LEARNING_SYSTEMS.map((system) => system.lastingIds?.(rows)).find(Boolean);
  return rows.map((row) => {
    // "ann~2" says only that this namesake was listed second.
    const own = (lasting?.(row) ?? [row.id, ...row.identifiers]).filter((id) => !/~\d+$/.test(id));
    return { ...sighting(source, row.id, row.name, own), row };
  });
}

/** A list may have a student twice, as for two classes. With `firstIdVaries`, the first id holds only in this list. */
export function sightingsOfList(source: string, entries: readonly StudentRow[], firstIdVaries = false): Sighting[] {
  return groupsOf(entries, ({ ids, name, row }) => (ids.length > 0 ? `${folded(ids[0] ?? "")} ${name}` : row)).map(
    (same) => {
      const [{ ids, name }] = same;
      return { ...sighting(source, ids[0] ?? name, name, ids.slice(firstIdVaries ? 1 : 0)), entries: same };
    },
  );
}

/** As `students:` in a course file takes it. */
export function placeOf({ source, id }: Sighting): string {
  return `${source}:${id}`;
}

export function describe(it: Sighting): string {
  return it.name && it.name !== it.id ? `${placeOf(it)} (${it.name})` : placeOf(it);
}

export function hasWork({ row }: Sighting): boolean {
  return row?.hasPage === true;
}

export function mayBe(others: readonly Sighting[]): string {
  return `may be ${others.map(describe).join(" or ")}`;
}

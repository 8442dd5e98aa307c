import { badCell } from "./cells.ts";
import type { StudentRow } from "./entries.ts";

export interface Person {
  id: string;
  name: string;
  identifiers: readonly string[];
  team?: string;
}

export function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** A spreadsheet drops an id's leading zeros, and may give it decimals. */
export function asNumber(id: string): string {
  return /^0*(\d+?)([.,]0+)?$/.exec(id)?.[1] ?? "";
}

/** "Lee, Ann" and "ann lee" are one name. */
export function asName(name: string): string {
  return folded(name)
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(" ");
}

function lookUp<P>(
  people: readonly P[],
  keysOf: (person: P) => readonly string[],
  form: (key: string) => string,
): (keys: readonly string[]) => P[] {
  const index = new Map<string, P[]>();
  for (const person of people) {
    for (const key of new Set(keysOf(person).map(form))) {
      if (key !== "") index.set(key, [...(index.get(key) ?? []), person]);
    }
  }
  return (keys: readonly string[]): P[] => keys.map((key) => index.get(form(key))).find(Boolean) ?? [];
}

/**
 * Who each entry could be: nobody, one person, or namesakes. An id that matches nobody is not rescued by the name
 * beside it, which may be a namesake's, unless the whole sheet knows people by other ids than the download does.
 */
export function candidatesFor<P extends Person>(
  entries: readonly Pick<StudentRow, "ids" | "name">[],
  people: readonly P[],
): P[][] {
  const byIds = [
    lookUp(people, (person) => [person.id], folded),
    lookUp(people, (person) => person.identifiers, folded),
    lookUp(people, (person) => [person.id, ...person.identifiers], asNumber),
  ];
  const byName = lookUp(people, (person) => [person.name], asName);
  const found = entries.map(({ ids }) => byIds.map((find) => find(ids)).find((some) => some.length > 0) ?? []);
  const idsServe = found.some((some) => some.length > 0);
  return entries.map(({ ids, name }, i) => {
    if (found[i]?.length) return found[i];
    return byName(idsServe && ids.length > 0 ? ids : [...ids, name]);
  });
}

/** Refuses a row that has one student's id beside another's id or name, as after sorting only some of the columns. */
export function refuseMixedRows(entries: readonly StudentRow[], people: readonly Person[]): void {
  const byId = lookUp(people, (person) => [person.id, ...person.identifiers], folded);
  const byName = lookUp(people, (person) => [person.name], asName);
  for (const { ids, idCells, name, nameCell } of entries) {
    const [first, ...rest] = [
      ...idCells.map((cell, i) => ({ cell, found: byId(ids.slice(i, i + 1)) })),
      ...(nameCell ? [{ cell: nameCell, found: [...byName([name]), ...byId([name])] }] : []),
    ].filter(({ found }) => found.length > 0);
    const other = rest.find(({ found }) => !found.some((person) => first?.found.includes(person)));
    if (!first || !other) continue;
    const problem = `is another student than "${first.cell.text}" (${first.cell.name})`;
    throw badCell(other.cell, problem, "Make the row name one student.");
  }
}

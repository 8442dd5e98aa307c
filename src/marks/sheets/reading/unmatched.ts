// A row that matches nobody is often for a student who left, but may be a mistyped id.

import { badCell } from "../../../intake/sheets/cells.ts";
import type { StudentRow } from "../../../intake/sheets/entries.ts";
import { asName, folded, type Person } from "../../../intake/sheets/match.ts";
import { editDistance } from "../../../support/text.ts";
import type { SheetFacts } from "./read-sheets.ts";

const MAX_TYPING_ERRORS = 2;
const MAX_ID_LENGTH = 100;

/** "z5551234" and "s01" have one form, and an email address or a name has another. */
function formOf(id: string): string {
  return id.includes("@")
    ? "@"
    : id
        .replace(/[a-z]+/g, "a")
        .replace(/\P{ASCII}+/gu, "é")
        .replace(/\d+/g, "0");
}

function isAlike(a: string, b: string): boolean {
  const [one = "", other = ""] = [a, b].map((id) => id.replace(/@.*/s, "").slice(0, MAX_ID_LENGTH));
  return one.startsWith(other) || other.startsWith(one) || editDistance(one, other) <= MAX_TYPING_ERRORS;
}

/** Those whom the row might be meant for, the likeliest first. It is not theirs if its id is plainly another's. */
function possibleOwners({ ids, name }: Pick<StudentRow, "ids" | "name">, people: readonly Person[]): Person[] {
  const given = ids.map(folded);
  const some = (person: Person, fits: (id: string, own: string) => boolean): boolean =>
    [person.id, ...person.identifiers].some((own) => given.some((id) => fits(id, folded(own))));
  const alike = people.filter(
    (person) =>
      some(person, isAlike) ||
      asName(person.name)
        .split(" ")
        .some((word) => given.includes(word)) ||
      (name !== "" && asName(name) === asName(person.name)),
  );
  const unknown = people.filter((person) => !some(person, (id, own) => formOf(id) === formOf(own)));
  return [...new Set([...alike, ...unknown])];
}

/** `atRisk` lists those who would get a wrong final mark, rather than none, if a row of theirs were lost. */
export function refuseUnmatched({ unmatched }: SheetFacts, atRisk: () => readonly Person[]): void {
  const people = unmatched.length > 0 ? atRisk() : [];
  for (const entry of unmatched) {
    const [owner] = possibleOwners(entry, people);
    if (!owner) continue;
    throw badCell(
      entry.cell,
      `matches no student, and may be meant for one whose mark it would change, such as ${owner.id}`,
      "Correct the row, or remove it. If it is for someone who handed in nothing, list them in a --roster.",
    );
  }
}

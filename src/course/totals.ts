// The whole course's totals, worked out from what has been read.
import { byId } from "../class/rows/row.ts";
import type { Gradebook } from "../intake/lms/gradebook.ts";
import type { StudentRow } from "../intake/sheets/entries.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";
import { commonest, groupBy } from "../support/group.ts";
import { firstFew, plural } from "../support/text.ts";
import { addUpPart, addUpParts, itemOf, ownerlessWork, type PartSum, type Sum } from "./add-up.ts";
import type { Course } from "./course-file.ts";
import { type Matched, matchPeople } from "./matching/match.ts";
import { mayBe, placeOf, type Sighting, sightingsOfList, sightingsOfRows } from "./matching/sighting.ts";

export interface StudentTotal extends Sum {
  id: string;
  name: string;
  parts: PartSum[];
  byNameAlone: boolean;
  /** Their rows in the gradebook. */
  entries: StudentRow[];
  /** Why a list of the class that was given has no row for them. */
  unlisted: string[];
}

export interface Totals {
  course: Course;
  outOf: number;
  zeroMissing: boolean;
  students: StudentTotal[];
  notices: string[];
}

export interface CourseLists {
  roster?: readonly StudentRow[];
  gradebook?: Gradebook;
}

const [ROSTER, GRADEBOOK] = ["roster", "gradebook"];
const MAX_NAMED = 3;

/** The roster's id and name, or else the folders' commonest. Canvas's "leeann" gives way to a name with spaces. */
function labelOf({ sightings }: Matched): { id: string; name: string } {
  const listed = sightings.find(({ source, entries }) => entries && source === ROSTER);
  const idsOf = (some: readonly Sighting[]): string[] => some.flatMap(({ ids }) => ids[0] ?? []);
  const names = sightings.flatMap(({ name }) => name || []);
  const name = listed?.name || (commonest(names.filter((it) => it.includes(" "))) ?? names[0] ?? "");
  const id = listed?.ids[0] ?? commonest(idsOf(sightings.filter(({ row }) => row))) ?? idsOf(sightings)[0];
  return { id: id ?? (name || sightings.map(placeOf)[0] || ""), name };
}

export function totalsOf(course: Course, { roster, gradebook }: CourseLists, zeroMissing: boolean): Totals {
  const notices: string[] = [];
  const lists = [...(roster ? [ROSTER] : []), ...(gradebook ? [GRADEBOOK] : [])];
  const sightings = [
    ...course.assignments.flatMap(({ label, rows }) => sightingsOfRows(label, rows)),
    ...sightingsOfList(ROSTER, roster ?? []),
    ...sightingsOfList(GRADEBOOK, gradebook?.entries ?? [], gradebook?.system.gradebook.firstIdVaries),
  ];
  const people = matchPeople(sightings, course.students, notices).map((it) => ({ person: it, ...labelOf(it) }));
  const ownerless = new Map(course.assignments.map((it) => [it, ownerlessWork(it)]));
  const sameId = groupBy(people, ({ id }) => id);
  const students = people.map(({ person, id, name }): StudentTotal => {
    const parts = course.parts.map((part) => {
      const items = part.assignments.map((it) => itemOf(person, it, ownerless.get(it)));
      return addUpPart(part, items, zeroMissing);
    });
    const unlisted = lists.flatMap((list) => {
      const like = person.doubts.get(list);
      if (person.sources.has(list) && !like) return [];
      return like ? mayBe(like) : `not in the ${list}`;
    });
    const isSure = !person.doubts.has(GRADEBOOK);
    return {
      id: sameId.get(id)?.length === 1 ? id : (person.sightings.map(placeOf)[0] ?? id),
      name,
      parts,
      ...addUpParts(parts),
      byNameAlone: person.byNameAlone,
      entries: person.sightings.flatMap(({ source, entries = [] }) => (source === GRADEBOOK && isSure ? entries : [])),
      unlisted,
    };
  });
  students.sort(byId);

  const outOf = toNumber(sumOf(course.parts.map(({ weight }) => exactly(weight))));
  const tell = (some: readonly StudentTotal[], what: string): void => {
    const named = firstFew(
      some.map(({ id }) => id),
      MAX_NAMED,
    );
    if (some.length > 0) notices.push(`${plural(some.length, "student")} (${named}) ${what}.`);
  };
  if (outOf !== 100) notices.push(`The weights add up to ${outOf}, so totals are out of ${outOf}.`);
  tell(
    students.filter((it) => it.byNameAlone),
    "matched by name alone: a roster or a gradebook would show any namesakes",
  );
  if (gradebook)
    tell(
      students.filter((it) => it.value && it.entries.length === 0),
      "with a total, but no sure row in the gradebook",
    );
  return { course, outOf, zeroMissing, students, notices };
}

// Who is who across downloads. Rows are joined by what the course file states, then by emails, ids and last by names,
// each only where it picks out one row of every source. Two people who are left, and whom nothing shows to be two, are
// in doubt.
import { groupBy, indexBy } from "../../support/group.ts";
import type { Course } from "../course-file.ts";
import { areUnalike, bearsOut, coreOf, formOf, nameKeys } from "./likeness.ts";
import { areApart, type MatchedPerson, People } from "./people.ts";
import { hasWork, isEmail, keyOf, type Sighting } from "./sighting.ts";
import { joinStated } from "./stated.ts";

export interface Matched extends MatchedPerson {
  /** For each source, the first few other rows there that may be theirs. */
  doubts: Map<string, Sighting[]>;
}

const MAX_DOUBTS_A_SOURCE = 3;

/** Returns the pairs that an id would have joined, had other ids not said otherwise. */
function joinByIds(people: People, sightings: readonly Sighting[]): [Sighting, Sighting][] {
  const byKey = indexBy(sightings, ({ keys }) => keys);
  const clashes: [Sighting, Sighting][] = [];
  const link = (key: string, rows: readonly Sighting[]): void => {
    // An id that two rows of one source have picks out nobody, anywhere.
    if (new Set(rows.map(({ source }) => source)).size < rows.length) return;
    for (const [i, a] of rows.entries()) {
      for (const b of rows.slice(i + 1)) {
        const [one, other] = [people.of(a), people.of(b)];
        if (one === other || !one.sightings.every((x) => other.sightings.every((y) => bearsOut(key, x, y)))) continue;
        if (!areApart(one, other)) people.join(one, other);
        else if (!one.stated && !other.stated) clashes.push([a, b]);
      }
    }
  };
  const emails = [...byKey.keys()].filter(isEmail);
  for (const key of [...emails, ...[...byKey.keys()].filter((key) => !isEmail(key))]) link(key, byKey.get(key) ?? []);
  for (const [local, [email, another]] of groupBy(emails, (email) => keyOf(email.split("@")[0] ?? ""))) {
    const bare = byKey.get(local);
    if (bare && !another) link(local, [...new Set([...bare, ...(byKey.get(email) ?? [])])]);
  }
  return clashes;
}

/** Whether two people are in sources that go by the same ids, so that one person would have been joined by them. */
function idsCompare(people: People, sightings: readonly Sighting[]): (a: MatchedPerson, b: MatchedPerson) => boolean {
  const keyed = groupBy(
    sightings.filter(({ keys }) => keys.length > 0),
    ({ source }) => source,
  );
  const alike = new Map<string, Set<string>>();
  for (const [source, rows] of keyed) {
    const linked = [...keyed].filter(([other, { length }]) => {
      const shared = rows.filter((it) => people.of(it).sources.has(other)).length;
      return shared * 2 >= Math.min(rows.length, length);
    });
    alike.set(source, new Set(linked.map(([other]) => other)));
  }
  return (a: MatchedPerson, b: MatchedPerson): boolean =>
    a.sightings.some(
      (x) => x.keys.length > 0 && b.sightings.some((y) => y.keys.length > 0 && alike.get(x.source)?.has(y.source)),
    );
}

function share(a: MatchedPerson, b: MatchedPerson, form: (key: string) => string): boolean {
  const forms = new Set(a.sightings.flatMap(({ keys }) => keys.map(form)));
  return b.sightings.some(({ keys }) => keys.some((key) => forms.has(form(key))));
}

function joinByNames(people: People, haveIdsToCompare: (a: MatchedPerson, b: MatchedPerson) => boolean): void {
  const all = people.all();
  const keysOf = ({ sightings }: MatchedPerson): string[] => sightings.flatMap(nameKeys);
  const byName = indexBy(all, keysOf);
  const fits = new Map(
    all.map((person) => {
      const namesakes = keysOf(person).flatMap((key) => byName.get(key) ?? []);
      return [person, new Set(namesakes.filter((other) => other === person || !areApart(person, other)))];
    }),
  );
  const differ = (a: MatchedPerson, b: MatchedPerson): boolean =>
    a !== b && (haveIdsToCompare(a, b) || share(a, b, formOf));
  const seen = new Set<MatchedPerson>();
  for (const [person, group] of fits) {
    const members = [...group];
    if (members.length < 2 || seen.has(person)) continue;
    for (const it of members) seen.add(it);
    // Each must fit all of the others, and nobody else.
    const isClosed = members.every(
      (it) => fits.get(it)?.size === group.size && members.every((other) => fits.get(it)?.has(other)),
    );
    if (!isClosed || members.some((a) => members.some((b) => differ(a, b)))) continue;
    for (const other of members) people.join(person, other);
    person.byNameAlone = true;
  }
}

export function matchPeople(sightings: readonly Sighting[], stated: Course["students"], notices: string[]): Matched[] {
  const people = new People(sightings);
  joinStated(people, sightings, stated, notices);
  const clashes = joinByIds(people, sightings);
  const haveIdsToCompare = idsCompare(people, sightings);
  joinByNames(people, haveIdsToCompare);

  const mayBeOne = likelihood(people.all(), haveIdsToCompare);
  const bears = (it: Sighting): boolean => it.entries !== undefined || hasWork(it);
  const bySource = groupBy(sightings.filter(bears), ({ source }) => source);
  const rivals = groupBy(
    clashes.flatMap(([a, b]): [Sighting, Sighting][] => [
      [a, b],
      [b, a],
    ]),
    ([own]) => people.of(own),
  );
  return people.all().map((person) => {
    const doubts = (rivals.get(person) ?? []).flatMap(([, rival]) => people.of(rival).sightings.filter(bears));
    for (const [source, rows] of bySource) {
      if (person.sources.has(source)) continue;
      let found = 0;
      for (const it of rows) {
        if (areApart(person, people.of(it)) || !mayBeOne(person, people.of(it))) continue;
        doubts.push(it);
        if (++found === MAX_DOUBTS_A_SOURCE) break;
      }
    }
    return { ...person, doubts: groupBy(new Set(doubts), ({ source }) => source) };
  });
}

/** Of two people who were not joined, though no source has both. */
function likelihood(
  all: Iterable<MatchedPerson>,
  haveIdsToCompare: (a: MatchedPerson, b: MatchedPerson) => boolean,
): (a: MatchedPerson, b: MatchedPerson) => boolean {
  const traits = new Map(
    [...all].map((person) => {
      const marks = person.sightings.flatMap((it) => [...it.keys.map((key) => `id ${coreOf(key)}`), ...nameKeys(it)]);
      return [person, [...new Set(marks)]];
    }),
  );
  return (a: MatchedPerson, b: MatchedPerson): boolean => {
    if (traits.get(a)?.some((trait) => traits.get(b)?.includes(trait))) return true;
    if (haveIdsToCompare(a, b)) return false;
    const [namesOfA = [], namesOfB = []] = [a, b].map(({ sightings }) =>
      sightings.filter(({ words }) => words.length > 0),
    );
    return (
      namesOfA.length === 0 || namesOfB.length === 0 || namesOfA.some((x) => namesOfB.some((y) => !areUnalike(x, y)))
    );
  };
}

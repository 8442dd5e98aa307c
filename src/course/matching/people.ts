import type { Sighting } from "./sighting.ts";

/** The sightings that are known to be of one person. */
export interface MatchedPerson {
  sightings: Sighting[];
  sources: Set<string>;
  /** The course file lists them, and so they are nobody else whom it lists. */
  stated: boolean;
  byNameAlone: boolean;
}

/** Whether they are two rows of one source, or two lists of the course file. */
export function areApart(a: MatchedPerson, b: MatchedPerson): boolean {
  return (a.stated && b.stated) || a.sightings.some(({ source }) => b.sources.has(source));
}

/** Sightings, each a person of its own until it is joined to others. */
export class People {
  readonly #of = new Map<Sighting, MatchedPerson>();

  constructor(sightings: readonly Sighting[]) {
    for (const sighting of sightings) this.of(sighting);
  }

  of(sighting: Sighting): MatchedPerson {
    const known = this.#of.get(sighting);
    if (known) return known;
    const person = { sightings: [sighting], sources: new Set([sighting.source]), stated: false, byNameAlone: false };
    this.#of.set(sighting, person);
    return person;
  }

  all(): MatchedPerson[] {
    return [...new Set(this.#of.values())];
  }

  /** `other` is no more. */
  join(person: MatchedPerson, other: MatchedPerson): void {
    if (person === other) return;
    for (const sighting of other.sightings) {
      person.sightings.push(sighting);
      person.sources.add(sighting.source);
      this.#of.set(sighting, person);
    }
    person.stated ||= other.stated;
    person.byNameAlone ||= other.byNameAlone;
  }
}

import { type Entry, studentOf, subjectOf } from "./entry.ts";

/** The record in memory. What stands does not depend on the order in which entries are added. */
export class MarkRecord {
  readonly entries: Entry[] = [];
  readonly #byId = new Map<string, Entry>();
  readonly #byStudent = new Map<string | undefined, Entry[]>();
  readonly #bySubject = new Map<string | undefined, Entry[]>();
  readonly #ended = new Set<string>();

  constructor(entries: readonly Entry[] = []) {
    this.add(entries);
  }

  /** Returns those that are new. */
  add(entries: readonly Entry[]): Entry[] {
    return entries.filter((entry) => {
      if (this.#byId.has(entry.id)) return false;
      this.entries.push(entry);
      this.#byId.set(entry.id, entry);
      for (const id of entry.replaces ?? []) this.#ended.add(id);
      listIn(this.#byStudent, studentOf(this.targetOf(entry))).push(entry);
      listIn(this.#bySubject, subjectOf(entry)).push(entry);
      return true;
    });
  }

  get(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  /** What a withdrawal withdraws. Any other entry is its own. */
  targetOf(entry: Entry): Entry {
    return (entry.kind === "withdraw" && this.get(entry.entry)) || entry;
  }

  /** With no student, the entries that are about the class. */
  about(student?: string): readonly Entry[] {
    return this.#byStudent.get(student) ?? [];
  }

  on(subject: string | undefined): readonly Entry[] {
    return (subject !== undefined && this.#bySubject.get(subject)) || [];
  }

  stands(entry: Entry): boolean {
    return entry.kind !== "withdraw" && entry.kind !== "marked" && !this.#ended.has(entry.id);
  }

  standing(student?: string): Entry[] {
    return this.about(student).filter((entry) => this.stands(entry));
  }

  standingOn(subject: string | undefined): Entry[] {
    return this.on(subject).filter((entry) => this.stands(entry));
  }
}

function listIn<Key>(lists: Map<Key, Entry[]>, key: Key): Entry[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

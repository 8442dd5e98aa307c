// A class's rows, from what a run found and what the record says. A row is worked out again only when it may have changed.
import { totalMarks } from "../marks/final.ts";
import { deadlineOf } from "../marks/lateness.ts";
import { type Decisions, decisionsOf, isZerosConfirmed } from "../marks/record/decisions.ts";
import { type Author, type Entry, ofKind, studentOf } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import { stamp } from "../marks/record/stamp.ts";
import type { Wording } from "../marks/record/words.ts";
import { groupBy } from "../support/group.ts";
import { held, zerosHash } from "./all-zero.ts";
import { type Assessed, assess, type Rules } from "./rows/assess.ts";
import { type Basis, choiceAmong, slipKeysOf, worksOf } from "./rows/basis.ts";
import { type Row, rubricOf, type SuiteOutline } from "./rows/row.ts";

export interface ClassFindings extends Rules {
  /** In order of id. */
  students: Basis[];
  /** Of the whole class, even in a shard. */
  classSize: number;
}

/** What the entry's mark would be out of, if it were given now. */
export function scaleOf(outline: SuiteOutline, entry: Partial<Entry>): number | undefined {
  if (entry.kind === "override") {
    return entry.final !== undefined ? totalMarks(outline) : entry.auto !== undefined ? outline.autoMax : undefined;
  }
  const part = outline.scheme.manual.find(({ id }) => "part" in entry && id === entry.part);
  return part && entry.kind === "rubric"
    ? rubricOf(outline, part).find(({ id }) => id === entry.row)?.marks
    : part?.outOf;
}

export class ClassMarks {
  readonly found: ClassFindings;
  readonly record: MarkRecord;
  readonly wording: Wording;
  readonly #students: Map<string, Basis>;
  readonly #teams: Map<string | undefined, Basis[]>;
  readonly #assessed = new Map<string, Assessed>();
  #taken: number;
  #rows: Row[] | undefined;

  constructor(found: ClassFindings, record: MarkRecord) {
    this.found = found;
    this.record = record;
    this.#students = new Map(found.students.map((it) => [it.id, it]));
    this.#teams = groupBy(found.students, ({ team }) => team);
    this.#taken = record.entries.length;
    const slips = found.students.flatMap(worksOf).flatMap((work) => work.slips?.slips ?? []);
    const summaries = new Map(slips.map(({ key, summary }) => [key, summary]));
    const slip = (key: string): string | undefined => summaries.get(key);
    this.wording = { record, timeZone: found.outline.scheme.timeZone, slip };
  }

  basisOf(id: string): Basis | undefined {
    return this.#students.get(id);
  }

  decisionsFor(basis: Basis): Decisions {
    const scale = (entry: Entry): number | undefined => scaleOf(this.found.outline, entry);
    const asking = { ...this.wording, mates: this.matesOf(basis), keys: slipKeysOf(basis), scaleOf: scale };
    return decisionsOf(basis.id, { ...asking, deadline: deadlineOf(this.found.outline.scheme) });
  }

  /** The row is as it would be if the class's zeros were not held. */
  assessed(basis: Basis): Assessed {
    this.#takeEntries();
    const assessed = this.#assessed.get(basis.id) ?? assess(basis, this.decisionsFor(basis), this.found);
    this.#assessed.set(basis.id, assessed);
    return assessed;
  }

  /** Present if nobody earned anything. A confirmation holds while this stays the same. */
  zeros(): string | undefined {
    return zerosHash(this.#unheld(), this.found);
  }

  rows(): Row[] {
    this.#takeEntries();
    if (this.#rows) return this.#rows;
    const zeros = this.zeros();
    this.#rows =
      zeros === undefined || isZerosConfirmed(this.record, zeros) ? this.#unheld() : this.#unheld().map(held);
    return this.#rows;
  }

  /** The source that an entry is about. A time is that of the last hand-in, whichever counts, and a choice is among all its files. */
  sourceOf(id: string, kind?: Entry["kind"]): string | undefined {
    const basis = this.basisOf(id);
    if (kind === "file") return basis && choiceAmong(basis);
    return kind === "time" ? basis?.attempts.at(-1)?.work?.source : basis && this.assessed(basis).work.source;
  }

  /** An entry for each of `rows` whose marks or source are not as the record last had them. */
  movements(rows: readonly Row[], authorFor: (id: string) => Author): Entry[] {
    return rows.flatMap(({ id: student, auto, final, earned }): Entry[] => {
      const [last, source] = [ofKind(this.record.about(student), "marked").at(-1), this.sourceOf(student)];
      if (last && last.auto === auto && last.final === final && last.earned === earned && last.source === source)
        return [];
      return [{ kind: "marked", student, auto, final, earned, ...stamp(authorFor(student)), source }];
    });
  }

  #unheld(): Row[] {
    return this.found.students.map((basis) => this.assessed(basis).row);
  }

  matesOf({ id, team }: Basis): string[] {
    return team === undefined ? [] : (this.#teams.get(team) ?? []).flatMap((mate) => (mate.id === id ? [] : mate.id));
  }

  #takeEntries(): void {
    const { record } = this;
    if (this.#taken === record.entries.length) return;
    const entries = record.entries.slice(this.#taken).filter(({ kind }) => kind !== "marked");
    this.#taken = record.entries.length;
    for (const entry of entries) {
      this.#rows = undefined;
      for (const basis of this.#touchedBy(record.targetOf(entry))) {
        for (const id of [basis.id, ...this.matesOf(basis)]) this.#assessed.delete(id);
      }
    }
  }

  #touchedBy(entry: Entry): Basis[] {
    const student = studentOf(entry);
    if (student !== undefined) return [this.basisOf(student) ?? []].flat();
    return this.found.students.filter((basis) => {
      if (entry.kind === "slip") return slipKeysOf(basis).includes(entry.key);
      const given = ofKind(this.record.about(basis.id), "deduct");
      return entry.kind === "deduction" && given.some(({ deduction }) => deduction === entry.deduction);
    });
  }
}

// The class as the app lists it. Each line has the revision at which it last changed, so that only changes are sent.
import { randomUUID } from "node:crypto";
import { hasFlag, type Row, type SuiteOutline } from "../class/rows/row.ts";
import { testMark } from "../class/rows/slips.ts";
import type { MarksFolder, SlipGroup } from "../class/views.ts";
import { studentOf } from "../marks/record/entry.ts";
import { isHandMarking, type Listed, type News } from "./protocol.ts";
import { dealShares, type SharePlace } from "./shares.ts";

function stateOf(row: Row): Listed["state"] {
  if (row.auto === undefined || hasFlag(row, "refused")) return "nothing";
  const byHand = row.manual.every((given) => given && !given.suggested);
  return byHand || row.override?.final !== undefined ? "marked" : "unmarked";
}

export class LiveClassList {
  readonly #folder: MarksFolder;
  readonly #tutors: readonly string[];
  #lines = new Map<string, Listed>();
  #places = new Map<string, SharePlace>();
  /** Changes with the server, the run and the set of students. */
  #epoch = { id: "", of: "" };
  #revision = 0;
  #seen = 0;
  /** Each run has its own. */
  #outline: SuiteOutline | undefined;
  /** They take a while to price, so they are kept until a new run or a ruling. */
  #mistakes: SlipGroup[] | undefined;

  constructor(folder: MarksFolder, tutors: readonly string[]) {
    this.#folder = folder;
    this.#tutors = tutors;
    this.#relist([]);
  }

  catchUp(): void {
    const changed = this.#folder.refresh();
    const { seen, outline } = this.#folder;
    if (changed.length > 0 || seen !== this.#seen || outline !== this.#outline) this.#relist(changed);
  }

  get mistakes(): SlipGroup[] {
    this.#mistakes ??= this.#folder.slipGroups();
    return this.#mistakes;
  }

  since(version: string): Pick<News, "version" | "whole" | "students"> {
    const [epoch, revision] = version.split(":");
    const whole = epoch !== this.#epoch.id;
    const students = [...this.#lines.values()];
    return {
      version: `${this.#epoch.id}:${this.#revision}`,
      whole,
      students: whole ? students : students.filter((listed) => listed.revision > Number(revision)),
    };
  }

  #relist(changed: readonly string[]): void {
    const { outline, seen } = this.#folder;
    const rows = this.#folder.rows();
    const students = rows.map(({ id, team, tests }) => ({ id, team, hasWork: tests !== undefined }));
    const of = JSON.stringify(students);
    if (of !== this.#epoch.of || outline !== this.#outline) {
      this.#epoch = { id: randomUUID(), of };
      this.#outline = outline;
      this.#mistakes = undefined;
      this.#places = dealShares(outline.name, students, this.#tutors);
      this.#lines.clear();
    }
    const entries = this.#folder.entriesSince(this.#seen);
    const touched = new Set([...changed, ...entries.map(studentOf)]);
    this.#seen = seen;
    this.#revision++;
    if (entries.some((entry) => entry.kind !== "marked" && !isHandMarking(entry))) this.#mistakes = undefined;
    for (const row of rows) {
      if (touched.has(row.id) || !this.#lines.has(row.id)) this.#lines.set(row.id, this.#listed(row));
    }
  }

  #listed(row: Row): Listed {
    const { id, name, identifiers, manual, final, marker, daysLate, team } = row;
    return {
      ...{ id, name, identifiers, manual, final, marker, daysLate, team },
      ...(this.#places.get(id) as SharePlace),
      state: stateOf(row),
      testMark: testMark(this.#folder.outline, row),
      flags: row.flags.map(({ kind }) => kind).filter((kind) => kind !== "manual-missing"),
      revision: this.#revision,
    };
  }
}

// What the sheets say about each student. Any number of cells may say a thing, as long as they agree.
import { type Cell, disagreement } from "../../../intake/sheets/cells.ts";
import type { Length } from "../../lateness.ts";

export interface Fact {
  /** What it is about, such as "due" or a manual part's id. */
  key: string;
  value: number | string | undefined;
  cell: Cell;
  /** Of a due time that was given as so long after the class's. */
  length?: Length;
  /** What to do about a cell that disagrees. */
  remedy?: string;
}

export class Facts {
  private readonly stated = new Map<string, Fact>();
  private readonly lines: string[] = [];

  add(fact: Fact): void {
    const earlier = this.stated.get(fact.key);
    if (!earlier) this.stated.set(fact.key, fact);
    else if (earlier.value !== fact.value) throw disagreement(fact.cell, earlier.cell, fact.remedy);
  }

  get(key: string): number | undefined {
    const value = this.stated.get(key)?.value;
    return typeof value === "number" ? value : undefined;
  }

  text(key: string): string | undefined {
    const value = this.stated.get(key)?.value;
    return typeof value === "string" ? value : undefined;
  }

  lengthOf(key: string): Length | undefined {
    return this.stated.get(key)?.length;
  }

  /** Remarks cannot disagree, so each is kept, once. */
  addRemark(text: string): void {
    this.lines.push(...text.split(/\r?\n/).filter((line) => line === "" || !this.lines.includes(line)));
  }

  get remarks(): string | undefined {
    return this.lines.join("\n").trim() || undefined;
  }
}

/** By the student's id. */
export type ClassFacts = Map<string, Facts>;

export function factsOf(all: ClassFacts, id: string): Facts {
  const facts = all.get(id) ?? new Facts();
  all.set(id, facts);
  return facts;
}

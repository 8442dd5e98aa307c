// .stagemark/kept holds builds, outcomes and findings, which only save time: see grade/kept. It has hidden tests' output
// and students' programs, so it is its owner's alone.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { namesOnShelf, type Shelf } from "../../grade/kept/shelf.ts";
import type { Submission } from "../../model/submission.ts";
import type { Suite } from "../../model/suite.ts";
import { attempt } from "../../support/attempt.ts";
import { writeAtomically } from "../../support/files.ts";
import { oncePer } from "../../support/once.ts";
import { privateFolder } from "./out-folder.ts";

/** For one run, which has the folder's lock. */
export class KeptOutcomes {
  readonly #folder: string;
  readonly #namesOf: (submission: Submission) => string[];
  readonly #held: Set<string>;
  readonly #wanted = new Set<string>();
  /** Those that this run has begun again from nothing. */
  readonly #fresh = new Set<string>();
  /** Those that this run has found here, and those that it has written. */
  readonly #found = new Set<string>();
  readonly #written = new Set<string>();
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(out: string, suite: Suite) {
    this.#folder = join(privateFolder(out), "kept");
    this.#namesOf = oncePer((submission: Submission) => namesOnShelf(suite, submission));
    attempt(() => mkdirSync(this.#folder, { recursive: true, mode: 0o700 }));
    this.#held = new Set(attempt(() => readdirSync(this.#folder)));
  }

  /** What is kept of this submission outlives `dropUnwanted`. */
  want(submission: Submission): string[] {
    const names = this.#namesOf(submission);
    for (const name of names) this.#wanted.add(name);
    return names;
  }

  /** Identical submissions take turns, so the second finds what the first left. `afresh` drops what earlier runs left. */
  lend<Value>(submission: Submission, afresh: boolean, use: (shelf: Shelf) => Promise<Value>): Promise<Value> {
    const names = this.want(submission);
    const shelf: Shelf = {
      read: (name): Buffer | undefined => {
        if (!this.#held.has(name)) return undefined;
        this.#found.add(name);
        return attempt(() => readFileSync(join(this.#folder, name)));
      },
      write: (name, bytes): void => {
        if (!names.includes(name)) return;
        this.#held.add(name);
        this.#written.add(name);
        attempt(() => writeAtomically(join(this.#folder, name), bytes, 0o600));
      },
    };
    const begin = (): Promise<Value> => {
      for (const name of afresh ? names.filter((each) => !this.#fresh.has(each)) : []) {
        this.#drop(name);
        this.#fresh.add(name);
      }
      return use(shelf);
    };
    const key = names.join();
    const used = (this.#turns.get(key) ?? Promise.resolve()).then(begin);
    const done = (): void => void (this.#turns.get(key) === turn && this.#turns.delete(key));
    const turn: Promise<unknown> = used.then(done, done);
    this.#turns.set(key, turn);
    return used;
  }

  /** Whether a complete grading of this submission had only to price what an earlier run found. */
  wasEnoughFor(submission: Submission): boolean {
    const names = this.#namesOf(submission);
    return names.some((name) => this.#found.has(name)) && !names.some((name) => this.#written.has(name));
  }

  /** For the end of a run that has seen every student. */
  dropUnwanted(): void {
    for (const name of this.#held) if (!this.#wanted.has(name)) this.#drop(name);
  }

  #drop(name: string): void {
    if (this.#held.delete(name)) attempt(() => rmSync(join(this.#folder, name), { force: true, recursive: true }));
  }
}

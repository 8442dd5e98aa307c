// Every edit is kept in the browser until the desk says that it is on the disk. It has an id of its own, so it can be
// sent again after a lost answer, a restart or a reload, and is still saved once.
import { signal } from "@preact/signals";
import { type Change, type Entry, studentOf, subjectOf } from "../../marks/record/entry.ts";
import type { Edit, SaveOutcome, WorkView } from "../protocol.ts";
import { ask, owner, Refused } from "./server.ts";
import { catchUp, desk } from "./store.ts";
import { inWords } from "./words.ts";

export interface Unsaved extends Edit {
  made: number;
  /** Whose screen it was made on. */
  student?: string;
  words: string;
  /** Subjects to withdraw, whose entries were themselves unsaved, and so had no id yet. */
  takesBack?: (string | undefined)[];
  /** With either of these, it waits for the tutor. */
  conflict?: { seen: number; theirs: Entry[] };
  refusal?: string;
}

// Each edit has its own key, so that two tabs cannot overwrite each other's.
const PREFIX = `unsaved:${owner}:`;

function stored(): Unsaved[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key): Unsaved => JSON.parse(localStorage.getItem(key) ?? "")).sort((a, b) => a.made - b.made);
}

export const unsaved = signal(stored());
/** How many fields hold typing that is not yet an edit. */
export const typing = signal(0);
export const savedAt = signal<Date | undefined>(undefined);

addEventListener("storage", () => {
  unsaved.value = stored();
});

function keep(edit: Unsaved): void {
  localStorage.setItem(PREFIX + edit.id, JSON.stringify(edit));
  unsaved.value = stored();
}

export function discard({ id }: Unsaved): void {
  localStorage.removeItem(PREFIX + id);
  unsaved.value = stored();
}

/** randomUUID is missing from pages that come over plain HTTP from another machine. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isStuck({ conflict, refusal }: Unsaved): boolean {
  return conflict !== undefined || refusal !== undefined;
}

function enqueue(edit: Omit<Unsaved, "id" | "made">): void {
  const subjects = ({ changes }: Pick<Unsaved, "changes">): string => changes.map(subjectOf).join();
  // Typing on in one field makes a later draft of the edit that is stuck.
  for (const old of unsaved.value.filter(isStuck)) {
    if (old.seen === edit.seen && subjects(edit) && subjects(old) === subjects(edit)) discard(old);
  }
  keep({ ...edit, id: newId(), made: Math.max(Date.now(), (unsaved.value.at(-1)?.made ?? 0) + 1) });
  void send();
}

export function save(changes: Change[], seen: number, why?: string): void {
  if (changes.length === 0) return;
  enqueue({ changes, seen, why, student: changes.map(studentOf).find(Boolean), words: inWords(changes) });
}

export function withdraw(entries: StandingEntry[], seen: number, why?: string): void {
  if (entries.length === 0) return;
  enqueue({
    changes: entries.filter((entry) => !entry.unsaved).map(withdrawal),
    takesBack: entries.filter((entry) => entry.unsaved).map(subjectOf),
    seen,
    why,
    student: entries.map(studentOf).find(Boolean),
    words: `remove ${inWords(entries)}`,
  });
}

function withdrawal({ id }: Entry): Change {
  return { kind: "withdraw", entry: id };
}

/** By its turn, the edits before it have been saved, and their entries have ids. */
async function withEntryIds({ takesBack = [], ...edit }: Unsaved): Promise<Unsaved> {
  if (takesBack.length === 0) return edit;
  const { standing } = await ask<WorkView>("student", { id: edit.student ?? "" });
  const own = standing.filter((entry) => takesBack.includes(subjectOf(entry)) && entry.who === desk.value.you);
  const ready = { ...edit, changes: [...edit.changes, ...own.map(withdrawal)] };
  keep(ready);
  return ready;
}

/** After a conflict, this puts the tutor's edit in place of the one that they have now seen. */
export function insist(edit: Unsaved): void {
  const { conflict, refusal: _, ...rest } = edit;
  keep({ ...rest, seen: conflict?.seen ?? edit.seen });
  void send();
}

let sending = false;

export async function send(): Promise<void> {
  let edit = unsaved.value.find((edit) => !isStuck(edit));
  if (sending || !edit) return;
  sending = true;
  try {
    edit = await withEntryIds(edit);
    const { id, changes, why, seen } = edit;
    const outcome: SaveOutcome =
      changes.length > 0 ? await ask("edits", {}, { id, changes, why, seen }) : { saved: true };
    await catchUp();
    if (outcome.saved) {
      savedAt.value = new Date();
      discard(edit);
    } else keep({ ...edit, conflict: outcome });
  } catch (error) {
    if (!(error instanceof Refused)) return;
    keep({ ...edit, refusal: error.message });
  } finally {
    sending = false;
  }
  await send();
}

export type StandingEntry = Entry & { unsaved?: true };

/** What stands for a student, as it will once the outbox is empty. */
export function standingOf({ row, standing }: WorkView): StandingEntry[] {
  let entries: StandingEntry[] = standing;
  for (const { changes, takesBack = [] } of unsaved.value.filter((edit) => !isStuck(edit))) {
    entries = entries.filter((entry) => !takesBack.includes(subjectOf(entry)));
    for (const change of changes) {
      const subject = subjectOf(change);
      if (change.kind === "withdraw") entries = entries.filter(({ id }) => id !== change.entry);
      else if (studentOf(change) === row.id) {
        const entry: StandingEntry = { ...change, id: subject ?? "", who: desk.value.you, when: "", unsaved: true };
        entries = [...entries.filter((other) => subjectOf(other) !== subject), entry];
      }
    }
  }
  return entries;
}

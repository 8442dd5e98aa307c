// What the app knows of the class. It asks for news every second, and after each edit.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Listed, News, WorkView } from "../protocol.ts";
import { route } from "./route.ts";
import { ask, Refused } from "./server.ts";

export type DeskState = NonNullable<News["desk"]>;

/** No screen is drawn until it is known. */
export const desk = signal<DeskState>(undefined as never);
export const version = signal("");
export const students = signal<ReadonlyMap<string, Listed>>(new Map());
export const present = signal<News["present"]>([]);
export const files = signal<News["files"]>({ current: true, notices: [], downloads: [] });
/** Why the desk cannot read the folder. */
export const trouble = signal("");

/** The last student whom it could not read, and why. */
export const unreadable = signal({ id: "", problem: "" });

export const openStudent = computed(() => {
  const { screen, params } = route.value;
  if (screen !== "student") return undefined;
  return students.value.get(params.id ?? "") ?? [...students.value.values()].find(({ alias }) => alias === params.as);
});

const MAX_KEPT = 60;
const kept = new Map<string, { work: Signal<WorkView | undefined>; of?: Listed; loading?: Promise<void> }>();

function slotOf(id: string): NonNullable<ReturnType<typeof kept.get>> {
  const slot = kept.get(id) ?? { work: signal(undefined) };
  kept.delete(id);
  kept.set(id, slot);
  for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(old);
  return slot;
}

function noteTrouble(error: unknown): void {
  if (error instanceof Refused) trouble.value = error.message;
}

/** Fetches a student's work, unless what is here is as new as their line in the list. */
export async function load(student: Listed): Promise<WorkView | undefined> {
  const slot = slotOf(student.id);
  if (slot.of !== student) {
    slot.of = student;
    slot.loading = ask<WorkView>("student", { id: student.id }).then(
      (work) => {
        if (slot.of === student) slot.work.value = work;
      },
      (error) => {
        slot.of = undefined;
        if (error instanceof Refused) setIfChanged(unreadable, { id: student.id, problem: error.message });
      },
    );
  }
  await slot.loading;
  return slot.work.peek();
}

/** For a component, which is drawn again when it arrives. */
export function workOf(student: Listed): WorkView | undefined {
  void load(student);
  return slotOf(student.id).work.value;
}

function setIfChanged<T>(target: Signal<T>, value: T): void {
  if (JSON.stringify(target.peek()) !== JSON.stringify(value)) target.value = value;
}

async function fetchNews(): Promise<void> {
  const news = await ask<News>("news", { version: version.peek(), at: openStudent.peek()?.id ?? "" });
  batch(() => {
    if (news.desk) setIfChanged(desk, news.desk);
    if (news.whole || news.students.length > 0) {
      const changed = news.students.map((student) => [student.id, student] as const);
      students.value = new Map([...(news.whole ? [] : students.peek()), ...changed]);
    }
    setIfChanged(present, news.present);
    setIfChanged(files, news.files);
    version.value = news.version;
    trouble.value = "";
  });
  const open = openStudent.peek();
  if (open) await load(open);
}

let latest: Promise<void> = Promise.resolve();

/** Never fails: `connection` and `trouble` say what went wrong. */
export function catchUp(): Promise<void> {
  latest = latest.then(fetchNews).catch(noteTrouble);
  return latest;
}

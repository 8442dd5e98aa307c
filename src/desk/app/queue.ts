import { signal } from "@preact/signals";
import type { Listed } from "../protocol.ts";
import { inOrder, linkTo } from "./names.ts";
import { unsaved } from "./outbox.ts";
import { go, hrefOf } from "./route.ts";
import { desk, openStudent, present } from "./store.ts";

/** The student who was last open, for the list to come back to. */
export const lastOpened = signal("");

/**
 * The next of the tutor's own share. After that it is the last of anyone's, which its own tutor would reach last.
 * Nobody is sent to a student whom another tutor has open, or whose marks are on their way.
 */
export function nextUnmarked(): Listed | undefined {
  const [all, open] = [inOrder.value, openStudent.value];
  const taken = new Set([...present.value, ...unsaved.value].map(({ student }) => student));
  const waits = (student: Listed): boolean =>
    student.state === "unmarked" && student !== open && !taken.has(student.id);
  const from = open ? all.indexOf(open) : 0;
  const onward = [...all.slice(from), ...all.slice(0, from)];
  const own = onward.find((student) => waits(student) && student.share === desk.value.you);
  return own ?? onward.findLast(waits);
}

export function goToNextUnmarked(): void {
  const next = nextUnmarked();
  go(next ? linkTo(next) : hrefOf("class"));
}

export function progressOf(some: readonly Listed[]): { done: number; of: number } {
  const count = (state: Listed["state"]): number => some.filter((student) => student.state === state).length;
  return { done: count("marked"), of: count("marked") + count("unmarked") };
}

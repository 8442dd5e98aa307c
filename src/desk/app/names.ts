import { computed, effect, signal } from "@preact/signals";
import { printable } from "../../support/text.ts";
import type { Listed } from "../protocol.ts";
import { hrefOf, type Route } from "./route.ts";
import { type NameHider, nameHider } from "./source/hide-names.ts";
import { students } from "./store.ts";

export const namesHidden = signal(localStorage.getItem("hide-names") === "true");
effect(() => localStorage.setItem("hide-names", String(namesHidden.value)));

/** While names are hidden, the order would give them away. */
export const inOrder = computed(() => {
  const all = [...students.value.values()];
  return namesHidden.value ? all.sort((a, b) => (a.alias < b.alias ? -1 : 1)) : all;
});

export function nameOf({ alias, name, id }: Listed): string {
  return namesHidden.value ? `Student ${alias}` : printable(name || id);
}

/** Empty if it is hidden, or already stands for the name. */
export function idOf({ name, id }: Listed): string {
  return namesHidden.value || !name ? "" : printable(id);
}

export function paramsOf({ alias, id }: Listed): Route["params"] {
  return namesHidden.value ? { as: alias, id: undefined } : { id, as: undefined };
}

export function linkTo(student: Listed, params: Route["params"] = {}): string {
  return hrefOf("student", { ...paramsOf(student), ...params });
}

const hiders = new WeakMap<Listed, NameHider>();

export function hiderOf(student: Listed): NameHider | undefined {
  if (!namesHidden.value) return undefined;
  const { team } = student;
  const authors = (): Listed[] => (team ? inOrder.peek().filter((other) => other.team === team) : [student]);
  const hider = hiders.get(student) ?? nameHider(authors());
  hiders.set(student, hider);
  return hider;
}

/** Text from or about a student, with nothing invisible in it, and without their name if names are hidden. */
export function shownFor(student: Listed): (text: string) => string {
  const hider = hiderOf(student);
  return (text: string): string => printable(hider?.text(text) ?? text);
}

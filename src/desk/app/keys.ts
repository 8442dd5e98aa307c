// Each screen declares its keys once. The same list is listened for, shown along the bottom, and shown in full by "?".
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Key {
  /** Values of KeyboardEvent.key. The first is the one that is shown. */
  keys: string[];
  /** Shown in place of the first key. */
  label?: string;
  does: string;
  /** A word for the strip along the bottom. Without it, the key is only in the full list. */
  hint?: string;
  run(key: string): void;
}

interface KeyGroup {
  title: string;
  keys: Key[];
}

export const keyGroups: Signal<KeyGroup[]> = signal([]);

export function useKeys(title: string, keys: Key[]): void {
  const group = useRef({ title, keys }).current;
  group.keys = keys;
  useLayoutEffect(() => {
    keyGroups.value = [...keyGroups.value, group];
    return (): void => {
      keyGroups.value = keyGroups.value.filter((other) => other !== group);
    };
  }, [group]);
}

export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const withAltGr = event.getModifierState("AltGraph");
  if (((event.ctrlKey || event.altKey) && !withAltGr) || event.metaKey || event.defaultPrevented) return;
  if (target.closest("dialog")) return;
  if (target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") target.blur();
    return;
  }
  if ((event.key === "Enter" || event.key === " ") && target.matches("a, button, summary, input")) return;
  const key = keyGroups.value.flatMap(({ keys }) => keys).find(({ keys }) => keys.includes(event.key));
  if (!key) return;
  event.preventDefault();
  key.run(event.key);
}

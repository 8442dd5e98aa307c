import type { TextChange } from "../model/correction.ts";

/** `changes` are of one file and in order. */
export function applyChanges(text: string, changes: readonly TextChange[], from = 0, to = text.length): string {
  let [result, copied] = ["", from];
  for (const change of changes) {
    result += text.slice(copied, change.start) + change.text;
    copied = change.end;
  }
  return result + text.slice(copied, to);
}

export function inOrder<T extends TextChange>(changes: readonly T[]): T[] {
  return changes.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

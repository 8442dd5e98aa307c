// Setting aside the lines that two outputs share. A Map of a million lines takes hundreds of megabytes, so this is a hash
// table of offsets into the expected output, at twelve bytes a line.
import type { Line, Lines } from "./lines.ts";

const SLOTS_PER_LINE = 1.3;

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0;
}

/** The first `most` lines of each side that have no equal on the other. Of lines that repeat, the last are left. */
export function withoutEqual(expected: Lines, actual: Lines, most = Number.POSITIVE_INFINITY): [Line[], Line[]] {
  const lines = expected.count();
  const size = Math.ceil(lines * SLOTS_PER_LINE) + 1;
  // A slot's tag is 0 if it is free, and otherwise a few bits of the hash, which save most looks at the text.
  const [tags, starts, counts] = [new Uint8Array(size), new Uint32Array(size), new Int32Array(size)];
  const slotOf = (text: string, newStart?: number): number => {
    const hash = hashOf(text);
    const tag = hash >>> 24 || 1;
    let slot = hash % size;
    for (; tags[slot]; slot = (slot + 1) % size) {
      if (tags[slot] === tag && expected.textAt(starts[slot] as number) === text) return slot;
    }
    if (newStart !== undefined) [tags[slot], starts[slot]] = [tag, newStart];
    return slot;
  };
  const add = (slot: number, change: number): number => {
    counts[slot] = (counts[slot] as number) + change;
    return counts[slot];
  };

  for (const { text, start } of expected) add(slotOf(text, start), 1);
  const [missing, extra]: [Line[], Line[]] = [[], []];
  let paired = 0;
  for (const line of actual) {
    const slot = slotOf(line.text);
    if (counts[slot] === 0) {
      if (extra.length < most) extra.push(line);
    } else {
      add(slot, -1);
      paired++;
    }
  }
  if (paired === lines) return [missing, extra];

  // Now each count becomes the number of pairs, negated, and an expected line is missing once those are used up.
  for (const { text } of expected) add(slotOf(text), -1);
  for (const line of expected) {
    if (add(slotOf(line.text), 1) > 0 && missing.push(line) === most) break;
  }
  return [missing, extra];
}

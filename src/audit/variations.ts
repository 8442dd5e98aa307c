// Inputs one step away from the suite's own. They reach states that random inputs seldom do, and for a suite with no
// generator they are all there is.
import type { Random } from "../reference/random.ts";

/** A whole number that stands alone: not in a word, a decimal or a quoted string. */
const NUMBER = /"(?:[^"\\\n]|\\.)*"|(?<![\w.])(-?\d{1,9})(?![\w.])/g;

export function numbersIn(text: string): number[] {
  return [...text.matchAll(NUMBER)].flatMap(([, digits]) => (digits ? [Number(digits)] : []));
}

/** One of the text's numbers is changed: a little, or to one of `notable` or its neighbours. */
export function withNumberChanged(text: string, notable: readonly number[], random: Random): string {
  const count = numbersIn(text).length;
  let countdown = random.integer(0, count - 1);
  return text.replace(NUMBER, (whole, digits?: string) => {
    if (!digits || countdown-- !== 0) return whole;
    const near = random.chance(0.5) ? Number(digits) : random.pick([0, -Number(digits), ...notable]);
    return String(near + random.integer(-1, 1));
  });
}

/** A line is dropped, repeated or borrowed from another input. */
export function withLineChanged(text: string, other: string, random: Random): string {
  const [lines, borrowed] = [text.split(/(?<=\n)/), random.pick(other.split(/(?<=\n)/))];
  const at = random.integer(0, lines.length - 1);
  const line = lines[at] ?? "";
  return lines.toSpliced(at, 1, ...random.pick([[], [line, line], [borrowed], [borrowed, line]])).join("");
}

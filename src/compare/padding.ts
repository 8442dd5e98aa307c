// printf("%6.2f") puts one space before 10.00 and two before 9.99. So the spaces on either side of a word that holds a
// number may make up for that number's being wider or narrower. All other spacing counts.

export interface Layout {
  /** A line with "0" in place of each number. */
  shape: string;
  numbers: string[];
}

function spacesAt(shape: string, start: number): number {
  let end = start;
  while (shape[end] === " ") end++;
  return end - start;
}

function numbersInWord(shape: string, start: number, step: 1 | -1): number {
  let count = 0;
  for (let at = start; (shape[at] ?? " ") !== " "; at += step) if (shape[at] === "0") count++;
  return count;
}

/** The numbers' values are not looked at. */
export function differOnlyInPadding(a: Layout, b: Layout): boolean {
  if (a.shape === b.shape) return true;
  // For each number, how many more spaces it can still account for in `b`; negative for fewer.
  const allowed = a.numbers.map((number, i) => number.length - (b.numbers[i]?.length ?? 0));
  for (let atA = 0, atB = 0, passed = 0; ; atA++, atB++) {
    const [spacesA, spacesB] = [spacesAt(a.shape, atA), spacesAt(b.shape, atB)];
    let extra = spacesB - spacesA;
    if (extra !== 0) {
      const [shape, start, end] = extra > 0 ? [b.shape, atB, atB + spacesB] : [a.shape, atA, atA + spacesA];
      const last = passed + numbersInWord(shape, end, 1);
      for (let i = passed - numbersInWord(shape, start - 1, -1); i < last; i++) {
        const most = allowed[i] ?? 0;
        const used = Math.min(Math.max(extra, Math.min(most, 0)), Math.max(most, 0));
        allowed[i] = most - used;
        extra -= used;
      }
    }
    atA += spacesA;
    atB += spacesB;
    if (extra !== 0 || a.shape[atA] !== b.shape[atB]) return false;
    if (atA === a.shape.length) return true;
    if (a.shape[atA] === "0") passed++;
  }
}

// Finds whole lines that one text has and the other lacks.

/** Enough for a few boards in a row. */
const MAX_LINES_SKIPPED = 60;

export interface Shift {
  /** The side that has them. */
  side: "expected" | "actual";
  lines: string[];
}

type Lines = readonly string[];

/** How many lines agree from here on. Texts that end together agree best of all. */
function agreement(a: Lines, b: Lines): number {
  const differs = a.findIndex((line, index) => line !== b[index]);
  if (differs !== -1) return differs;
  return a.length === b.length ? Number.POSITIVE_INFINITY : a.length;
}

/** What `longer` has more than `shorter`, if it catches up after `skip` lines. They may share a prompt before that. */
function surplus(shorter: Lines, longer: Lines, skip: number): string[] | undefined {
  const [line, first = "", resumed] = [shorter[0], longer[0], longer[skip]];
  if (line === undefined || resumed === undefined || !line.endsWith(resumed)) return undefined;
  const before = line.slice(0, line.length - resumed.length);
  if (before !== "" && (resumed === "" || !first.startsWith(before.trimEnd()))) return undefined;
  return [first.slice(before.length), ...longer.slice(1, skip)];
}

/**
 * Programs repeat themselves, so the texts may meet again in several places. The place after which they agree for
 * longest is the true one. If they agree as well with nothing skipped, the first line is simply wrong.
 */
export function findShift(expected: Lines, actual: Lines, mostSkipped = MAX_LINES_SKIPPED): Shift | undefined {
  const inPlace = agreement(expected.slice(1), actual.slice(1));
  // Among rows that are all alike, a blank line could pass for one of them.
  const isBlankAdded = actual[0] === "" && actual[1] === expected[0] && Number.isFinite(inPlace);
  if (isBlankAdded && mostSkipped > 0) return { side: "actual", lines: [""] };
  let best: Shift | undefined;
  let longest = inPlace >= 2 ? inPlace : -1;
  for (let skip = 1; skip <= mostSkipped; skip++) {
    for (const [side, longer, shorter] of [
      ["expected", expected, actual],
      ["actual", actual, expected],
    ] as const) {
      const lines = surplus(shorter, longer, skip);
      const agreeing = lines ? agreement(longer.slice(skip + 1), shorter.slice(1)) : -1;
      if (lines && agreeing > longest) [best, longest] = [{ side, lines }, agreeing];
    }
  }
  return best;
}

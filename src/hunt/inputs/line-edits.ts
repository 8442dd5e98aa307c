// Ways to make one input from another. Each takes its lines and those of a donor, and gives new lines.
import { type Editing, nudge, repeatCount, withNumbersOf, withTokenChanged, withTokensMoved } from "./token-edits.ts";
import { integersIn, withIntegers } from "./tokens.ts";

type Lines = readonly string[];
type Edit = (lines: Lines, editing: Editing, donor: Lines) => Lines;

function placeIn(lines: Lines, { random }: Editing): number {
  return random.integer(0, lines.length - 1);
}

function numbered(lines: Lines): number[] {
  return [...lines.keys()].filter((at) => /\d/.test(lines[at] ?? ""));
}

/** A line with numbers of its own, or with those of a line that is there already. */
function adapted(line: string, lines: Lines, editing: Editing): string {
  const { random } = editing;
  const sources = numbered(lines);
  if (!/\d/.test(line)) return random.chance(0.1) ? withTokenChanged(line, lines, editing) : line;
  if (sources.length > 0 && random.chance(0.7)) return withNumbersOf(line, lines[random.pick(sources)] ?? "", editing);
  if (random.chance(0.4)) return withIntegers(line, () => editing.vocabulary.ordinaryNumber(random));
  return random.chance(0.5) ? withTokenChanged(line, lines, editing) : line;
}

function insert(lines: Lines, editing: Editing): Lines {
  const { random, vocabulary } = editing;
  const result = [...lines];
  let at = random.integer(0, lines.length);
  if (at === 0 && random.chance(0.7)) at = Math.min(1, lines.length);
  do {
    const line = vocabulary.lineBetween(result[at - 1], result[at], random);
    if (line !== undefined) result.splice(at++, 0, adapted(line, result, editing));
  } while (random.chance(0.55));
  return result;
}

/** What an input has built up shows only if something then asks for it. */
function extend(lines: Lines, editing: Editing): Lines {
  const { random, vocabulary } = editing;
  const result = [...lines];
  let at = Math.max(0, lines.length - Number(random.chance(0.8)));
  do {
    const line = vocabulary.lineBetween(result[at - 1], result[at], random);
    if (line !== undefined) result.splice(at++, 0, adapted(line, result, editing));
  } while (random.chance(0.7));
  return result;
}

function replace(lines: Lines, editing: Editing): Lines {
  const at = placeIn(lines, editing);
  const old = lines[at];
  const line = editing.vocabulary.lineBetween(lines[at - 1], lines[at + 1], editing.random);
  if (line === undefined || old === undefined) return lines;
  const kept = integersIn(old);
  return lines.with(
    at,
    withIntegers(line, (value, index) => kept[index] ?? value),
  );
}

function drop(lines: Lines, editing: Editing): Lines {
  return lines.toSpliced(placeIn(lines, editing), editing.random.pick([1, 1, 1, 2, 3]));
}

/** Each copy may count on from the last, so that they do not all name the same thing. */
function repeat(lines: Lines, editing: Editing): Lines {
  const { random } = editing;
  const at = placeIn(lines, editing);
  const run = lines.slice(at, at + random.pick([1, 1, 1, 2, 3]));
  const steps = integersIn(run[0] ?? "").map(() => random.pick([0, 0, 1, -1]));
  const copies = Array.from({ length: repeatCount(editing) }, (_, copy) =>
    run.map((line) => withIntegers(line, (value, index) => value + (copy + 1) * (steps[index] ?? 0))),
  );
  return lines.toSpliced(at + run.length, 0, ...copies.flat());
}

/** Several more lines like one that is there, each about something else. */
function multiply(lines: Lines, editing: Editing): Lines {
  const { random, vocabulary } = editing;
  const choices = numbered(lines).filter(
    (at) => vocabulary.follows(lines[at], lines[at]) || (at > 0 && random.chance(0.3)),
  );
  if (choices.length === 0) return insert(lines, editing);
  const at = random.pick(choices);
  const line = lines[at] ?? "";
  const keeps = integersIn(line).map((_, index, all) => index < all.length - 1 && random.chance(0.25));
  const copies = Array.from({ length: random.integer(1, 6) }, () =>
    withIntegers(
      vocabulary.lineLike(line, random),
      (_, index) => (keeps[index] ? integersIn(line)[index] : undefined) ?? vocabulary.ordinaryNumber(random),
    ),
  );
  return lines.toSpliced(at + 1, 0, ...copies);
}

/** The same line again later, since what was refused, used up or already done is a common blind spot. */
function redo(lines: Lines, editing: Editing): Lines {
  const { random, vocabulary } = editing;
  const from = placeIn(lines, editing);
  const line = lines[from];
  const places = [...lines.keys()].filter(
    (at) => vocabulary.follows(lines[at], line) && vocabulary.follows(line, lines[at + 1]),
  );
  return line === undefined || places.length === 0 ? lines : lines.toSpliced(random.pick(places) + 1, 0, line);
}

function move(lines: Lines, editing: Editing): Lines {
  const from = placeIn(lines, editing);
  const to = Math.max(0, from + nudge(editing));
  return lines.toSpliced(from, 1).toSpliced(to, 0, ...lines.slice(from, from + 1));
}

/** A stretch of the donor goes in, or replaces the rest, where both of its ends fit. */
function splice(lines: Lines, editing: Editing, donor: Lines): Lines {
  const { random, vocabulary } = editing;
  for (let tries = 0; tries < 20 && donor.length > 0; tries++) {
    const [at, from] = [random.integer(0, lines.length), placeIn(donor, editing)];
    const isRest = random.chance(0.4);
    const stretch = donor.slice(from, isRest ? undefined : from + random.integer(1, 5));
    if (vocabulary.follows(lines[at - 1], stretch[0]) && (isRest || vocabulary.follows(stretch.at(-1), lines[at])))
      return lines.toSpliced(at, isRest ? lines.length : 0, ...stretch);
  }
  return lines;
}

function inOneLine(change: (line: string, lines: Lines, editing: Editing) => string): Edit {
  return (lines, editing) => {
    const choices = numbered(lines);
    const at =
      choices.length > 0 && editing.random.chance(0.7) ? editing.random.pick(choices) : placeIn(lines, editing);
    const line = lines[at];
    return line === undefined ? lines : lines.with(at, change(line, lines, editing));
  };
}

/** The same happenings elsewhere: the first, or the second, of each pair of numbers moves by one amount. */
function shift(lines: Lines, editing: Editing): Lines {
  const { random } = editing;
  const [which, by] = [random.integer(0, 1), random.chance(0.5) ? nudge(editing) : random.integer(-9, 9)];
  return lines.map((line) => withIntegers(line, (value, index) => (index % 2 === which ? value + by : value)));
}

/** A word of the model's that may be a command, with the rest of some other line after it. */
function tryLiteral(lines: Lines, editing: Editing, donor: Lines): Lines {
  const { random, vocabulary } = editing;
  const word = vocabulary.literalWord(random);
  if (word === undefined) return lines;
  const rest = random.chance(0.3) ? "" : (donor[placeIn(donor, editing)] ?? "").replace(/^\S*/, "");
  return lines.toSpliced(random.integer(0, lines.length), random.integer(0, 1), word + rest);
}

const WEIGHTS: [Edit, number][] = [
  [insert, 8],
  [extend, 4],
  [replace, 4],
  [drop, 2],
  [repeat, 3],
  [multiply, 3],
  [redo, 2],
  [move, 1],
  [splice, 3],
  [shift, 2],
  [tryLiteral, 1],
  [inOneLine(withTokenChanged), 6],
  [inOneLine((line, _, editing) => withTokensMoved(line, editing)), 2],
  [inOneLine((line, lines, editing) => withNumbersOf(line, editing.random.pick(lines), editing)), 2],
];
const EDITS = WEIGHTS.flatMap(([edit, weight]) => Array<Edit>(weight).fill(edit));

export function withLinesEdited(lines: Lines, editing: Editing, donor: Lines): Lines {
  return editing.random.pick(EDITS)(lines, editing, donor);
}

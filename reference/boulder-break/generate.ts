// Random calls for `hunt`, aimed at one task.
import type { AsOf, Random } from "stagemark/engine";
import { adding, declaration, initialiseCall, PRINT } from "./calls.ts";
import { type Cave, cellAt, EMPTY, EXIT, ITEMS, type Item, rotate, rowsOf, setCell, WALL } from "./cave.ts";
import { games } from "./generate-game.ts";
import { anywhere, inside, noise, onSide, outside, validCave, walledCave } from "./layouts.ts";
import { USUAL_SIZE } from "./rules.ts";

/** Few, because each costs a compile. */
export const OTHER_SIZES: readonly number[] = [5, 6, 7, 11, 12, 16];

const ALL_ITEMS = Object.keys(ITEMS) as Item[];

type Task = (random: Random, size: number) => string[];

function times<T>(count: number, make: (index: number) => T | T[]): T[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat() as T[];
}

const story: Task = (random) => [
  `char story[2000]${random.pick(["", ' = ""'])};`,
  "InitialiseStory(story);",
  ...["terminated(story)", "printable_count(story) > 100", "longest_line(story) <= 60"].map(
    (check) => `assert(${check});`,
  ),
];

const printing: Task = (random, size) => {
  const rows = rowsOf(noise(random, size, [EMPTY, WALL])).map((row) => `{${[...row].join(",")}}`);
  return [`int cave[CAVE_SIZE][CAVE_SIZE] = {${rows.join(", ")}};`, ...times(random.integer(1, 2), () => PRINT)];
};

const landscaping: Task = (random, size) => {
  const cave = (): Cave =>
    random.chance(0.3) ? validCave(random, size) : noise(random, size, [EMPTY, WALL, WALL, EXIT]);
  return [declaration("cave"), ...times(random.integer(1, 2), () => initialiseCall(cave())), PRINT];
};

/** Calls a check on three caves, each of which `change` has made from a walled one. */
function checking(name: string, change: (random: Random, cave: Cave) => void): Task {
  return (random, size) =>
    ["cave", "other", "third"].flatMap((variable) => {
      const cave = walledCave(random, size);
      change(random, cave);
      return [declaration(variable), initialiseCall(cave, variable), `${name}(${variable});`];
    });
}

function addExits(random: Random, cave: Cave, count: number): void {
  let [row, col] = anywhere(random, cave.size);
  for (let added = 0; added < count; added++) {
    setCell(cave, [row, col], EXIT);
    // The next often shares a row or a column with this one.
    const [otherRow, otherCol] = anywhere(random, cave.size);
    [row, col] = random.pick([
      [row, otherCol],
      [otherRow, col],
      [otherRow, otherCol],
      [otherRow, otherCol],
    ] as const);
  }
}

const border = checking("IsBorderComplete", (random, cave) => {
  addExits(random, cave, random.pick([0, 1, 1, 1, 2, 3]));
  for (let gaps = random.pick([0, 1, 1, 1, 1, 2]); gaps > 0; gaps--) setCell(cave, anywhere(random, cave.size), EMPTY);
});

const unique = checking("IsExitUnique", (random, cave) => {
  if (random.chance(0.2)) setCell(cave, onSide(random, cave.size), EMPTY);
  addExits(random, cave, random.pick([0, 1, 1, 1, 2, 2, 2, 3, 4]));
});

const accessible = checking("IsExitAccessible", (random, cave) => {
  if (random.chance(0.2)) setCell(cave, anywhere(random, cave.size), EMPTY);
  addExits(random, cave, 1);
});

const items: Task = (random, size) => {
  const cave = validCave(random, size);
  const lines = [declaration("cave"), initialiseCall(cave)];
  let last = inside(random, size);
  for (let count = random.integer(2, 12); count > 0; count--) {
    const position = random.pick([
      last,
      inside(random, size),
      inside(random, size),
      anywhere(random, size),
      outside(random, size),
    ]);
    if (cellAt(cave, position) === EMPTY) last = position;
    lines.push(...adding(cave, position, random.pick([...ALL_ITEMS, "player"])));
  }
  return [...lines, PRINT];
};

const turning: Task = (random, size) => {
  const cave = validCave(random, size);
  const lines = [declaration("cave"), initialiseCall(cave)];
  // Only a check can see the exit, and only while the cave has no items.
  if (random.chance(0.3)) return [...lines, "RotateCave(cave);", PRINT, "IsExitUnique(cave);"];
  for (let turns = random.pick([1, 1, 2, 3, 5]); turns > 0; turns--) {
    lines.push(
      ...times(random.integer(0, 4), () => adding(cave, inside(random, size), random.pick(ALL_ITEMS))),
      "RotateCave(cave);",
      PRINT,
    );
    rotate(cave);
  }
  return lines;
};

const playing: Task = (random, size) => [declaration("cave"), ...games(random, size)];

const BY_TASK = [story, printing, landscaping, border, unique, accessible, items, turning, playing];

export function generate(random: Random, stage: AsOf): string {
  const task = BY_TASK[Number(stage.id) - 1];
  if (task) return `${task(random, USUAL_SIZE).join("\n")}\n`;
  const size = random.pick(OTHER_SIZES);
  return `#define CAVE_SIZE ${size}\n${random
    .pick([...BY_TASK.slice(1), playing])(random, size)
    .join("\n")}\n`;
}

import type { Rule } from "stagemark/engine";

export const STAGES: readonly string[] = ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10"];

/** CAVE_SIZE until Task 10. */
export const USUAL_SIZE = 10;

const STATEMENTS = {
  story: [
    "01",
    "The story has more than 100 printable characters, at most 60 on a line, and ends with '\\0' within its 2000 bytes.",
  ],
  "print-cave": ["02", "PrintCave prints '#' for a wall and a space for empty space, with one newline after each row."],
  layout: [
    "03",
    "InitialiseCave sets every cell from the layout, left to right and top to bottom: '0' empty, '1' wall, 'E' exit.",
  ],
  "print-exit": ["03", "The exit is printed as a space."],
  "border-complete": ["04", "The border is complete if each of its cells is a wall or an exit."],
  "border-gap": ["04", "Empty space anywhere on the border, even in a corner, makes it incomplete."],
  "one-exit": ["05", "The exit is unique if there is exactly one in the whole cave, wherever it is."],
  "no-exit": ["05", "A cave with no exit does not have a unique exit."],
  "many-exits": ["05", "A cave with two or more exits, wherever they are, does not have a unique exit."],
  "exit-on-side": ["06", "An exit on any of the four sides, but not in a corner, is accessible."],
  "exit-in-corner": ["06", "An exit in a corner is not accessible."],
  "exit-inside": ["06", "An exit that is not on the border is not accessible."],
  "add-item": [
    "07",
    "An item goes on empty space, and is printed as X (player), * (hole), + (treasure) or O (boulder).",
  ],
  "add-outside": ["07", "AddItem changes nothing if the row or the column is negative, or is CAVE_SIZE or more."],
  "add-occupied": ["07", "AddItem changes nothing if the cell holds a wall or an item."],
  "add-second-player": ["07", "AddItem never adds a second player to a cave."],
  rotate: ["08", "RotateCave turns the cave, and all that is in it, 90 degrees clockwise."],
  "rotate-exit": ["08", "After RotateCave the exit is still an exit, although it is printed like empty space."],
  walk: ["09", "w, a, s and d move the player up, left, down and right into empty space, and MakeMove returns 0."],
  "walk-into-wall": ["09", "A wall blocks the player: nothing changes, and MakeMove returns 0."],
  "collect-treasure": ["09", "The player moves onto treasure, which is then gone, and MakeMove returns 0."],
  "roll-boulder": [
    "09",
    "A pushed boulder rolls until a wall, treasure or boulder is next; the player stays, and MakeMove returns 0.",
  ],
  "boulder-stuck": [
    "09",
    "A boulder with a wall, treasure or boulder right behind it does not move, nor does the player.",
  ],
  "fill-hole": ["09", "When a rolling boulder reaches a hole, both become empty space."],
  fall: ["09", "A player who moves onto a hole disappears, the hole stays, and MakeMove returns 1."],
  escape: ["09", "A player who moves onto the exit is shown there, and MakeMove returns 2."],
  "any-size": ["10", "Every function works for any CAVE_SIZE, not only 10."],
} as const;

export type RuleId = keyof typeof STATEMENTS;

export const RULES: Record<string, Rule> = Object.fromEntries(
  Object.entries(STATEMENTS).map(([id, [stage, statement]]) => [id, { stage, statement }]),
);

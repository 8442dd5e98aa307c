// The cave and Tasks 2 to 8. A cell is a layout character or an item's symbol.
import type { RuleId } from "./rules.ts";

export const [EMPTY, WALL, EXIT] = ["0", "1", "E"] as const;
export const ITEMS = { player: "X", hole: "*", treasure: "+", boulder: "O" } as const;
export type Item = keyof typeof ITEMS;

export interface Cave {
  size: number;
  /** Row by row. */
  cells: string[];
  /** The player has fallen or escaped. */
  over?: boolean;
  /** RotateCave has been called on it. */
  turned?: boolean;
}

export type Position = readonly [row: number, col: number];

/** What a function did: the rule that decided it, or why the handout does not decide it. */
export type Ruling = { rule: RuleId; result?: number | boolean } | { unspecified: string };

export function caveOf(layout: string): Cave {
  return { size: Math.sqrt(layout.length), cells: [...layout] };
}

/** Undefined outside the cave. */
export function cellAt({ size, cells }: Cave, [row, col]: Position): string | undefined {
  return row >= 0 && row < size && col >= 0 && col < size ? cells[row * size + col] : undefined;
}

export function setCell({ size, cells }: Cave, [row, col]: Position, cell: string): void {
  cells[row * size + col] = cell;
}

export function find({ size, cells }: Cave, wanted: string): Position[] {
  const found: Position[] = [];
  for (let at = cells.indexOf(wanted); at !== -1; at = cells.indexOf(wanted, at + 1))
    found.push([Math.floor(at / size), at % size]);
  return found;
}

/** 0 inside the cave, 1 on a side, 2 in a corner. */
export function sidesTouched(size: number, position: Position): number {
  return position.filter((index) => index === 0 || index === size - 1).length;
}

export function rowsOf({ size, cells }: Cave): string[] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(""));
}

export function picture(cave: Cave): string {
  return `${rowsOf(cave).join("\n").replaceAll(WALL, "#").replace(/[0E]/g, " ")}\n`;
}

export function checkBorder(cave: Cave): Ruling {
  const hasGap = find(cave, EMPTY).some((position) => sidesTouched(cave.size, position) > 0);
  return { rule: hasGap ? "border-gap" : "border-complete", result: !hasGap };
}

export function checkUnique(cave: Cave): Ruling {
  const exits = find(cave, EXIT).length;
  return { rule: exits === 0 ? "no-exit" : exits === 1 ? "one-exit" : "many-exits", result: exits === 1 };
}

export function checkAccessible(cave: Cave): Ruling {
  const [exit, another] = find(cave, EXIT);
  if (!exit || another) return { unspecified: "IsExitAccessible on a cave with no exit or several" };
  const sides = sidesTouched(cave.size, exit);
  return { rule: sides === 0 ? "exit-inside" : sides === 1 ? "exit-on-side" : "exit-in-corner", result: sides === 1 };
}

export function isValid(cave: Cave): boolean {
  return [checkBorder(cave), checkAccessible(cave)].every((ruling) => "rule" in ruling && ruling.result);
}

export function addItem(cave: Cave, position: Position, item: string): Ruling {
  if (!Object.hasOwn(ITEMS, item)) return { unspecified: `AddItem with ${JSON.stringify(item)}` };
  const cell = cellAt(cave, position);
  if (cell === undefined) return { rule: "add-outside" };
  if (cell === EXIT) return { unspecified: "AddItem on the exit" };
  if (cell !== EMPTY) return { rule: "add-occupied" };
  if (item === "player" && cave.cells.includes(ITEMS.player)) return { rule: "add-second-player" };
  setCell(cave, position, ITEMS[item as Item]);
  return { rule: "add-item" };
}

export function rotate(cave: Cave): Ruling {
  const { size, cells } = cave;
  cave.cells = cells.map((_, at) => cells[(size - 1 - (at % size)) * size + Math.floor(at / size)] ?? EMPTY);
  cave.turned = true;
  return { rule: "rotate" };
}

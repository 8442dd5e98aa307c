import { type Events, print } from "stagemark/engine";
import { isCar, isLit, type Position, same, tileAt } from "./board.ts";
import type { Game } from "./game.ts";
import { type RuleId, rule } from "./rules.ts";

const MAX_BABIES = 4;

export function* addBaby(game: Game): Events {
  if (game.babies === MAX_BABIES) {
    yield rule("baby-limit");
    return yield print("Invalid command: there can be at most 4 baby chickens at a time.\n");
  }
  yield rule("add-baby");
  game.babies++;
}

/** Just before Penny leaves her tile: each baby takes the place of the chicken ahead, and one more comes out. */
export function* followPenny(game: Game): Events {
  if (game.line.length < game.babies) yield rule("baby-appears");
  if (game.line.length > 0) yield rule("babies-follow");
  game.line = [game.penny, ...game.line].slice(0, game.babies);
}

export function* recallBabies(game: Game, because: RuleId): Events {
  if (game.babies > 0) yield rule(because);
  game.line = [];
}

export function isBaby(game: Game, at: Position): boolean {
  return game.line.some((baby) => same(baby, at));
}

export function babyHit(game: Game): boolean {
  return game.line.some((baby) => isCar(tileAt(game.board, baby)));
}

/** Whether the coming Car Turn would hit a baby on one of these tiles. */
export function babyInDanger(game: Game, tiles: readonly Position[]): boolean {
  return game.mode !== "static" && tiles.some((tile) => isLit(game.board, tile));
}

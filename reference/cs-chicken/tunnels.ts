import { type Events, type Input, print, unspecified } from "stagemark/engine";
import { readPosition } from "./arguments.ts";
import { arrive } from "./arrive.ts";
import { isBaby, recallBabies } from "./babies.ts";
import { type Direction, type Position, same, setTile, step, tileAt } from "./board.ts";
import { type Game, isFree, type Move, noteCount } from "./game.ts";
import { rule } from "./rules.ts";

export const MAX_TUNNELS = 10;

export function* addTunnel(game: Game, input: Input): Events {
  if ((yield* input.char()) !== "t") return yield unspecified("w in setup is not followed by t");
  const first = yield* readPosition(input);
  const second = first && (yield* readPosition(input));
  if (!first || !second) return;

  const full = game.tunnels.length === MAX_TUNNELS;
  const free = isFree(game, first) && isFree(game, second);
  if (free && same(first, second)) yield unspecified("both openings of a tunnel are on one tile");
  if (!free || same(first, second)) {
    yield rule(full ? "tunnel-error-order" : "tunnel-location");
    yield print("Invalid location: wombat couldn't dig a tunnel here!\n");
  } else if (full) {
    yield rule("tunnel-limit");
    yield print("Invalid feature: too many tunnels!\n");
  } else {
    yield rule("add-tunnel");
    game.tunnels = [...game.tunnels, [first, second]];
    setTile(game.board, first, "tunnel");
    setTile(game.board, second, "tunnel");
  }
}

export function* enterTunnel(game: Game, direction: Direction): Events<Move> {
  const from = game.penny;
  const to = tunnelExit(game, direction);
  const tile = tileAt(game.board, to);
  if (tile === "tunnel" || tile === "kangaroo") yield unspecified(`a tunnel exits onto a ${tile}`);
  if (same(to, from)) yield unspecified("a tunnel exits onto the tile that Penny left");
  if (isBaby(game, to)) yield unspecified("a tunnel exits onto a baby chicken");

  if (tile === undefined || tile === "tree") {
    if (game.line.length > 0) yield unspecified("a tunnel's exit is blocked while babies are out");
    yield rule(tile === "tree" ? "tunnel-exit-tree" : "tunnel-exit-off-board");
    noteCount(game, "blocked-not-a-step");
    return { kind: "blocked-tunnel", direction, from, to };
  }
  yield rule("tunnel-travel");
  noteCount(game, "tunnel-is-a-step");
  yield* recallBabies(game, "babies-into-tunnel");
  yield* arrive(game, to);
  return { kind: "tunnel", direction, from, to };
}

/** Where Penny comes out of the opening next to her. */
export function tunnelExit(game: Game, direction: Direction): Position {
  const entrance = step(game.penny, direction);
  const tunnel = game.tunnels.find((openings) => openings.some((opening) => same(opening, entrance)));
  return step(tunnel?.find((opening) => !same(opening, entrance)) ?? entrance, direction);
}

// Random games for `hunt`. Each addition is played through the rules, and kept only if the handout still settles the game.
import type { AsOf, Random } from "stagemark/engine";
import { LAST, SIZE } from "../board.ts";
import { MODES } from "../setup.ts";
import { MAX_TUNNELS } from "../tunnels.ts";
import { anyTile, clearing, offBoard, scatter, someFeatures, traffic } from "./commands.ts";
import { type Draft, newDraft, withSetup, written } from "./draft.ts";
import { farewell, playOut } from "./moves.ts";

const TARGETS = [-1, 0, 1, 4, 5, 5, 6, 10, 10, 11, 15, 25, 98, 99, 100];
const BABY_COUNTS = [1, 2, 3, 4, 4, 5, 6];

export function generate(random: Random, stage: AsOf): string {
  const refusals = stage.has("01_02") && random.chance(stage.has("01_03") ? 0.06 : 0.9) ? random.integer(1, 4) : 0;
  const starts = repeat(refusals, () => written(offBoard(random)));
  // A later mode has more rules, so it gets more of the games.
  const endings = MODES.flatMap((ending, i) => (stage.has(ending.stage) ? repeat(i + 2, () => ending) : []));
  const ending = endings.length > 0 ? random.pick(endings) : undefined;

  const mode = ending?.mode ?? "static";
  const anywhere = anyTile(random);
  // The top row meets the Scrolled Row; only from the bottom can a line of babies scroll off.
  const start = mode === "scrolling" && random.chance(0.33) ? { ...anywhere, row: random.pick([0, LAST]) } : anywhere;
  const opening = setUp(random, newDraft(stage, start, mode));
  const draft = ending ? playOut(random, opening) : opening;
  const gameplay = ending ? [ending.command, ...draft.moves, ...farewell(random, draft)] : [];
  return `${[...starts, written(draft.opening.penny), ...draft.setup, ...gameplay].join("\n")}\n`;
}

function setUp(random: Random, empty: Draft): Draft {
  const { stage, penny } = empty.game;
  if (!stage.has("01_03")) return empty;
  const count = !stage.has("02_01") || random.chance(0.25) ? random.integer(1, 10) : random.integer(0, 1);
  const scattered = scatter(random, someFeatures(random, stage), penny, count);
  const additions = extras(random, stage);
  additions.splice(random.integer(0, additions.length), 0, ...scattered);
  return additions.reduce((draft, lines) => withSetup(draft, lines) ?? draft, empty);
}

/** A busy road, a road over features, targets, babies, and enough tunnels to reach the limit. */
function extras(random: Random, stage: AsOf): string[][] {
  const lines: string[] = [];
  if (stage.has("01_04") && random.chance(0.2)) lines.push(...traffic(random));
  if (stage.has("01_05") && random.chance(0.1)) lines.push(...clearing(random));
  if (stage.has("02_04") && random.chance(0.3)) {
    lines.push(...repeat(random.pick([1, 1, 2]), () => `x ${random.pick(TARGETS)}`));
  }
  if (stage.has("04_02") && random.chance(0.6)) lines.push(...repeat(random.pick(BABY_COUNTS), () => "b"));
  if (stage.has("03_04") && random.chance(0.025)) {
    const [top, bottom] = [random.integer(0, 4), random.integer(5, 9)];
    lines.push(...repeat(MAX_TUNNELS, (i) => `w t ${top} ${i % SIZE} ${bottom} ${i % SIZE}`));
    lines.push(...repeat(2, () => `w t ${written(anyTile(random))} ${written(anyTile(random))}`));
  }
  return lines.map((line) => [line]);
}

function repeat<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

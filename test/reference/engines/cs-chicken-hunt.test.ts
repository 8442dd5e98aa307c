import { expect, test } from "vitest";
import engine from "../../../reference/cs-chicken/index.ts";
import { Random } from "../../../src/reference/random.ts";
import { asOf, transcribe } from "../../../src/reference/transcript.ts";

function games(stage: string, count: number): string[] {
  const random = new Random(1);
  return Array.from({ length: count }, () => engine.generate(random, asOf(engine, stage)));
}

test.each(engine.stages)("games for %s are specified, and a finished program plays them the same", (stage) => {
  for (const game of games(stage, 40)) {
    const { unspecified, stdout } = transcribe(engine, game, stage);
    const finishedForm = engine.forms(game, asOf(engine, stage))?.alternatives[0] ?? game;
    expect(unspecified, game).toBeUndefined();
    expect(transcribe(engine, finishedForm, "04_02").stdout.startsWith(stdout), game).toBe(true);
  }
});

test("1,500 games reach every rule of the finished game", () => {
  const reached = new Set(games("04_02", 1500).flatMap((game) => [...transcribe(engine, game, "04_02").rules]));
  // From 2.1, setup no longer ends with the input.
  expect(Object.keys(engine.rules).filter((id) => !reached.has(id))).toEqual(["setup-ends"]);
});

test("a seed gives the same games again", () => {
  expect(games("04_02", 20)).toEqual(games("04_02", 20));
});

test.each([
  ["quits early", "5 5;c 5 6;x 5;e;w;s;d", "5 5;c 5 6;x 5;e;w;q"],
  ["starts where Penny had got to", "5 5;t 5 8;e;d;d;d;q", "5 7;t 5 8;e;d;q"],
  ["brings cars and rows along", "5 5;r 1;v 1 2 r;s;w;w;a;q", "5 5;r 3;v 3 4 r;s;a;q"],
  ["lowers the target by the score so far", "5 1;c 5 2;c 5 3;x 10;e;d;d", "5 2;c 5 3;x 5;e;d"],
  ["drops a feature with its move", "5 5;t 5 6;e;d;w;q", "5 5;e;w;q"],
  ["tries a simpler mode", "5 5;s;a;q", "5 5;e;a;q"],
  ["brings a number back to the edge", "5 5;c 3 100", "5 5;c 3 10"],
])("shrinking %s", (_, input, simpler) => {
  const candidates = [...engine.shrink(`${input.replaceAll(";", "\n")}\n`)];
  expect(candidates.map((candidate) => candidate.trim().replaceAll("\n", ";"))).toContain(simpler);
});

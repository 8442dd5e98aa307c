import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import engine from "../../../reference/cs-chicken/index.ts";
import { transcribe } from "../../../src/reference/transcript.ts";
import { compact } from "./cs-chicken-compact.ts";

const play = (commands: string, stage = "04_02") => transcribe(engine, `${commands.replaceAll(";", "\n")}\n`, stage);
const lastBoard = (commands: string) => compact(play(commands).stdout).split("{board}\n").at(-1);

describe("the handout's examples", () => {
  const text = readFileSync(new URL("cs-chicken-examples.txt", import.meta.url), "utf8");
  const examples = text.split(/^# /m).flatMap((example) => {
    const [, id, input, output] = /^(\S+): (.*?)\n(.*)$/s.exec(example) ?? [];
    return id ? [{ id, stage: `0${id[0]}_0${id[2]}`, input, output: output.trimEnd() }] : [];
  });

  test("are all here", () => expect(examples).toHaveLength(39));

  test.each(examples)("$id is reproduced as of its own substage", ({ stage, input, output }) => {
    expect(compact(play(input, stage).stdout)).toBe(output);
  });

  test("are unspecified only where they contradict or outrun the prose", () => {
    const open = examples.filter(({ input, stage }) => play(input, stage).unspecified);
    expect(open.map(({ id }) => id)).toEqual(["2.3.2", "3.1.2", "3.2.1", "3.2.3"]);
  });
});

const TEN_TUNNELS = Array.from({ length: 10 }, (_, col) => `w t 0 ${col} 1 ${col}`).join(";");

test.each([
  ["04_02", "5 5;Z;e;q", "not a setup command"],
  ["04_02", "5 5;e;Z;q", "not a gameplay command"],
  ["01_03", "5 5;r 2", "not a setup command"],
  ["03_01", "5 5;d;q", "not a setup command"],
  ["02_02", "5 5;e;p;q", "not a gameplay command"],
  ["04_02", "5 5;c 1;e;q", "a number is missing"],
  ["04_02", "5 5;c 1 99999999999;e;q", "does not fit"],
  ["04_02", "5 5;r 1;v 1 1 u;e;q", "neither l nor r"],
  ["04_02", "5 5;w x;e;q", "not followed by t"],
  ["04_02", "5 5;e;r;q", "R in the prose"],
  ["01_02", "-1 5", "a number is missing"],
  ["02_01", "5 5;c 1 1", "ends during setup"],
  ["02_01", "5 5;e;w", "ends before the game does"],
  ["01_01", "10 5", "until 1.2"],
  ["01_03", "5 5;c 10 1", "until 1.5"],
  ["01_03", "5 5;t 5 5", "until 1.5"],
  ["01_04", "5 5;t 1 1;r 1", "until 1.5"],
  ["01_04", "5 5;v 1 1 r", "until 1.5"],
  ["01_04", "5 5;r 1;v 1 1 r;v 1 2 l", "fall on another car"],
  ["03_01", "5 5;r 1;v 1 2 r;v 1 1 r;e;q", "fall on another car"],
  ["02_01", "0 5;e;w;q", "until substage 02_02"],
  ["02_01", "5 5;r 4;e;w;q", "until substage 02_02"],
  ["02_02", "5 5;c 4 5;e;w;q", "until substage 02_03"],
  ["02_03", "5 1;c 5 2;c 5 3;c 5 4;c 5 5;e;d;d;d;d;q", "fourth coin"],
  ["02_04", "5 5;r 4;v 4 4 r;e;w;q", "until substage 03_01"],
  ["02_04", "5 5;r 4;v 4 5 r;e;w;q", "until substage 03_01"],
  ["04_02", "5 5;r 5;e;q", "Penny's row"],
  ["04_02", "5 5;t 5 1;r 5;e;q", "Penny's row"],
  ["04_02", "5 5;r 1;v 1 9 r;e;q", "facing off the board"],
  ["04_02", "5 5;v 1 0 l;e;q", "facing off the board"],
  ["04_02", "5 5;r 1;v 1 1 r;v 1 2 r;d;R;q", "right behind"],
  ["04_02", "5 5;r 1;v 1 1 r;v 1 5 l;d;R;R;q", "same destination"],
  ["04_02", "6 4;b;x 5;c 4 4;r 5;v 5 2 r;d;w;w", "also lose a baby"],
  ["04_02", "9 4;b;b;b;b;x 5;c 5 4;s;w;w;w;w", "also lose a baby"],
  ["04_02", "0 4;x 5;c 9 4;s;w", "reached on the Scrolled Row"],
  ["04_02", "0 4;r 9;v 9 2 r;s;w;w", "tries to leave row 0"],
  ["04_02", "0 4;b;r 9;v 9 1 r;s;w;w;w", "tries to leave row 0"],
  ["04_02", "0 4;w t 9 4 5 5;s;w;q", "towards a tunnel"],
  ["04_02", "0 4;k 9 4;s;w;q", "towards a kangaroo"],
  ["04_02", "5 5;w t 1 1 1 1;e;q", "on one tile"],
  ["04_02", `5 5;${TEN_TUNNELS};w t 3 3 3 3;e;q`, "on one tile"],
  ["04_02", "5 5;w t 5 6 1 1;w t 1 2 8 8;e;d;q", "exits onto a tunnel"],
  ["04_02", "5 5;w t 5 6 5 4;e;d;q", "tile that Penny left"],
  ["04_02", "5 5;w t 5 6 2 2;s;d;q", "sideways or downwards"],
  ["04_02", "5 5;w t 4 5 2 2;t 1 2;s;w;q", "blocked by a tree in rows 0 to 6"],
  ["04_02", "5 5;w t 5 6 1 1;k 1 2;e;d;q", "exits onto a kangaroo"],
  ["04_02", "5 5;b;w t 4 6 5 4;e;w;d;q", "exits onto a baby"],
  ["04_02", "5 5;b;w t 4 6 1 9;e;w;d;q", "blocked while babies are out"],
  ["04_02", "5 5;k 5 5;e;q", "placed on Penny"],
  ["04_02", "8 5;k 7 5;s;w;w;q", "starts on rows 7 to 9"],
  ["04_02", "5 5;k 5 6;t 3 6;s;d;w;q", "fails on an obstacle"],
  ["04_02", "9 4;b;b;b;k 5 4;s;w;w;w;w;q", "mounts a kangaroo"],
  ["04_02", "6 4;b;k 4 4;r 5;v 5 2 r;d;w;w;q", "mounts a kangaroo"],
  ["04_02", "5 5;b;r 4;v 4 5 r;e;w", "walks into a car with babies"],
  ["04_02", "0 5;b;r 9;v 9 4 r;s;w", "into a car with babies"],
])("as of %s, %s is unspecified: %s", (stage, input, reason) => {
  expect(play(input, stage).unspecified).toContain(reason);
});

test("a baby that scrolls off is neither drawn nor counted as waiting", () => {
  expect(lastBoard("9 0;b;b;b;b;s;w;w;w;w")?.match(/^\d \|.../gm)).toEqual(["6 |^_^", "7 |^.^", "8 |^.^", "9 |^.^"]);
});

test("a step names only the rules that bear on it", () => {
  const rulesAfter = (command: string) =>
    play("5 5;t 5 6;c 4 5;e;d;w;p;q").trace.find(({ read }) => read.trim() === command)?.rules;
  expect(rulesAfter("d")).toEqual(["tree-blocks"]);
  expect(rulesAfter("w")).toEqual(["collect-coin", "move-w"]);
  expect(rulesAfter("p")).toEqual(["print-statistics", "blocked-not-a-step", "statistics"]);
});

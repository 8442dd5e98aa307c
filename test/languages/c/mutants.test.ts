import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { findMutants } from "../../../src/languages/c/mutants/plant.ts";
import { withAllMutants } from "../../../src/languages/c/mutants/schemata.ts";
import { folderWith } from "../../support/cli.ts";

const fileOf = (source: string) => ({ name: "a.c", content: Buffer.from(source) });

async function changesIn(source: string, functions?) {
  return (await findMutants([fileOf(source)], functions)).map(({ change }) => change);
}

test.each([
  ["int f(int a) { return a < 5; }", ["`a < 5` becomes `a <= 5`", "`a < 5` becomes `a < 5 - 1`"]],
  ["int f(int a) { return a != g(); }", ["`a != g()` becomes `a < g()`", "`a != g()` becomes `a > g()`"]],
  ["int f(int a) { return a * 3; }", ["`a * 3` becomes `a / 3`", "`3` becomes `4`", "`3` becomes `2`"]],
  ["void f(int a) { a++; }", ["`a++;` is left out", "`a++` becomes `a--`"]],
  ["void f(int a) { if (a) return; g; }", ["`a` is always true", "`a` is always false", "`return;` is left out"]],
  ["int f(int row, int col) { return row; }", ["`row` becomes `col`"]],
  ["int f(int row, char col) { return row; }", []],
  ["struct p { int x, y; }; int f(struct p a) { return a.x; }", ["`a.x` becomes `a.y`"]],
  ["int f(void) { return g[r][c]; }", ["`g[r][c]` becomes `g[c][r]`"]],
  ["enum e { A, B }; int f(void) { return A; }", ["`A` becomes `B`"]],
  ["#define N (4 + 1) // five\nint f(void) { return N; }", ["`N` becomes `N + 1`", "`N` becomes `N - 1`"]],
  ["int f(int a) { return a + // é\n  g; }", ["`a + g` becomes `a - g`"]],
  ['void f(void) { puts("é"); }', ['`puts("é");` is left out']],
  // These must stay constant, or are never evaluated.
  ["int g = 5; void f(int a) { static long n = 2; int b[3]; switch (a) { case 4: ; } sizeof(a + 7); }", []],
  ["#define STAGE 3\nvoid f(void) { if (STAGE > 2) {} while (1) {} }", []],
])("the mistakes planted in %s", async (source, changes) => {
  expect(await changesIn(source)).toEqual(changes);
});

test("in a suite of functions, main is spared and a constant that tests change is hard-coded", async () => {
  const source = "int f(int a) { return a < SIZE; }\nint main(void) { return 0; }";
  expect(await changesIn(source, { prototypes: [], constants: { SIZE: "10" } })).toEqual([
    "`a < SIZE` becomes `a <= SIZE`",
    "`a < SIZE` becomes `a < SIZE - 1`",
    "`SIZE` becomes `10`",
  ]);
});

const FUNCTION = `static int score(int a, int b) {
  struct pair p = { a, b };
  int grid[2][2] = { { a, b }, { 7, 9 } }, total = 0;
  if (a > b) if (p.x - p.y == 2) total += 3; else total--;
  else if(!(a || b))return(__LINE__);
  switch (a & 1) { case 0: total += grid[0][1]; break; default: total = a >= 3 && b ? p.y : -total; }
  return total + __LINE__;
}`;
const HEAD = "#include <stdio.h>\nstruct pair { int x, y; };\n#line 10\n";
const printAll = (call: string) =>
  `for (int a = 0; a < 5; a++) for (int b = 0; b < 4; b++) printf("%d ", ${call}(a, b)); puts("");`;

async function compiled(source: string | Buffer) {
  const folder = folderWith({ "a.c": source });
  await execa("gcc", ["a.c", "-o", "a"], { cwd: folder });
  return join(folder, "a");
}

test("switching a mutant on is the same as making its mistake, and the model reports every one that matters", async () => {
  const source = `${HEAD}${FUNCTION}\nint main(void) { ${printAll("score")} }`;
  const mutants = await findMutants([fileOf(source)], { prototypes: [], constants: {} });
  expect(new Set(mutants.map((mutant) => mutant.switch.kind)).size).toBe(4);

  const edited = mutants.map(({ start, end, replacement, switch: how }) => {
    const text = how.kind === "deleted" ? replacement : `(${replacement})`;
    return FUNCTION.slice(0, start - HEAD.length) + text + FUNCTION.slice(end - HEAD.length);
  });
  const copies = [FUNCTION, ...edited].map((text, i) => `#line 10\n${text.replace("score", `score${i}`)}\n`);
  const separate = await compiled(
    `${HEAD}${copies.join("")}int main(void) { ${copies.map((_, i) => printAll(`score${i}`)).join("")} }`,
  );
  const [right, ...wrong] = (await execa(separate)).stdout.split("\n");

  const together = await compiled(withAllMutants([fileOf(source)], mutants)[0].content);
  const run = (id: number) => execa(together, { env: { STAGEMARK_MUTANT: `${id}`, STAGEMARK_STEPS: "1000000" } });
  const model = await run(0);
  expect(model.stdout).toBe(right);
  for (const [index, { id, change }] of mutants.entries()) {
    expect((await run(id)).stdout, change).toBe(wrong[index]);
    if (wrong[index] !== right) expect(model.stderr, change).toContain(`\x01m${id}\x02`);
  }
  expect(wrong.filter((line) => line !== right).length).toBeGreaterThan(50);
});

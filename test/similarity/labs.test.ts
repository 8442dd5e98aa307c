import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compareClass } from "../../src/similarity/compare-class.ts";
import { folderWith } from "../support/cli.ts";
import { labOf, stage } from "../support/labs.ts";

/** A program whose shape follows from the seed. */
function program(seed, length) {
  let state = seed;
  const operator = () => {
    state = (state * 48271) % 2147483647;
    return ["+", "-", "*", "//", "%", "&", "|", "<"][state % 8];
  };
  return Array.from({ length }, () => `x = (a ${operator()} b) ${operator()} c ${operator()} d ${operator()} e\n`).join(
    "",
  );
}

test("one copied exercise scores in full, however much else is the student's own, and whatever its file is called", async () => {
  const lab = labOf([stage("short", { files: "short.py" }), stage("long", { files: "long.py" })]);
  const folder = folderWith({
    "class/ann/short.py": program(1, 30),
    "class/ann/long.py": program(2, 120),
    "class/bob/short.py": program(1, 30),
    "class/bob/long.py": program(3, 120),
    "class/cat/short.py": program(4, 30),
    "class/dan/notes.pdf": "",
    "class/eve/ex1.py": program(4, 30),
  });
  const out = join(folder, "out");
  const { compared, doubts } = await compareClass(lab, join(folder, "class"), { out, jobs: 1 });
  expect([compared, doubts.map(({ work }) => work.id)]).toEqual([4, ["dan"]]);
  expect(readFileSync(join(out, "pairs.csv"), "utf8")).toMatch(
    /share_of_b,exercise\s+ann,bob,1,1,1,short\s+cat,eve,1,1,1,short/,
  );
});

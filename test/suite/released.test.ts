// A suite and its students' edition, as stagemark 0.1.0 wrote them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generateSuite } from "../../src/reference/generate.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { unpack } from "../author/bundle/unpack.ts";
import { grade } from "../author/grade.ts";
import { repoPath } from "../support/cli.ts";
import { verdictsOf } from "../support/grading.ts";

const [SUITE, EDITION] = [repoPath("test/released/suite"), repoPath("test/released/students-edition")];

// The hash is what a marks folder knows its suite by, and it covers every test's input, output and settings.
test.each([
  [SUITE, "5f48932686e979d128417e6a8fc44f7a477015961cbb8e5dc614914d54723310", "two written many saved negative"],
  [EDITION, "86e37ce9d17ccb735ba2cb974b28bc35a241e41a2c46f669bb14f84ec3b99ca1", "two written saved"],
])("a released suite opens whole: %#", async (folder, hash, ids) => {
  expect(await loadSuite(folder)).toMatchObject({
    hash,
    title: "Running total",
    starter: [{ name: "total.c" }],
    marking: { due: Date.parse("2026-03-30T18:00+11:00"), late: { deduct: { amount: 5, percent: true } } },
  });
  const result = await grade(folder, `${SUITE}/model`);
  expect(verdictsOf(result)).toEqual(Object.fromEntries(ids.split(" ").map((id) => [id, "passed"])));
  expect(result.score).toBe(10);
});

test("its recordings are up to date, and it gives the same students' edition", async () => {
  expect(await generateSuite(SUITE, { check: true })).toMatchObject({ tests: 4, changes: [], problems: [] });
  const { files } = unpack(SUITE, "students");
  for (const name of ["suite.yaml", "expected/01/two.out", "expected/02/saved.files/out.txt"]) {
    expect(files[name].toString()).toBe(readFileSync(`${EDITION}/${name}`, "utf8"));
  }
});

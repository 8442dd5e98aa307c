import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openCohort } from "../../../src/intake/cohort.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { RIGHT, SQUARES, tinyClass } from "../../class/tiny-class.ts";
import { repoPath } from "../../support/cli.ts";

const RELEASED = repoPath("test/released/hand-ins");

function handIn(name, source) {
  const { time } = JSON.parse(readFileSync(`${RELEASED}/${name}/stagemark-receipt.json`, "utf8"));
  return { name, epochMs: Date.parse(time), source, flags: [] };
}

test("a hand-in folder that 0.1.0 wrote opens whole, and is marked", async () => {
  const course = tinyClass({});
  cpSync(RELEASED, course.path("class"), { recursive: true });
  const cohort = await openCohort(await loadSuite(course.folder), course.path("class"));
  const found = {};
  for (const { id, attempts } of cohort.students) {
    found[id] = [];
    for (const { source: name, time, load } of attempts) {
      const { submission, flags } = await load();
      found[id].push({ name, epochMs: time.epochMs, source: submission.files[0].content.toString(), flags });
    }
  }
  await cohort.close();
  expect(found).toEqual({
    uid61001: [handIn("uid61001.1", SQUARES), handIn("uid61001.2", RIGHT)],
    uid61002: [handIn("uid61002.1", SQUARES)],
  });
  await course.mark({ trustReceipts: true });
  expect(course.marks().map(({ final }) => final)).toEqual(["10", "2"]);
});

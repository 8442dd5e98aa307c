import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mergeShards } from "../../../src/class/merge/merge.ts";
import { RIGHT, SCHEME, SUITE, tinyClass } from "../tiny-class.ts";

const SHEETS = {
  times: "student,submitted_at\nann,2026-04-02 12:00\nbo,2026-04-02 12:00\n",
  extensions: "student,days\nann,3\n",
  overrides: "student,final,reason\nbo,99,appeal upheld\n",
  manual: "student,style\nann,20\n",
  more: "student,style\nbo,20\n",
};

function marked() {
  const course = tinyClass({ ann: RIGHT, bo: RIGHT }, { "suite.yaml": SUITE + SCHEME, ...SHEETS });
  const [times, extensions, overrides, manual, more] = Object.keys(SHEETS).map((name) => course.path(name));
  const all = { times, extensions, overrides, manual: [manual, more], due: "2026-03-31", assumeOnTime: true };
  return { course, all, finals: () => course.marks().map(({ final }) => final) };
}

test("an option that decided a mark cannot be left out of a later run, but its sheet can be changed", async () => {
  const { course, all, finals } = marked();
  await course.mark(all);
  for (const [change, message] of [
    [{ overrides: undefined }, "--overrides (the override of bo)"],
    [{ extensions: undefined }, "--extensions (the extension of ann)"],
    [{ times: undefined }, "--times (the hand-in time of ann and 1 more)"],
    [{ manual: course.path("manual") }, "another --manual (the manual mark of bo)"],
    [{ due: undefined }, "--due"],
  ]) {
    await expect(course.mark({ ...all, ...change })).rejects.toThrow(message);
    expect(finals()).toEqual(["100", "99"]);
  }

  writeFileSync(course.path("overrides"), "student,final,reason\n");
  await course.mark(all);
  expect(finals()).toEqual(["100", "90"]);
  // Nothing depends on that sheet now, and two sheets may become one.
  writeFileSync(course.path("manual"), "student,style\nann,20\nbo,20\n");
  await course.mark({ ...all, overrides: undefined, manual: course.path("manual") });
  expect(finals()).toEqual(["100", "90"]);
});

test("nor when the record does not list its options", async () => {
  const { course, all } = marked();
  await course.mark(all);
  const { optionCounts: _, ...record } = JSON.parse(readFileSync(course.path("out/run.json"), "utf8"));
  writeFileSync(course.path("out/run.json"), JSON.stringify(record));
  await expect(course.mark({ assumeOnTime: true })).rejects.toThrow(/--overrides.*--extensions.*--times/);
  await course.mark(all);
});

test("nor out of new shards that are merged over the old", async () => {
  const { course, all, finals } = marked();
  const merge = async (folder, options) => {
    await course.mark({ ...options, out: course.path(folder), shard: { index: 1, count: 1 } });
    await mergeShards([course.path(folder)], { out: course.path("out") });
  };
  await merge("first", all);
  await expect(merge("second", { ...all, overrides: undefined })).rejects.toThrow("--overrides");
  expect(finals()).toEqual(["100", "99"]);
});

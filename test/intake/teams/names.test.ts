import { expect, test } from "vitest";
import { folderWith } from "../../support/cli.ts";
import { readCohort, wanting } from "../downloads.ts";

const idsIn = async (names, suite?) =>
  (await readCohort(folderWith(Object.fromEntries(names.map((name) => [name, "int x;"]))), suite)).students.map(
    ({ id }) => id,
  );

test.each([
  [["team_7_44_9002_main.c"], ["44"]],
  [
    ["team_7_LATE_44_9002_main.c", "team_8_45_9003_main.c", "team_9_46_text.html"],
    ["44", "45", "46"],
  ],
  [
    ["table_7_44_9002_main.c", "table_8_45_9003_main.c"],
    ["44", "45"],
  ],
  [
    ["owls_2_44_9002_main.c", "leeann_42_9001_main.c"],
    ["42", "44"],
  ],
  [
    ["wubo_43_9002_5551234_main.c", "leeann_42_9001_main.c"],
    ["42", "43"],
  ],
  [
    ["wubo_43_9002_5551234_main.c", "leeann_42_9001_5551235_main.c"],
    ["42", "43"],
  ],
  [["teamred_44_9002_1_notes.txt", "teamred_44_9003_main.c"], ["44"]],
])("Canvas's %j are from users %j", async (names, ids) => {
  expect(await idsIn(names)).toEqual(ids);
});

test("a number that starts the wanted file's name is not Canvas's", async () => {
  expect(await idsIn(["teamred_44_9002_01_main.c"], wanting("01_main.c"))).toEqual(["44"]);
});

test.each([
  ["Lab 1", ["ann_lee", "ann_wu"]],
  ["Lab_1", ["ann_lee", "ann_wu"]],
  ["Lab 1", ["ann_lee"]],
  ["lab_one", ["alee", "bwu"]],
  ["Lab_one", ["alee", "bwu", "cng", "dho"]],
])("Blackboard's %s keeps the usernames %j whole, without receipts", async (title, ids) => {
  expect(await idsIn(ids.map((id) => `${title}_${id}_attempt_2026-03-01-14-05-09_main.c`))).toEqual(ids);
});

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { has } from "../support/tools.ts";
import { RIGHT, SQUARES, tinyClass } from "./tiny-class.ts";

const pagesIn = (path) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]));
const worksheet = (...rows) =>
  ["Identifier,Full name,Group,Grade,Maximum Grade", ...rows.map((row) => `Participant ${row},,10`)].join("\n");
const moodle = (work) =>
  Object.fromEntries(Object.entries(work).map(([name, text]) => [`${name}_assignsubmission_file`, text]));

/** Moodle's upload splits a name at its first four underscores. */
function asUploaded(path) {
  return Object.fromEntries(
    Object.entries(pagesIn(path)).map(([name, page]) => {
      const [, participant, ...rest] = name.split("_");
      expect([rest, /^[.~]|\//.test(name)]).toEqual([["assignsubmission", "file", "feedback.html"], false]);
      return [participant, page];
    }),
  );
}

test.skipIf(!has("unzip"))("the plain zip has each student's page, and follows every run", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES }, { "roster.csv": "student,name\nann,Zoë ../Lee\ncy,Cy Ng" });
  const [zip, options] = [course.path("out/feedback.zip"), { slips: false, roster: course.path("roster.csv") }];
  const page = (id) => course.read("out/students", id, "feedback.html");
  expect((await course.mark(options)).files).toContain(zip);
  expect(execFileSync("unzip", ["-tq", zip], { encoding: "utf8" })).toContain("No errors");
  const before = pagesIn(zip);
  expect(before).toEqual({ "ann/Zoë Lee.html": page("ann"), "bo/feedback.html": page("bo") });

  writeFileSync(course.path("class/bo/double.sh"), RIGHT);
  const onProgress = ({ done }) => {
    if (done > 0) throw new Error("stopped");
  };
  await expect(course.mark({ ...options, onProgress, jobs: 1 })).rejects.toThrow("stopped");
  expect([zip, course.path("out/feedback.edited-1.zip")].filter(existsSync)).toEqual([]);
  await course.mark(options);
  expect(pagesIn(zip)["bo/feedback.html"]).toBe(page("bo"));
  expect(page("bo")).not.toBe(before["bo/feedback.html"]);

  writeFileSync(zip, "the tutor's own");
  await course.mark(options);
  expect(course.read("out/feedback.edited-1.zip")).toBe("the tutor's own");
});

test("Moodle's zip gives each member of a team their own page, after mark and after merge", async () => {
  const course = tinyClass(moodle({ Red_12: RIGHT, Owls_10: SQUARES }), {
    "sheet.csv": worksheet("10,Ann_12_Lee,Red", "11,.Bo/Wu,Red", "12,Cy Ng,Owls", "13,Di Ho,Idle"),
    "overrides.csv": "student,final,reason\n11,3,Bo was unwell",
  });
  const options = { slips: false, gradebook: course.path("sheet.csv"), overrides: course.path("overrides.csv") };
  await course.mark(options);
  const pages = asUploaded(course.path("out/feedback-moodle.zip"));
  expect(pages).toEqual(
    Object.fromEntries([10, 11, 12].map((id) => [id, course.read(`out/students/${id}/feedback.html`)])),
  );
  expect(Object.keys(pages).filter((id) => pages[id].includes("unwell"))).toEqual(["11"]);

  const shards = [course.path("1"), course.path("2")];
  for (const [i, out] of shards.entries()) await course.mark({ ...options, out, shard: { index: i + 1, count: 2 } });
  expect(existsSync(course.path("1/feedback.zip"))).toBe(false);
  await mergeShards(shards, { out: course.path("all"), gradebook: options.gradebook });
  expect(readFileSync(course.path("all/feedback-moodle.zip"))).toEqual(
    readFileSync(course.path("out/feedback-moodle.zip")),
  );
  await mergeShards(shards, { out: course.path("all") });
  // The gradebook is kept.
  expect(existsSync(course.path("all/feedback-moodle.zip"))).toBe(true);
});

test("the work of a team whose members are unknown goes to nobody", async () => {
  const course = tinyClass(moodle({ "Team Red_12": RIGHT }), { "sheet.csv": worksheet("12,Cy Ng,") });
  const { files, notices } = await course.mark({ slips: false, gradebook: course.path("sheet.csv") });
  expect(files.filter((file) => file.endsWith(".zip"))).toEqual([]);
  expect(notices.join()).toContain("No feedback is packed for Team Red_12");
});

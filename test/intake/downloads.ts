import { join } from "node:path";
import { zipSync } from "fflate";
import { openCohort } from "../../src/intake/cohort.ts";
import { folderWith } from "../support/cli.ts";

export const wanting = (...names) => ({
  name: "lab",
  files: names.map((name) => ({ name, aliases: [], optional: false })),
  provided: [],
  starter: [],
  stages: [],
});

export const SUITE = wanting("main.c");

/** A zip of `{ path: content }`, where content may be `[content, fflate's options]`. */
export function zipOf(files) {
  const entry = (value) => (Array.isArray(value) ? [Buffer.from(value[0]), value[1]] : Buffer.from(value));
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, entry(value)]))));
}

export function zipFileWith(files) {
  return join(folderWith({ "class.zip": zipOf(files) }), "class.zip");
}

/** A cohort with each student's last attempt loaded: `source` is its first file, and `flags` are "kind: reason". */
export async function readCohort(path, suite = SUITE, options = {}) {
  const cohort = await openCohort(suite, path, options);
  const students = [];
  for (const student of cohort.students) {
    const attempt = student.attempts.at(-1);
    const { submission, flags = [] } = (await attempt?.load()) ?? {};
    students.push({
      ...student,
      time: attempt?.time,
      markedLate: attempt?.markedLate,
      files: submission?.files,
      source: submission?.files[0].content.toString(),
      flags: [...student.flags, ...flags].map(({ kind, reason }) => `${kind}: ${reason}`),
    });
  }
  await cohort.close();
  return { ...cohort, students, byId: Object.fromEntries(students.map((student) => [student.id, student])) };
}

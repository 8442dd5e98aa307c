// Joins copies of one marks folder that tutors have marked in. Where they disagree, the student is flagged.
import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { type Entry, ofKind, studentOf } from "../../marks/record/entry.ts";
import { copysSheetName, OWN_SHEET } from "../../marks/record/from-sheets.ts";
import { RecordFile } from "../../marks/record/record-file.ts";
import { currentUser } from "../../marks/record/stamp.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { groupBy } from "../../support/group.ts";
import { firstFew } from "../../support/text.ts";
import { changesSince } from "../changes.ts";
import { type Run, readRun, runFile } from "../folder/last-run.ts";
import { refuseOtherClass, refuseOtherSuite } from "../folder/other-run.ts";
import { isSameFile } from "../folder/out-folder.ts";
import { OpenFolder, openMarks } from "../marks-folder.ts";
import type { ClassReport } from "../publish.ts";
import { nextRelease, releaseFolder } from "../release.ts";

const resultsOf = ({ outline, rows }: Run): string =>
  JSON.stringify([outline, rows.map(({ id, tests }) => [id, tests?.provenance.sourceHash, tests?.passed])]);

async function refuseOthers(copies: readonly OpenFolder[], base: Run): Promise<void> {
  for (const { path, run } of copies) {
    if (run.shard) throw new UsageError(`${path} is a shard`, "Merge shards, or copies of one folder, but not both.");
    refuseOtherSuite(path, base.outline);
    await refuseOtherClass(path, run, {
      outline: base.outline,
      ids: base.rows.map(({ id }) => id),
      sourceHashes: async (): Promise<string[]> => base.rows.flatMap(({ tests }) => tests?.provenance.sourceHash ?? []),
    });
  }
}

function asIn(out: string, copy: OpenFolder, entry: Entry): Entry {
  return entry.sheet === undefined ? entry : { ...entry, sheet: copysSheetName(out, copy.path, entry.sheet) };
}

/** run.json comes last, so that a copy that is cut short is made again. */
function copyFolder(first: OpenFolder, others: readonly OpenFolder[], out: string): void {
  const from = first.path;
  if (
    `${resolve(out)}${sep}`.startsWith(`${resolve(from)}${sep}`) ||
    (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, ".stagemark")))
  ) {
    throw new UsageError(
      `${out} holds other files, or is inside ${from}`,
      "Give --out one of the copies, or a new folder.",
    );
  }
  const { path: recordPath, record } = new RecordFile(from);
  const filter = (path: string): boolean =>
    path !== runFile(from) && path !== recordPath && !basename(path).startsWith("lock.");
  cpSync(from, out, { recursive: true, filter });
  const isItsAlone = ({ id, sheet }: Entry): boolean =>
    sheet !== OWN_SHEET && others.some(({ marks }) => !marks.record.get(id));
  new RecordFile(out).append(record.entries.map((entry) => (isItsAlone(entry) ? asIn(out, first, entry) : entry)));
  cpSync(runFile(from), runFile(out));
}

/** The students of whom more than one folder has something of its own to say. */
function markedTwice(records: readonly (readonly Entry[])[], folder: OpenFolder): string[] {
  const holders = groupBy(records.flat(), ({ id }) => id);
  const students = records.flatMap((entries) => {
    const own = entries.filter(({ id, kind }) => kind !== "marked" && holders.get(id)?.length === 1);
    return [...new Set(own.flatMap((entry) => studentOf(folder.marks.record.targetOf(entry)) ?? []))];
  });
  return [...groupBy(students, (id) => id)].flatMap(([id, { length }]) => (length > 1 ? id : []));
}

/** What a copy has that `folder` lacks. Its releases are brought too, each under a number that no other has. */
function takeNews(copy: OpenFolder, folder: OpenFolder): Entry[] {
  const { record } = folder.marks;
  const news = copy.marks.record.entries.filter(({ id, kind }) => kind !== "marked" && !record.get(id));
  const numbers = new Map<number, number>();
  for (const release of new Set(ofKind(news, "released").map((it) => it.release))) {
    const number = Math.max(nextRelease(folder.path, record), ...[...numbers.values()].map((it) => it + 1));
    const files = releaseFolder(copy.path, release);
    if (existsSync(files)) cpSync(files, releaseFolder(folder.path, number), { recursive: true });
    numbers.set(release, number);
  }
  return record.add(
    news.map((it) =>
      asIn(folder.path, copy, it.kind === "released" ? { ...it, release: numbers.get(it.release) ?? 0 } : it),
    ),
  );
}

/** The test results are those that `out` has or, if it is new, the first copy's. */
export async function mergeCopies(paths: readonly string[], out: string): Promise<ClassReport> {
  try {
    const given = paths.filter((path, i) => !paths.slice(0, i).some((other) => isSameFile(path, other)));
    const copies = given.map((path) => new OpenFolder(path));
    const [first] = copies;
    if (!first) throw new UsageError("there is nothing to merge", "Give the copies of the marks folder.");
    const existing = readRun(out);
    await refuseOthers(existing ? [new OpenFolder(out), ...copies] : copies, existing ?? first.run);
    for (const copy of copies) copy.takeTypedSheet();
    if (!existing) copyFolder(first, copies.slice(1), out);
    const folder = openMarks(out);
    const others = copies.filter(({ path }) => !isSameFile(path, out));
    return await folder.withLock(async (pages) => {
      const { record } = folder.marks;
      const before = { ...folder.run, rows: [...folder.rows()] };
      const records = [
        [...record.entries],
        ...others.filter((it) => existing || it !== first).map((it) => it.marks.record.entries),
      ];
      folder.write({ who: currentUser(), why: `merged with ${others.map(({ path }) => path).join(", ")}` }, () =>
        others.flatMap((copy) => takeNews(copy, folder)),
      );
      const report = await folder.writeFiles(pages);
      for (const { path, run } of others.filter(({ run }) => resultsOf(run) !== resultsOf(folder.run))) {
        report.notices.push(
          `${path} has other test results or another scheme (suite ${run.outline.hash.slice(0, 12)}). Only its tutors' decisions were taken.`,
        );
      }
      const twice = markedTwice(records, folder);
      if (twice.length > 0)
        report.notices.push(
          `More than one copy has changes for ${firstFew(twice, 20)}. All were kept: check that they fit.`,
        );
      return { ...report, changes: changesSince(before, { ...before, rows: report.rows }) };
    });
  } catch (error) {
    throw plainFileError(error);
  }
}

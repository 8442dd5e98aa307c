import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuseUnfitToMark } from "../grade/fit-to-mark.ts";
import { openCohort } from "../intake/cohort.ts";
import { pathsOf } from "../intake/sheets/paths.ts";
import { unknownTeamId } from "../intake/teams/team-work.ts";
import type { Entry } from "../marks/record/entry.ts";
import { RecordFile } from "../marks/record/record-file.ts";
import { statementsOf } from "../marks/sheets/statements.ts";
import type { Suite } from "../model/suite.ts";
import { decodeText } from "../support/encoding.ts";
import { plainFileError, UsageError } from "../support/errors.ts";
import { isInsidePath } from "../support/files.ts";
import { groupsOf } from "../support/group.ts";
import { hashOf, hashOfAll } from "../support/hash.ts";
import { mapInPool } from "../support/pool.ts";
import { yieldToSignals } from "../support/signals.ts";
import { VERSION } from "../support/version.ts";
import { unconfirmedZeros, untilClassIsKnown } from "./all-zero.ts";
import { ClassMarks } from "./class-marks.ts";
import { earlierTimes, withCovered } from "./covered.ts";
import { setAsideEditedPages } from "./folder/edited-pages.ts";
import { removeFeedbackZips } from "./folder/feedback-zip.ts";
import { earlierEntry } from "./folder/first-version.ts";
import { keep, keptBy, refuseLostTeams, withKept } from "./folder/kept-options.ts";
import { KeptOutcomes } from "./folder/kept-outcomes.ts";
import { beginRun, type Run, readRun, type Shard } from "./folder/last-run.ts";
import { refuseOtherClass, refuseOtherSuite, refuseOtherSuitesSheets } from "./folder/other-run.ts";
import { isSameFile, refuseToOverwrite, withOutFolder } from "./folder/out-folder.ts";
import { RESULT_FILE, studentFolder } from "./folder/saved-results.ts";
import type { SavedWork } from "./folder/saved-work.ts";
import { sourceHashesOf } from "./folder/source-hashes.ts";
import type { Grader, GradeSettings } from "./grader.ts";
import { openLocalGrader } from "./local-grader.ts";
import { manualSheetIn, withTypedSheets } from "./manual-sheet.ts";
import { basisOf, type Marking, markStudent } from "./mark-student.ts";
import { addNews, type ClassReport, publish } from "./publish.ts";
import type { Basis } from "./rows/basis.ts";
import { type ClassList, readClassList, type SheetOptions, sheetPaths } from "./rows/class-list.ts";
import { outlineOf, type SchemeOptions } from "./rows/outline.ts";
import { byId, type Row, type SuiteOutline } from "./rows/row.ts";
import { FailureTally } from "./rows/tally.ts";
import { timingOf } from "./rows/timing.ts";
import { pageOf, StudentPages } from "./student-pages.ts";

export interface Progress {
  done: number;
  total: number;
  /** How many of those done had their tests run now. The others' earlier outcomes still held, or they had no files. */
  tested: number;
}

type OpenGrader = (settings: GradeSettings) => Promise<Grader>;

export interface MarkOptions extends SheetOptions, SchemeOptions, Partial<GradeSettings> {
  out: string;
  /** Count work with no known time as on time, unless the download calls it late. Later runs keep it for that work, unless it is false. */
  assumeOnTime?: boolean;
  /** Accept hand-ins' receipts where housekeeping has left nothing to check them against. */
  trustReceipts?: boolean;
  /** Give 0, rather than no mark, to students who handed in nothing. Later runs keep it for them, unless it is false. */
  zeroMissing?: boolean;
  /** Give final marks even though nobody earned anything. */
  confirmZeros?: boolean;
  jobs?: number;
  /** "required" by default. */
  sandbox?: "required" | "off";
  shard?: Shard;
  /** Opens a grader to use instead of this machine. */
  openGrader?: OpenGrader;
  onProgress?: (progress: Progress) => void;
}

/** Marks a whole class into `options.out`, running only the tests whose results are not already there. */
export async function markClass(suite: Suite, cohortPath: string, given: MarkOptions): Promise<ClassReport> {
  const { out, trustReceipts } = given;
  refuseOtherSuite(out, suite);
  const last = readRun(out);
  const options = { ...given, ...withKept(given, out, last && keptBy(last, out), suite.marking) };
  const outline = outlineOf(suite, options);
  const sheets = sheetPaths(options);
  if ([options.out, studentFolder(options.out, "")].some((folder) => isSameFile(folder, cohortPath))) {
    throw new UsageError(`${cohortPath}: the reports would be written among the submissions`, "Choose another --out.");
  }
  await refuseUnfitToMark(suite, { sandbox: options.sandbox === "off" ? "off" : "preferred" });
  refuseToOverwrite(out, sheets);
  refuseOtherSuitesSheets(pathsOf(options.manual), outline);
  const manual = withTypedSheets(pathsOf(options.manual), [out], outline);
  const cohort = await openCohort(suite, cohortPath, { ignore: [out, ...sheets], out, trustReceipts });
  try {
    const list = readClassList(cohort.students, outline, { ...options, manual }, earlierTimes(last, out));
    refuseLostTeams({ groups: options.groups, members: list.members }, last);
    list.notices.unshift(...cohort.notices);
    if (options.due !== given.due) list.columnsUsed.push(`--due ${options.due}, kept from an earlier run`);
    const here = (settings: GradeSettings): Promise<Grader> =>
      openLocalGrader(suite, {
        ...options,
        ...settings,
        secrets: [cohortPath, options.out].map((path) => resolve(path)),
      });
    return await withOutFolder(out, async () => {
      refuseOtherSuite(out, outline);
      const previous = readRun(out);
      await refuseOtherClass(out, previous, {
        outline,
        shard: options.shard,
        // A team's work has had a row of its own, if an earlier run did not know its members.
        ids: [...cohort.students, ...list.members.filter((it) => it.inDownload)].flatMap((it) => [
          it.id,
          unknownTeamId(it),
        ]),
        sourceHashes: (): Promise<string[]> => sourceHashesOf(cohort.students),
      });
      await cohort.remember();
      const covered = withCovered(list, previous, given, suite.hash);
      return markList(suite, outline, covered, { ...options, manual }, previous, options.openGrader ?? here);
    });
  } catch (error) {
    throw plainFileError(error);
  } finally {
    await cohort.close();
  }
}

/** The sheets of manual marks other than the folder's own, which is always read. */
function outsideSheets({ manual, out }: MarkOptions): string[] {
  return pathsOf(manual).filter((path) => !isSameFile(path, manualSheetIn(out)));
}

/** A run that kept no record does not say which times came from a sheet: they are those that the download does not give. */
async function unrecordedTimes({ members }: ClassList, previous: Run | undefined): Promise<Entry[]> {
  if (!previous?.unrecorded) return [];
  const rows = new Map(previous.rows.map((row) => [row.id, row]));
  const entries: Entry[] = [];
  for (const member of members) {
    const { submittedAt = "", tests } = rows.get(member.id) ?? {};
    const own = timingOf({ ...member, statedTime: undefined }, previous.outline.scheme, false).shown.submittedAt;
    if (!/[+-]\d\d:\d\d$/.test(submittedAt) || own === submittedAt) continue;
    const source = tests?.provenance.sourceHash;
    if ((await sourceHashesOf([member])).at(-1) !== (source ?? "")) continue;
    const change = { kind: "time" as const, student: member.id, handedIn: Date.parse(submittedAt), source };
    entries.push(earlierEntry(change, previous.unrecorded.when));
  }
  return entries;
}

/** Each machine's copy of a hand-in folder was made at its own time. */
function withoutCopyTimes(key: string, value: unknown): unknown {
  return key === "latestMs" ? value !== undefined : value;
}

function classHashOf({ members }: ClassList, options: MarkOptions): string {
  const { assumeOnTime = false, zeroMissing = false } = options;
  // Each shard has its own manual-marks.csv, which merge reads.
  const shared = outsideSheets(options);
  const manual = shared.map((path) => hashOf(decodeText(readFileSync(path)))).sort();
  // A member's attempts give their sources and times, and the sheets' values are among its fields.
  const alike = members.map((member) => ({ ...member, manual: undefined, covered: undefined }));
  return hashOf(JSON.stringify([alike, manual, assumeOnTime, zeroMissing], withoutCopyTimes));
}

async function markList(
  suite: Suite,
  outline: SuiteOutline,
  list: ClassList,
  options: MarkOptions,
  previous: Run | undefined,
  openGrader: OpenGrader,
): Promise<ClassReport> {
  const { out, shard, assumeOnTime = false, zeroMissing = false, releaseHidden = false, runAll = false } = options;
  const confirmZeros = options.confirmZeros ?? false;
  const rules = { outline, assumeOnTime, zeroMissing, classSize: list.members.length };
  const [said, when] = [statementsOf(list.byFile, outline, out), new Date().toISOString()];
  const ids = new Set(list.members.map(({ id }) => id));
  const news = { previous, said, ids, entries: await unrecordedTimes(list, previous) };
  // Pages are written as students are marked, so they go by what the record is going to hold.
  const { record } = new RecordFile(out);
  const expected = new ClassMarks({ ...rules, students: list.members.map(basisOf) }, record);
  addNews(out, record, news, expected.found);
  const settings = { releaseHidden, runAll, slips: options.slips ?? true };
  const grader = await openGrader(settings);
  const conditions = { stagemark: VERSION, suiteHash: suite.hash, ...grader.machine, ...settings };
  const [pages, forPage] = [new StudentPages(out), untilClassIsKnown(rules)];
  const marking: Marking = {
    ...{ ...rules, suite, grader, conditions, out },
    kept: new KeptOutcomes(out, suite),
    decisionsFor: expected.decisionsFor.bind(expected),
    async writePage(own: Row, work: SavedWork, isNew: boolean): Promise<void> {
      const order = { outline, row: forPage(own), ...work };
      // A run that tests nobody needs no worker. If the grader cannot make a page, it is made here.
      const made = isNew ? await grader.renderPage?.(order).catch(() => undefined) : undefined;
      pages.file(order.row, made ?? pageOf(order));
    },
  };
  // Team-mates stay in one shard and take turns, so that their work is tested once.
  const teams = groupsOf(list.members, (member) => member.team ?? member).filter(
    (_, i) => !shard || i % shard.count === shard.index - 1,
  );
  const members = teams.flat();
  beginRun(out);
  const setAside = [...setAsideEditedPages(out), ...removeFeedbackZips(out)];
  for (const id of confirmZeros ? [] : unconfirmedZeros(previous?.rows ?? []).filter(isInsidePath)) {
    rmSync(join(studentFolder(out, id), RESULT_FILE), { force: true });
  }
  const students: Basis[] = [];
  const tally = new FailureTally();
  let tested = 0;
  try {
    options.onProgress?.({ done: 0, total: members.length, tested });
    await mapInPool(teams, grader.concurrency, async (team) => {
      for (const [i, member] of team.entries()) {
        const marked = await markStudent(member, marking, team.slice(0, i));
        students.push(marked.basis);
        if (marked.result) tally.add(member.id, marked.result);
        if (marked.tested) tested++;
        options.onProgress?.({ done: students.length, total: members.length, tested });
        await yieldToSignals();
      }
    });
  } finally {
    await grader.close();
  }
  marking.kept.dropUnwanted();
  const run = {
    ...rules,
    conditions,
    shard,
    classHash: classHashOf(list, options),
    downloadHash: shard && hashOfAll(await sourceHashesOf(list.members)),
    kept: keep(options, out, suite.marking),
    sheets: said.map(({ sheet, option }) => ({ sheet, option, when })),
    students: students.sort(byId),
    notices: list.notices,
  };
  return publish(out, {
    ...{ ...news, run, confirmZeros, pages, tally, setAside },
    manual: pathsOf(options.manual),
    gradebooks: shard ? [] : list.gradebooks,
    columnsUsed: list.columnsUsed,
  });
}

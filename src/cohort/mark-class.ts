import { resolve } from "node:path";
import { refuseUnfitToMark } from "../grade/fit-to-mark.ts";
import type { Suite } from "../suite/model.ts";
import { plainFileError, UsageError } from "../support/errors.ts";
import { hashOf } from "../support/hash.ts";
import { mapInPool } from "../support/pool.ts";
import { hearSignals } from "../support/signals.ts";
import { VERSION } from "../support/version.ts";
import { type ClassList, readClassList, type SheetOptions, sheetPaths } from "./class-list.ts";
import type { Grader, GradeSettings } from "./grader.ts";
import { openCohort } from "./intake/cohort.ts";
import { openLocalGrader } from "./local-grader.ts";
import { type Marking, markStudent } from "./mark-student.ts";
import { isSameFile, withOutFolder } from "./out-folder.ts";
import { outlineOf, type SchemeOptions } from "./outline.ts";
import { type ClassReport, publish } from "./publish.ts";
import { type ClassRecord, RECORD_VERSION, readRecord, type Shard } from "./record.ts";
import { byId, type Outline, type Row } from "./row.ts";
import { studentFolder } from "./saved-results.ts";
import { Tally } from "./tally.ts";

export interface Progress {
  done: number;
  total: number;
  /** How many of those done had their tests run now. The others' saved results still held, or they had no files. */
  tested: number;
}

type OpenGrader = (settings: GradeSettings) => Promise<Grader>;

export interface MarkOptions extends SheetOptions, SchemeOptions, Partial<GradeSettings> {
  out: string;
  /** Count work with no known time as on time, unless the download calls it late. */
  assumeOnTime?: boolean;
  /** Accept hand-ins' receipts where housekeeping has left nothing to check them against. */
  trustReceipts?: boolean;
  /** Give 0, rather than no mark, to students who handed in nothing. */
  zeroMissing?: boolean;
  jobs?: number;
  /** "required" by default. */
  sandbox?: "required" | "off";
  shard?: Shard;
  /** Opens a grader to use instead of this machine. */
  openGrader?: OpenGrader;
  onProgress?: (progress: Progress) => void;
}

/** Marks a whole class into `options.out`, running only the tests whose results are not already there. */
export async function markClass(suite: Suite, cohortPath: string, options: MarkOptions): Promise<ClassReport> {
  const outline = outlineOf(suite, options);
  const sheets = sheetPaths(options);
  if ([options.out, studentFolder(options.out, "")].some((folder) => isSameFile(folder, cohortPath))) {
    throw new UsageError(`${cohortPath}: the reports would be written among the submissions`, "Choose another --out.");
  }
  await refuseUnfitToMark(suite, { sandbox: options.sandbox === "off" ? "off" : "preferred" });
  const { out, trustReceipts } = options;
  const cohort = await openCohort(suite, cohortPath, { ignore: [out, ...sheets], out, trustReceipts });
  try {
    const list = readClassList(cohort.students, outline, options);
    list.notices.unshift(...cohort.notices);
    const here = (settings: GradeSettings): Promise<Grader> =>
      openLocalGrader(suite, {
        ...options,
        ...settings,
        secrets: [cohortPath, options.out].map((path) => resolve(path)),
      });
    return await withOutFolder(options.out, sheets, async () => {
      await cohort.remember();
      return markList(suite, outline, list, options, options.openGrader ?? here);
    });
  } catch (error) {
    throw plainFileError(error);
  } finally {
    await cohort.close();
  }
}

/** Each machine's copy of a hand-in folder was made at its own time. */
function withoutCopyTimes(key: string, value: unknown): unknown {
  return key === "latestMs" ? value !== undefined : value;
}

async function markList(
  suite: Suite,
  outline: Outline,
  list: ClassList,
  options: MarkOptions,
  openGrader: OpenGrader,
): Promise<ClassReport> {
  const { out, shard, assumeOnTime = false, zeroMissing = false, releaseHidden = false, runAll = false } = options;
  const previous = readRecord(out);
  const settings = { releaseHidden, runAll };
  const grader = await openGrader(settings);
  const conditions = { stagemark: VERSION, suiteHash: suite.hash, ...grader.machine, ...settings };
  const marking: Marking = { suite, outline, grader, conditions, out, assumeOnTime, zeroMissing };
  const members = list.members.filter((_, i) => !shard || i % shard.count === shard.index - 1);
  const rows: Row[] = [];
  const tally = new Tally();
  let tested = 0;
  try {
    options.onProgress?.({ done: 0, total: members.length, tested });
    await mapInPool(members, grader.concurrency, async (member) => {
      const marked = await markStudent(member, marking);
      rows.push(marked.row);
      if (marked.result) tally.add(member.id, marked.result);
      if (marked.tested) tested++;
      options.onProgress?.({ done: rows.length, total: members.length, tested });
      await hearSignals();
    });
  } finally {
    await grader.close();
  }
  const record: ClassRecord = {
    version: RECORD_VERSION,
    outline,
    conditions,
    shard,
    // A member's attempts give their sources and times, and the sheets' values are among its fields.
    classHash: hashOf(JSON.stringify([list.members, assumeOnTime, zeroMissing], withoutCopyTimes)),
    rows: rows.sort(byId),
    notices: list.notices,
  };
  return publish(out, {
    record,
    previous,
    tally,
    manual: options.manual,
    gradebooks: shard ? [] : list.gradebooks,
    columnsUsed: list.columnsUsed,
  });
}

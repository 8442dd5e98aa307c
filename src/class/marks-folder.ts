// A marks folder, opened by itself: with no suite and no download, and while runs and other desks use it too.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Gradebook, readGradebooks } from "../intake/lms/gradebook.ts";
import { deadlineOf, timeOfDayOf } from "../marks/lateness.ts";
import { checkedSave } from "../marks/record/change-schema.ts";
import { type Author, type Change, type Entry, ofKind } from "../marks/record/entry.ts";
import { RecordFile } from "../marks/record/record-file.ts";
import { currentUser, stamp } from "../marks/record/stamp.ts";
import { readManualMarks } from "../marks/sheets/manual.ts";
import { factsByFile, statementsOf } from "../marks/sheets/statements.ts";
import { plainFileError, UsageError } from "../support/errors.ts";
import { groupBy } from "../support/group.ts";
import { yieldToSignals } from "../support/signals.ts";
import { readTime } from "../support/written-time.ts";
import { ClassFiles } from "./class-files.ts";
import { ClassMarks } from "./class-marks.ts";
import { entryFor } from "./entries-for.ts";
import { removeFeedbackZips } from "./folder/feedback-zip.ts";
import { keptBy, withKept } from "./folder/kept-options.ts";
import { type Run, refuseUnfinished, requireRun, runFile } from "./folder/last-run.ts";
import { FolderInUse } from "./folder/lock.ts";
import { OUTPUTS, withOutFolder } from "./folder/out-folder.ts";
import { readResult, studentFolder } from "./folder/saved-results.ts";
import { withTypedSheets } from "./manual-sheet.ts";
import { missedEntries } from "./missed-entries.ts";
import { addNews, type ClassReport } from "./publish.ts";
import type { Row, SuiteOutline } from "./rows/row.ts";
import { type Statistics, statisticsOf } from "./rows/statistics.ts";
import { FailureTally } from "./rows/tally.ts";
import { StudentPages } from "./student-pages.ts";
import { slipGroups, studentView } from "./student-view.ts";
import type { Appended, DeductionView, MarksFolder, Save, SlipGroup, StudentView } from "./views.ts";

/** What has been typed into manual-marks.csv counts. Unless `readOnly`, it goes into the record too. */
export function openMarks(path: string, { readOnly = false }: { readOnly?: boolean } = {}): OpenFolder {
  try {
    const folder = new OpenFolder(path);
    if (readOnly) folder.countTypedSheet();
    else folder.takeTypedSheet();
    return folder;
  } catch (error) {
    throw plainFileError(error);
  }
}

export class OpenFolder implements MarksFolder {
  readonly path: string;
  readonly #file: RecordFile;
  #run: Run;
  #runVersion: string;
  #marks: ClassMarks;
  /** The rows as `refresh` last gave them. */
  #told: readonly Row[];
  #sheetNotices: string[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.path = path;
    this.#runVersion = this.#versionOnDisk();
    this.#run = requireRun(path);
    this.#file = new RecordFile(path);
    this.#marks = this.#newMarks();
    this.#told = this.rows();
  }

  get outline(): SuiteOutline {
    return this.#run.outline;
  }

  get run(): Run {
    return this.#run;
  }

  get marks(): ClassMarks {
    return this.#marks;
  }

  get seen(): number {
    return this.#file.record.entries.length;
  }

  refresh(): string[] {
    this.#catchUp();
    const before = new Map(this.#told.map((row) => [row.id, row]));
    this.#told = this.rows();
    const changed = this.#told.filter((row) => {
      const old = before.get(row.id);
      before.delete(row.id);
      return old !== row && JSON.stringify(old) !== JSON.stringify(row);
    });
    return [...changed.map(({ id }) => id), ...before.keys()];
  }

  rows(): readonly Row[] {
    return this.#marks.rows();
  }

  student(id: string): StudentView | undefined {
    const [row, basis] = [this.rows().find((it) => it.id === id), this.#marks.basisOf(id)];
    return row && basis && studentView(this.#marks, row, basis, this.path);
  }

  deductions(): DeductionView[] {
    const { record } = this.#file;
    const given = groupBy(
      ofKind(record.entries, "deduct").filter((it) => record.stands(it)),
      (it) => it.deduction,
    );
    return ofKind(record.standing(), "deduction").map(({ deduction = "", id, part, title, marks }) => {
      const students = new Set(given.get(deduction)?.map(({ student }) => student)).size;
      return { deduction, entry: id, part, title, marks, students };
    });
  }

  slipGroups(): SlipGroup[] {
    return slipGroups(this.#marks);
  }

  entriesSince(seen: number): Entry[] {
    return this.#file.record.entries.slice(seen);
  }

  readTime(text: string): number {
    const deadline = deadlineOf(this.outline.scheme);
    const { timeZone = "UTC" } = this.outline.scheme;
    const time = readTime(text, {
      timeZone,
      dateOrder: this.#run.kept.dateOrder,
      timeOfDay: deadline && timeOfDayOf(deadline),
    });
    if (typeof time !== "number") throw new UsageError(time.problem, time.remedy);
    return time;
  }

  append(given: readonly Change[], by: Save): Appended {
    const { changes, ...author } = checkedSave({ ...by, changes: given });
    this.#catchUp();
    const { record } = this.#file;
    const { id = stamp(author).id } = by;
    const again = changes.flatMap((_, i) => record.get(`${id}.${i}`) ?? []);
    if (again.length > 0) return { saved: true, seen: this.seen, entries: again, students: [], theirs: [] };
    const { theirs, clashes } = missedEntries(record, changes, by);
    if (clashes) return { saved: false, seen: this.seen, theirs };

    const before = this.rows();
    const entries = this.write({ who: author.who }, () =>
      changes.flatMap((change, i) =>
        record.add([entryFor(change, { ...stamp(author), id: `${id}.${i}` }, this.#marks, this.path)]),
      ),
    );
    const students = this.rows().flatMap((row, i) => (row === before[i] ? [] : row.id));
    return { saved: true, seen: this.seen, entries, students, theirs };
  }

  /** Saves the entries that `add` puts in the record, with the marks that they lead to. If that fails, none is kept. */
  write(by: Author, add: () => Entry[]): Entry[] {
    const [seen, before] = [this.seen, this.rows()];
    try {
      const entries = add();
      const moved = this.rows().filter((row, i) => row !== before[i]);
      if (entries.length > 0) this.#file.append([...entries, ...this.#marks.movements(moved, () => by)]);
      return entries;
    } catch (error) {
      if (this.seen !== seen) this.#file.reread();
      this.#catchUp();
      throw error;
    }
  }

  /** It also writes down what a run that kept no record had decided. */
  takeTypedSheet(): void {
    const { unrecorded } = this.#run;
    if (unrecorded) {
      const { record } = new RecordFile(this.path);
      this.#file.append(unrecorded.entries.filter(({ id }) => !record.get(id)));
    }
    this.write({ who: currentUser() }, () => this.countTypedSheet());
  }

  /** Returns the entries that it adds to the record, in memory. */
  countTypedSheet(): Entry[] {
    const { outline, students } = this.#run;
    const [byFile, log] = [factsByFile(), { notices: [], columnsUsed: [] }];
    const context = { people: students, names: [outline.name, outline.title], log, byFile: byFile.manual };
    readManualMarks(withTypedSheets([], [this.path], outline), outline.scheme.manual, context);
    const said = statementsOf(byFile, outline, this.path);
    const news = { previous: this.#run, entries: [], said, ids: new Set(students.map(({ id }) => id)) };
    const { entries, notices } = addNews(this.path, this.#file.record, news, this.#run);
    this.#sheetNotices = [...log.notices, ...notices];
    return entries;
  }

  async update(): Promise<string[] | undefined> {
    return (await unlessInUse(this.withLock((pages) => this.writeFiles(pages))))?.notices;
  }

  /** It throws `FolderInUse` if a run has the folder. */
  withLock<Value>(use: (pages: StudentPages) => Promise<Value>): Promise<Value> {
    const locked = async (): Promise<Value> => {
      refuseUnfinished(this.path);
      this.#catchUp();
      return use(new StudentPages(this.path));
    };
    const turn = this.#turn.then(() => withOutFolder(this.path, locked, "brief"));
    this.#turn = turn.catch(() => {});
    return turn.catch((error) => Promise.reject(plainFileError(error)));
  }

  /** For one who has the lock. */
  async writeFiles(pages: StudentPages): Promise<ClassReport> {
    const run = this.#run;
    run.statistics ??= await this.#statistics();
    const { outline, statistics, changes = [] } = run;
    const notices = [...new Set([...run.notices, ...this.#sheetNotices])];
    const gradebooks = run.shard ? [] : this.#gradebooks(notices);
    const rows = [...this.rows()];
    const files = new ClassFiles(this.path, { ...run, rows, changes, statistics, notices });
    notices.push(...removeFeedbackZips(this.path));
    await files.writeMarks(gradebooks);
    notices.push(...(await pages.updateAll(this.#marks)));
    await files.writeFeedback(gradebooks ?? []);
    return { outline, rows, changes: [], statistics, notices, columnsUsed: [], incomplete: false, files: files.paths };
  }

  /** Undefined if there is a filled gradebook that cannot be filled again. */
  #gradebooks(notices: string[]): Gradebook[] | undefined {
    const { outline, unrecorded } = this.#run;
    const { gradebook, column } = withKept({}, this.path, keptBy(this.#run, this.path));
    const gradebooks = readGradebooks(gradebook, column, [outline.name, outline.title]);
    const filled = join(this.path, OUTPUTS.gradebook);
    if (!unrecorded || gradebooks.length > 0 || !existsSync(filled)) return gradebooks;
    notices.push(`${filled} is not up to date, as its column is not known. Mark again with --gradebook.`);
    return undefined;
  }

  async #statistics(): Promise<Statistics> {
    const tally = new FailureTally();
    for (const { id, tests } of this.#run.rows) {
      const result = tests && readResult(studentFolder(this.path, id));
      if (result) tally.add(id, result);
      await yieldToSignals();
    }
    return statisticsOf(this.outline, tally);
  }

  #catchUp(): void {
    const version = this.#versionOnDisk();
    const isNewRun = version !== this.#runVersion;
    if (isNewRun) [this.#run, this.#runVersion] = [requireRun(this.path), version];
    this.#file.catchUp();
    if (isNewRun || this.#marks.record !== this.#file.record) this.#marks = this.#newMarks();
  }

  #newMarks(): ClassMarks {
    this.#file.record.add(this.#run.unrecorded?.entries ?? []);
    return new ClassMarks(this.#run, this.#file.record);
  }

  #versionOnDisk(): string {
    const stats = statSync(runFile(this.path), { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
  }
}

function unlessInUse<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error) => (error instanceof FolderInUse ? undefined : Promise.reject(error)));
}

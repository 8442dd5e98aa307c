// Students' pages, from what the marks folder holds. Each is written again only if its row has changed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceLine } from "../model/slip.ts";
import { decodeText } from "../support/encoding.ts";
import { UsageError } from "../support/errors.ts";
import { type NamedFile, writeAtomically, writeNamedFile } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { yieldToSignals } from "../support/signals.ts";
import type { ClassMarks } from "./class-marks.ts";
import { setAsideEditedPages, writePage } from "./folder/edited-pages.ts";
import { workOnPage } from "./folder/first-version.ts";
import { privateFolder } from "./folder/out-folder.ts";
import { FEEDBACK_FILE, saveResult, studentFolder } from "./folder/saved-results.ts";
import { readWork, resultOf, type SavedWork, saveWork } from "./folder/saved-work.ts";
import type { PageOrder } from "./grader.ts";
import { renderFeedback } from "./pages/feedback.ts";
import type { MarkedWork } from "./rows/basis.ts";
import type { Row, SuiteOutline } from "./rows/row.ts";

export const MAX_QUOTED = 1000;

export function linesOf(files: readonly NamedFile[], name: string): string[] | undefined {
  const file = files.find((it) => it.name === name);
  return file && decodeText(file.content).split("\n");
}

/** Where a note belongs in source that may have changed: the nearest line that reads the same, if there is one. */
export function placeOf(
  { at, quote }: { at?: SourceLine; quote?: string },
  files: readonly NamedFile[],
): SourceLine | undefined {
  if (!at || quote === undefined) return at;
  const same =
    linesOf(files, at.file)?.flatMap((text, i) => (text.slice(0, MAX_QUOTED).trim() === quote.trim() ? i + 1 : [])) ??
    [];
  const [line] = same.sort((a, b) => Math.abs(a - at.line) - Math.abs(b - at.line));
  return line === undefined ? undefined : { file: at.file, line };
}

export function withNotesPlaced(row: Row, files: readonly NamedFile[]): Row {
  return row.notes ? { ...row, notes: row.notes.map((note) => ({ ...note, at: placeOf(note, files) })) } : row;
}

export function savedWork(out: string, id: string, { source }: MarkedWork): SavedWork {
  return source === undefined ? { files: [] } : (readWork(out, id, source) ?? workOnPage(out, id));
}

export function pageOf({ outline, row, result, ...shown }: PageOrder): string {
  return renderFeedback(outline, withNotesPlaced(row, shown.files), result, shown);
}

/** The files and review of `work`, with its result if that is still there. */
export function loadWork(out: string, id: string, work: MarkedWork): SavedWork {
  const saved = savedWork(out, id, work);
  return { ...saved, result: resultOf(out, id, work, saved) };
}

/** For whoever has the folder's lock. */
export class StudentPages {
  readonly #out: string;
  /** A line for each page that was written: the hash of what it shows, and the student. Later lines count. */
  readonly #file: string;
  readonly #shown: Map<string, string>;

  constructor(out: string) {
    this.#out = out;
    this.#file = join(privateFolder(out), "pages.shown");
    const lines = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n") : [];
    this.#shown = new Map(lines.map((line) => [line.slice(line.indexOf(" ") + 1), line.slice(0, line.indexOf(" "))]));
  }

  write(outline: SuiteOutline, row: Row, work: SavedWork): void {
    this.file(row, pageOf({ outline, row, ...work }));
  }

  /** For a page that was made elsewhere. */
  file(row: Row, page: string | Buffer): void {
    // If the process is killed between the two, the page is not taken for either row's.
    this.#note(row.id, "-");
    writePage(this.#out, row.id, page);
    this.#note(row.id, hashOfRow(row));
  }

  /** Returns notices. */
  update(marks: ClassMarks, row: Row): string[] {
    const [out, basis] = [this.#out, marks.basisOf(row.id)];
    const folder = studentFolder(out, row.id);
    if (!row.hasPage || !basis) return [];
    if (this.#shown.get(row.id) === hashOfRow(row) && existsSync(join(folder, FEEDBACK_FILE))) return [];
    const { work } = marks.assessed(basis);
    const saved = loadWork(out, row.id, work);
    if (work.tests && !saved.result) {
      throw new UsageError(`${folder}: the result is missing, or is not the last run's`, "Run stagemark mark again.");
    }
    const stored = work.source === undefined ? undefined : readWork(out, row.id, work.source);
    // The old page may be the only copy of the source.
    if (work.source && !stored) saveWork(out, row.id, work.source, { files: saved.files, review: saved.review });
    if (stored?.result && saved.result) saveResult(folder, saved.result, saved.result.settings);
    const notices = setAsideEditedPages(out, [row.id]);
    this.write(marks.found.outline, row, saved);
    return notices;
  }

  /** Each page is written from the row as it is by then, which the desk may have changed. */
  async updateAll(marks: ClassMarks): Promise<string[]> {
    const notices: string[] = [];
    for (const i of marks.rows().keys()) {
      notices.push(...this.update(marks, marks.rows()[i] as Row));
      await yieldToSignals();
    }
    writeAtomically(this.#file, [...this.#shown].map(([id, hash]) => `${hash} ${id}`).join("\n"));
    return notices;
  }

  forgetAll(): void {
    this.#shown.clear();
  }

  #note(id: string, hash: string): void {
    this.#shown.set(id, hash);
    writeNamedFile(this.#file, `\n${hash} ${id}`, { flag: "a" });
  }
}

function hashOfRow(row: Row): string {
  return hashOf(JSON.stringify(row)).slice(0, 16);
}

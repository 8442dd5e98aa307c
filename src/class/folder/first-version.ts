// A marks folder of stagemark 0.1 has no record, and kept only rows and pages. This reads the rest back out of them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { totalMarks } from "../../marks/final.ts";
import { formatTime } from "../../marks/lateness.ts";
import { type Change, type Entry, type Event, ofKind, type Stamp } from "../../marks/record/entry.ts";
import { EARLIER_SHEET } from "../../marks/record/from-sheets.ts";
import type { MarkRecord } from "../../marks/record/record.ts";
import type { StyleReview } from "../../model/style-review.ts";
import { attempt } from "../../support/attempt.ts";
import { hashOf } from "../../support/hash.ts";
import { firstFew } from "../../support/text.ts";
import type { Basis, HandIn } from "../rows/basis.ts";
import { hasFlag, type Row, type RowFlag } from "../rows/row.ts";
import type { Run } from "./last-run.ts";
import { privateFolder } from "./out-folder.ts";
import { FEEDBACK_FILE, studentFolder } from "./saved-results.ts";
import type { SavedWork } from "./saved-work.ts";

export interface FirstRun
  extends Pick<Run, "outline" | "conditions" | "shard" | "classHash" | "downloadHash" | "notices"> {
  version: 1;
  rows: (Row & { heldFinal?: number })[];
  zerosConfirmed?: string;
}

const WORKED_OUT: RowFlag["kind"][] = [
  "no-submission",
  "refused",
  "overridden",
  "all-zero",
  "time-unknown",
  "manual-missing",
];
const DOUBTS: RowFlag["kind"][] = ["time-disputed", "receipt-unconfirmed"];

function basisOf(row: Row, { outline }: FirstRun): Basis {
  const { id, name, identifiers, team, submittedAt: at, tests, style } = row;
  const flags = row.flags
    .filter(({ kind }) => !WORKED_OUT.includes(kind))
    .map((flag) => (DOUBTS.includes(flag.kind) ? { ...flag, withholds: true } : flag));
  const max = (outline.rubric ?? []).reduce((sum, { marks }) => sum + marks, 0);
  const slips = tests && { score: tests.score, fair: tests.passed.includes("0") ? undefined : tests.score };
  const work = {
    flags,
    source: tests?.provenance.sourceHash,
    files: row.files,
    tests,
    slips,
    style: style && { ...style, max },
  };
  const handIn: HandIn = { source: id, work, ...(row.daysLate === 0 && { markedLate: false }) };
  if (at) handIn.time = at.length > 19 ? { kind: "instant", epochMs: Date.parse(at) } : { kind: "local", clock: at };
  const common = { id, name, identifiers, team, missingFrom: [], inDownload: row.hasPage };
  return row.hasPage
    ? { ...common, flags: [], attempts: [handIn] }
    : { ...common, flags: flags as Basis["flags"], attempts: [] };
}

/** Its id comes from what it says, so that two copies of the folder agree. */
export function earlierEntry(change: (Change | Event) & Partial<Stamp>, when: string): Entry {
  const id = hashOf(JSON.stringify(change)).slice(0, 32);
  return { sheet: EARLIER_SHEET, ...change, id, who: "stagemark 0.1", when };
}

function entriesOf(row: Row, { outline }: FirstRun, when: string): Entry[] {
  const { id: student, override, comment, extendedTo, auto, final } = row;
  const source = row.tests?.provenance.sourceHash;
  const changes: ((Change | Event) & Partial<Stamp>)[] = outline.scheme.manual.flatMap(({ id: part, outOf }, i) => {
    const given = row.manual[i];
    return given && !given.suggested ? [{ kind: "mark" as const, student, part, mark: given.mark, outOf }] : [];
  });
  if (comment) changes.push({ kind: "comment", student, text: comment });
  if (extendedTo) changes.push({ kind: "extension", student, due: Date.parse(extendedTo) });
  if (override) {
    const outOf = override.final === undefined ? outline.autoMax : totalMarks(outline);
    changes.push({
      kind: "override",
      student,
      final: override.final,
      auto: override.auto,
      outOf,
      why: override.reason,
    });
  }
  changes.push({ kind: "marked", student, auto, final, sheet: undefined });
  return changes.map((change) => earlierEntry({ ...change, source }, when));
}

/** `when` is when it was written. */
export function upgraded(first: FirstRun, when: string): Omit<Run, "version"> {
  const { outline, conditions, shard, classHash, downloadHash, notices, rows, zerosConfirmed: results } = first;
  const { due, timeZone } = outline.scheme;
  const isMissing = (row: Row): boolean => hasFlag(row, "no-submission") || hasFlag(row, "no-file");
  const confirmed = results ? [earlierEntry({ kind: "zeros-confirmed", results, sheet: undefined }, when)] : [];
  return {
    ...{ outline, conditions, shard, classHash, downloadHash, notices, rows },
    students: rows.map((row) => basisOf(row, first)),
    classSize: rows.length * (shard?.count ?? 1),
    zeroMissing: rows.some((row) => isMissing(row) && !row.override && (row.final ?? row.heldFinal) === 0),
    kept: {
      due: due === undefined ? undefined : formatTime(due, timeZone ?? "UTC"),
      timeZone,
      suite: { unknown: true },
    },
    unrecorded: { when, entries: [...rows.flatMap((row) => entriesOf(row, first, when)), ...confirmed] },
  };
}

/** A notice for when the due time moves, as it is not known which of its extensions were given in days. */
export function unmovedExtensions(record: MarkRecord): string[] {
  const kept = ofKind(record.entries, "extension").filter((it) => it.sheet === EARLIER_SHEET && record.stands(it));
  if (kept.length === 0) return [];
  const ids = firstFew(
    kept.map(({ student }) => student),
    3,
  );
  return [
    `The due time has moved, but the extensions of ${ids} have not. If they were in days, give --extensions again.`,
  ];
}

const ESCAPES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
const unescaped = (text: string): string =>
  text.replace(/&(#?)(\w+);/g, (all, isNumber, name) =>
    isNumber ? String.fromCodePoint(name) : (ESCAPES[name] ?? all),
  );

/** Its pages list the source wherever style was checked. */
export function workOnPage(out: string, id: string): SavedWork {
  const page = attempt(() => readFileSync(join(studentFolder(out, id), FEEDBACK_FILE), "utf8")) ?? "";
  const files = [...page.matchAll(/<h3>([^<]*)<\/h3><ol class="style-source"[^>]*>(.*?)<\/ol>/gs)].map(
    ([, name = "", list = ""]) => {
      const lines = [...list.matchAll(/<li[^>]*>([^<]*)/g)].map(([, line]) => line);
      return { name: unescaped(name), content: Buffer.from(unescaped(lines.join(""))) };
    },
  );
  const reviewFile = join(privateFolder(out), `style-${id}.json`);
  return { files, review: attempt((): StyleReview => JSON.parse(readFileSync(reviewFile, "utf8")).review) };
}

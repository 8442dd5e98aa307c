// The students' pages, packed to be handed back. Only one page is in memory at a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import { type Gradebook, studentsOfRows } from "../../intake/lms/gradebook.ts";
import { LEARNING_SYSTEMS } from "../../intake/lms/registry.ts";
import { firstFew } from "../../support/text.ts";
import type { Row } from "../rows/row.ts";
import { type Output, replaceOutput, writeLargeOutput } from "./out-folder.ts";
import { FEEDBACK_FILE, studentFolder } from "./saved-results.ts";

const PLAIN_ZIP = "feedback.zip";
const DEFLATE = 8;
/** Fixed, so that the same pages give the same zip. */
const MODIFIED = new Date(2000, 0, 1);
const MAX_NAME_CHARACTERS = 40;

/** Each entry's name, and whose page it is. */
type Contents = Map<string, Row>;

function zipFor(system: { id: string }): Output {
  return `feedback-${system.id}.zip`;
}

/** For the start of a run, so that one which is interrupted leaves no zip of older pages. Returns notices. */
export function removeFeedbackZips(out: string): string[] {
  const notices: string[] = [];
  const uploads = LEARNING_SYSTEMS.filter(({ gradebook }) => gradebook?.feedbackName).map(zipFor);
  for (const name of [PLAIN_ZIP, ...uploads] as const) replaceOutput(out, name, undefined, notices);
  return notices;
}

/** Returns their paths. */
export async function writeFeedbackZips(
  out: string,
  rows: readonly Row[],
  gradebooks: readonly Gradebook[],
  notices: string[],
): Promise<string[]> {
  const pages = rows.filter(({ hasPage }) => hasPage);
  // Such a page may be of another student's work.
  const held = pages.filter(({ final, flags }) => final === undefined && flags.some(({ withholds }) => withholds));
  const ready = new Set(pages.filter((row) => !held.includes(row)));
  if (held.length > 0) {
    const ids = held.map(({ id }) => id);
    notices.push(`No feedback is packed for ${firstFew(ids, 3)}, as the work to mark is not settled.`);
  }
  const zips = new Map<Output, Contents>([[PLAIN_ZIP, new Map([...ready].map((row) => [plainName(row), row]))]]);
  for (const { system, entries } of gradebooks) {
    const { feedbackName } = system.gradebook;
    if (!feedbackName) continue;
    const contents: Contents = zips.get(zipFor(system)) ?? new Map();
    for (const [entry, row] of studentsOfRows(entries, rows)) {
      if (ready.has(row)) contents.set(feedbackName(entry.ids[0] ?? "", nameInFile(row), FEEDBACK_FILE), row);
    }
    zips.set(zipFor(system), contents);
  }
  const filled = [...zips].filter(([, contents]) => contents.size > 0);
  for (const [name, contents] of filled) await writeLargeOutput(out, name, zipped(out, contents));
  return filled.map(([name]) => join(out, name));
}

function nameInFile({ name }: Row): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}'-]+/gu) ?? [];
  return [...words.join(" ")].slice(0, MAX_NAME_CHARACTERS).join("").trim();
}

/** The id is a folder, so no name can make two students' entries alike. */
function plainName(row: Row): string {
  return `${row.id}/${nameInFile(row) || "feedback"}.html`;
}

function* zipped(out: string, contents: Contents): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [filename, { id }] of contents) {
    const page = readFileSync(join(studentFolder(out, id), FEEDBACK_FILE));
    // fflate would keep each of its own compressors until the zip ends.
    const file: ZipInputFile = { filename, size: page.length, crc: crc32(page), compression: DEFLATE, mtime: MODIFIED };
    zip.add(file);
    file.ondata?.(null, new Uint8Array(deflateRawSync(page, { level: 1 })), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

// A stage's unit tests as `generate` stores them, in expected/STAGE.unit.json.
import { join } from "node:path";
import type { StageUnit, UnitListing } from "../model/unit.ts";
import { attempt } from "../support/attempt.ts";
import { cleanText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { hashOfFiles } from "../support/hash.ts";
import type { SuiteReader } from "./reader.ts";
import { RECORDINGS_FOLDER } from "./recordings.ts";

export const LISTING_SUFFIX = ".unit.json";
const VERSION = 1;

function fingerprint(files: readonly NamedFile[]): string {
  return hashOfFiles(files).slice(0, 12);
}

/** Named by its path in the `expected` folder. */
export function listingFile(stage: string, { files, framework, cases, parts }: StageUnit): NamedFile {
  // A line for each keeps a change small in version control.
  const block = (items: object[]): string => `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  const head = JSON.stringify({ version: VERSION, files: fingerprint(files), framework }, null, 2).slice(0, -2);
  const text = `${head},\n  "cases": ${block(cases)},\n  "parts": ${block(parts)}\n}\n`;
  return { name: stage + LISTING_SUFFIX, content: Buffer.from(text) };
}

export function readListing(
  stage: string,
  files: readonly NamedFile[],
  at: Position,
  { folder, reader }: { folder: string; reader: SuiteReader },
): UnitListing | undefined {
  const path = join(folder, RECORDINGS_FOLDER, stage + LISTING_SUFFIX);
  const remedy = 'Run "stagemark generate" on the suite.';
  if (!reader.exists(path)) return reader.complain(at, `the cases of stage ${stage} are not recorded yet`, remedy);
  const stored = attempt(() => JSON.parse(cleanText(reader.bytes(path, at) ?? Buffer.alloc(0)).toString()));
  const inFile = { file: path, line: 1 };
  if (stored?.version > VERSION)
    return reader.complain(inFile, "this was written by a newer stagemark", "Upgrade stagemark.");
  const { framework, cases, parts } = stored ?? {};
  const isCase = (found: Record<string, unknown>): boolean =>
    ["file", "group", "name", "key"].every((key) => typeof found?.[key] === "string");
  if (!Array.isArray(cases) || cases.length === 0 || !cases.every(isCase) || !Array.isArray(parts))
    return reader.complain(inFile, "this file is damaged", remedy);
  if (stored.files === fingerprint(files)) return { framework, cases, parts };
  return reader.complain(at, `the unit tests of stage ${stage} have changed since their cases were recorded`, remedy);
}

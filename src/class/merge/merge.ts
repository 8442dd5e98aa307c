import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { mergeSeen } from "../../intake/hand-ins/store.ts";
import { describeGradebook, readGradebooks } from "../../intake/lms/gradebook.ts";
import { pathsOf } from "../../intake/sheets/paths.ts";
import { readManualMarks } from "../../marks/sheets/manual.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { isInsidePath, writeAtomically } from "../../support/files.ts";
import { yieldToSignals } from "../../support/signals.ts";
import { unheld, withZerosHeld } from "../all-zero.ts";
import { setAsideEditedPages } from "../folder/edited-pages.ts";
import { removeFeedbackZips } from "../folder/feedback-zip.ts";
import { type Run, readRun } from "../folder/last-run.ts";
import { refuseLeftOutOptions } from "../folder/left-out.ts";
import { refuseOtherClass, refuseOtherSuite, refuseOtherSuitesSheets } from "../folder/other-run.ts";
import { isEdited, isSameFile, OUTPUTS, refuseToOverwrite, withOutFolder } from "../folder/out-folder.ts";
import { mayBeCut, RESULT_FILE, readResult, studentFolder } from "../folder/saved-results.ts";
import { manualSheetIn, withTypedSheets } from "../manual-sheet.ts";
import { type ClassReport, publish, republishPage } from "../publish.ts";
import type { SheetOptions } from "../rows/class-list.ts";
import { byId, type Row } from "../rows/row.ts";
import { FailureTally } from "../rows/tally.ts";
import { refuseStrangers } from "./check-gradebooks.ts";
import { checkWhole, readShard } from "./shards.ts";
import { withEarlierManual, withManual } from "./with-manual.ts";

export interface MergeOptions extends Pick<SheetOptions, "manual" | "gradebook" | "column"> {
  out: string;
  /** Give final marks even though nobody earned anything. */
  confirmZeros?: boolean;
}

/** Joins the folders of `mark --shard` into what one run over the whole class would have written. */
export async function mergeShards(folders: readonly string[], options: MergeOptions): Promise<ClassReport> {
  const { out } = options;
  try {
    const parts = folders.map(readShard);
    const { outline, conditions, classHash, version, ...first } = checkWhole(parts);
    if (folders.some((folder) => isSameFile(folder, out))) {
      throw new UsageError(`${out} is one of the shards`, "Give --out a folder of its own.");
    }
    const names = [outline.name, outline.title];
    const gradebooks = readGradebooks(options.gradebook, options.column, names);
    const given = pathsOf(options.manual);
    refuseOtherSuitesSheets(given, outline);
    refuseToOverwrite(out, [...given, ...pathsOf(options.gradebook)]);
    return await withOutFolder(out, async () => {
      const previous = readRun(out);
      const recorded = parts.flatMap((part) => part.rows).sort(byId);
      refuseOtherSuite(out, outline);
      refuseStrangers(gradebooks, recorded);
      await refuseOtherClass(out, previous, {
        outline,
        ids: recorded.map(({ id }) => id),
        sourceHashes: async (): Promise<string[]> =>
          recorded.flatMap(({ tests }) => tests?.provenance.sourceHash ?? []),
      });

      const log = { notices: [...first.notices], columnsUsed: gradebooks.map(describeGradebook) };
      const manual = withTypedSheets(given, [...folders, out], outline);
      const typed = readManualMarks(manual, outline.scheme.manual, { people: recorded, names, log });
      const earlier = previous?.typedInShards && !isEdited(out, OUTPUTS.manual) ? previous : undefined;
      const rows = withEarlierManual(recorded.map(unheld), earlier, outline).map((row) =>
        withManual(row, typed.get(row.id), outline),
      );
      const typedInShards = earlier !== undefined || withTypedSheets([], folders, outline).length > 0;
      const notices = [...new Set(log.notices)];
      const outside = given.filter((path) => ![...folders, out].some((it) => isSameFile(path, manualSheetIn(it))));
      const inShards = first.optionCounts;
      const optionCounts = inShards && { ...inShards, manual: (inShards.manual ?? 0) + outside.length };
      const joined: Run = {
        version,
        outline,
        conditions,
        classHash,
        optionCounts,
        typedInShards,
        rows,
        notices,
      };
      refuseLeftOutOptions(out, previous, joined);
      const confirmed = options.confirmZeros || parts.every((part) => part.zerosConfirmed !== undefined);
      const record = withZerosHeld(joined, { classSize: rows.length, confirmed, previous });

      await mergeSeen(folders, out);
      const setAside = [...setAsideEditedPages(out), ...removeFeedbackZips(out)];
      const tally = new FailureTally();
      const folderOf = new Map(parts.flatMap((part) => part.rows.map(({ id }) => [id, part.folder])));
      for (const row of record.rows) {
        const folder = folderOf.get(row.id);
        if (!row.hasPage || folder === undefined) continue;
        copyResult(row, folder, out, tally);
        republishPage(row, outline, folder, out);
        await yieldToSignals();
      }
      return publish(out, { record, previous, tally, setAside, gradebooks, manual, columnsUsed: log.columnsUsed });
    });
  } catch (error) {
    throw plainFileError(error);
  }
}

function copyResult({ id, tests }: Row, from: string, to: string, tally: FailureTally): void {
  const [source, target] = [studentFolder(from, id), studentFolder(to, id)];
  const result = isInsidePath(id) && tests ? readResult(source) : undefined;
  if (!isInsidePath(id) || !isDeepStrictEqual(result?.provenance, tests?.provenance)) {
    throw new UsageError(
      `${source}: the result is missing, or is not the one that the shard recorded`,
      "Mark that shard again.",
    );
  }
  if (result && mayBeCut(result)) {
    throw new UsageError(`${source}: its tests may not have had their full time`, "Mark every shard again.");
  }
  if (result) {
    writeAtomically(join(target, RESULT_FILE), readFileSync(join(source, RESULT_FILE)));
    tally.add(id, result);
  } else {
    rmSync(join(target, RESULT_FILE), { force: true });
  }
}

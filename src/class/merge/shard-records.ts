// What shards' records add to the merged one. Their sheets are given again, so new shards replace what the old ones said,
// but not what has been decided since they read them.
import { resolve } from "node:path";
import { type Entry, inOrder, studentOf } from "../../marks/record/entry.ts";
import {
  EARLIER_SHEET,
  GRADEBOOK,
  type Said,
  SHEET_KINDS,
  type SheetStatement,
  sheetName,
} from "../../marks/record/from-sheets.ts";
import { RecordFile } from "../../marks/record/record-file.ts";
import { groupsOf } from "../../support/group.ts";
import type { ShardRun } from "./shards.ts";

const isFromSheet = ({ sheet }: Entry): boolean => sheet !== undefined && sheet !== EARLIER_SHEET;

function readShardRecord(shard: ShardRun, out: string): { entries: Entry[]; said: Said[] } {
  const { record } = new RecordFile(shard.folder);
  record.add(shard.unrecorded?.entries ?? []);
  const renamed = (sheet: string): string =>
    sheet === GRADEBOOK ? sheet : sheetName(out, resolve(shard.folder, sheet));
  const own = new Set([undefined, ...shard.students.map(({ id }) => id)]);
  const all = record.entries.filter(
    (it) => own.has(studentOf(record.targetOf(it))) && it.kind !== "marked" && it.kind !== "zeros-confirmed",
  );
  const endedAtDesk = new Set(all.flatMap((it) => (it.sheet === undefined ? (it.replaces ?? []) : [])));
  const lastWords = all.filter((it) => isFromSheet(it) && (record.stands(it) || endedAtDesk.has(it.id)));
  const said = Object.entries(SHEET_KINDS).flatMap(([option, kinds]) => {
    const words = lastWords.filter(({ kind }) => kinds.includes(kind));
    const given = (shard.sheets ?? []).filter((it) => it.option === option);
    return [...new Set([...given, ...words].flatMap(({ sheet }) => sheet ?? []))].map((sheet) => {
      const lastEntry = inOrder(record.entries.filter((it) => it.sheet === sheet)).at(-1);
      const when = (given.find((it) => it.sheet === sheet) ?? lastEntry)?.when ?? "";
      return {
        sheet: renamed(sheet),
        option: option as Said["option"],
        statements: words.filter((it) => it.sheet === sheet) as SheetStatement[],
        readAt: new Map(shard.students.map(({ id }) => [id, when])),
      };
    });
  });
  const entries = all.flatMap((it): Entry[] => {
    if (isFromSheet(it)) return endedAtDesk.has(it.id) ? [{ ...it, sheet: renamed(it.sheet ?? "") }] : [];
    return it.sheet === undefined || record.stands(it) || endedAtDesk.has(it.id) ? [it] : [];
  });
  return { entries, said };
}

/** `fresh` is what the sheets that merge has read itself say. */
export function newsFromShards(
  shards: readonly ShardRun[],
  fresh: readonly Said[],
  out: string,
): { entries: Entry[]; said: Said[] } {
  const read = shards.map((shard) => readShardRecord(shard, out));
  const keyOf = ({ sheet, option }: Said): string => `${option} ${sheet}`;
  const others = read.flatMap(({ said }) => said).filter((it) => !fresh.some((other) => keyOf(other) === keyOf(it)));
  const joined = groupsOf(others, keyOf).map((same) => ({
    ...same[0],
    statements: same.flatMap((it) => it.statements),
    readAt: new Map(same.flatMap((it) => [...(it.readAt ?? [])])),
  }));
  return { entries: read.flatMap(({ entries }) => entries), said: [...joined, ...fresh] };
}

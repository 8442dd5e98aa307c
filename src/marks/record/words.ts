// Entries in a tutor's words.
import type { SourceLine } from "../../model/slip.ts";
import { formatMark, plural } from "../../support/text.ts";
import { formatTime, type Length } from "../lateness.ts";
import { type Entry, inOrder, ofKind, subjectOf } from "./entry.ts";
import type { MarkRecord } from "./record.ts";

export interface Wording {
  record: MarkRecord;
  timeZone?: string;
  /** A slip's summary. */
  slip?(key: string): string | undefined;
}

export const deductionSubject = (deduction: string): string | undefined =>
  subjectOf({ kind: "deduction", deduction, part: "", title: "", marks: 0 });

const place = (at: SourceLine | undefined): string => (at ? ` at ${at.file}:${at.line}` : "");
export const markOrNone = (mark: number | undefined): string => (mark === undefined ? "none" : formatMark(mark));

function lengthInWords({ days, hours }: Length): string {
  return [(days > 0 || hours === 0) && plural(days, "day"), hours > 0 && plural(hours, "hour")]
    .filter(Boolean)
    .join(" ");
}

export function wordsFor(entry: Entry, wording: Wording): string {
  const { record, timeZone = "UTC" } = wording;
  const scale = entry.outOf === undefined ? "" : ` of ${formatMark(entry.outOf)}`;
  switch (entry.kind) {
    case "mark":
      return `${entry.part} ${markOrNone(entry.mark)}${scale}`;
    case "rubric":
      return `${entry.part}, ${entry.row} ${markOrNone(entry.mark)}${scale}`;
    case "comment":
      return `comment "${entry.text}"`;
    case "line-comment":
      return `comment${place(entry.at)} "${entry.text}"`;
    case "finding":
      return `style finding${place(entry.at)} "${entry.text}"`;
    case "deduction":
      return `deduction "${entry.title}" takes ${markOrNone(entry.marks)} off ${entry.part}`;
    case "deduct": {
      const versions = inOrder(ofKind(record.on(deductionSubject(entry.deduction)), "deduction"));
      const then = versions.findLast(({ when }) => when <= entry.when) ?? versions[0];
      return `given the deduction "${then?.title}"${place(entry.at)}`;
    }
    case "slip": {
      const decision = `${entry.accepted ? "accepted" : "refused"}${entry.student ? "" : " for all who made it"}`;
      return `slip ${decision}: ${wording.slip?.(entry.key) ?? entry.quote ?? entry.key}`;
    }
    case "extension":
      return `extension ${entry.length ? `of ${lengthInWords(entry.length)}` : `to ${formatTime(entry.due, timeZone)}`}`;
    case "time":
      return `handed in at ${formatTime(entry.handedIn, timeZone)}`;
    case "file":
      return `the file to mark is ${entry.file}`;
    case "override": {
      const set = (["final", "auto"] as const).filter((key) => entry[key] !== undefined);
      const parts = [
        ...set.map((key) => `${key} ${markOrNone(entry[key])}`),
        ...(entry.allSlips ? ["all slips count"] : []),
      ];
      return `override: ${parts.join(", ")}`;
    }
    case "settle":
      return `settled ${entry.flag}`;
    case "withdraw": {
      const target = record.get(entry.entry);
      return `withdrawn: ${target ? wordsFor(target, wording) : "an entry that is not in this record"}`;
    }
    case "marked":
      return `marks are now: auto ${markOrNone(entry.auto)}, final ${markOrNone(entry.final)}${entry.earned === undefined ? "" : `, held up from ${markOrNone(entry.earned)}`}`;
    case "released":
      return `release ${entry.release}: final ${markOrNone(entry.final)}${scale} went out`;
    case "lowered":
      return `the released mark may fall to ${markOrNone(entry.final)}${scale}`;
    case "zeros-confirmed":
      return "confirmed that nobody earned anything";
  }
}

/** "jo", or "jo, from extensions.csv". */
export function authorOf({ who, sheet }: Entry): string {
  return sheet ? `${who}, from ${sheet}` : who;
}

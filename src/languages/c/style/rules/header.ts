// A header is prose, so these are guesses that lean towards accepting it.

import type { HeaderPart } from "../../../../model/style-settings.ts";
import { inWords } from "../../../../support/text.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { placeIn, type Source, textOf } from "../source.ts";

interface HeaderLine {
  line: number;
  /** Without the comment's markers. */
  text: string;
}

const FIELD = "(?:full|name|zid|id|student|date|description|program)";
const PLACEHOLDERS = [
  new RegExp(`\\b(?:INSERT|YOUR)[-_ ]+(?:YOUR|${FIELD.toUpperCase()})[-_A-Z]*`),
  new RegExp(`[<[](?:(?:insert|your)[-_ ][^<>[\\]]{0,40}|${FIELD}(?: here)?)[>\\]]`, "i"),
  /\bz(?:X{5,}|x{5,})\b/,
];
/** Only in a line that is still the starter's do these words ask for something. */
const REQUEST =
  /\b(?:TODO|DATE)\b|\b(?:replace this|your (?:full )?name|(?:describe|description of) your)\b|<[^<>@.]+>/i;
const LABELLED_NAME =
  /\b(?:by|authors?|name|student)\b[\s:=<([-]*(?!(?:on|id|zid|number|no|name|date)\b)\p{L}+(?![\p{L}\d])/iu;
const BARE_NAME = /^(?:\p{Lu}[\p{Ll}'’.-][\p{L}'’.-]*(?:,? (?:\p{Ll}{2,3} )*|$)){2,5}$|^\p{Lo}{2,4}$/u;
const NOT_NAMES =
  /\b(?:this|program|was|written|created|made|by|on|at|authors?|name|student|z?id|number|no|date|e?mail)\b/gi;
const DETAILS =
  /^(?:(?:this program was )?(?:written|created|made) (?:by|on)\b|by\b|(?:authors?|name|student|z?id|date|e?mail|course|file)\b[\w ]{0,8}:)/i;
const MIN_DESCRIPTION_WORDS = 3;

/** The comments above the code, or failing that, just below the includes. */
function headerOf(source: Source): HeaderLine[] {
  const top = source.nodes[0]?.children ?? [];
  const end = top.findIndex(({ type }) => type !== "comment" && type !== "preproc_include");
  const leading = end === -1 ? top : top.slice(0, end);
  const start = leading.findIndex(({ type }) => type === "comment");
  const stop = leading.findIndex(({ type }, i) => i > start && type !== "comment");
  const comments = start === -1 ? [] : leading.slice(start, stop === -1 ? undefined : stop);
  const describesWhatFollows = start > 0 && source.lines[(comments.at(-1)?.endLine ?? 0) + 1] !== "";
  if (describesWhatFollows || (start > 0 && comments[0]?.line === leading[start - 1]?.line)) return [];
  return comments.flatMap((comment) =>
    textOf(source, comment)
      .split("\n")
      .map((text, i) => ({ line: comment.line + i, text: text.slice(0, 500).replace(/^[\s/*]+|[\s/*]+$/g, "") })),
  );
}

function wordsIn(text: string): number {
  return text.replace(/\S*[\d@_]\S*|\w+\.[ch]\b/g, "").match(/\p{Lo}|\p{L}+/gu)?.length ?? 0;
}

function partsIn(lines: string[], id: RegExp): Record<HeaderPart, boolean> {
  const besideId = (text: string): string =>
    text
      .replace(id, " 0 ")
      .replace(/\bon\b.*/i, "")
      .replace(NOT_NAMES, "");
  const idAt = lines.findIndex((text) => id.test(text));
  const isBareName = (text: string, i: number): boolean =>
    BARE_NAME.test(text) && (idAt === -1 || Math.abs(i - idAt) < 3);
  const isDetail = (text: string): boolean => DETAILS.test(text) || id.test(text);
  // A line of details may also describe the program, in a sentence of its own or in words that are not names.
  const prose = lines.map((text, i) => {
    if (DETAILS.test(text)) return /(?:\w\w|\))(?:[.,]|\s[-–—])\s(.*)/.exec(text)?.[1]?.replace(NOT_NAMES, "") ?? "";
    if (id.test(text)) return text.replace(NOT_NAMES, "").replace(/(?<=\s)\p{Lu}\S*|\p{Lo}/gu, "");
    return isBareName(text, i) ? "" : text;
  });
  return {
    "student-id": idAt !== -1,
    name: lines.some(
      (text, i) =>
        (LABELLED_NAME.test(text) && (isDetail(text) || /\b(?:by|[Aa]uthor) \p{Lu}/u.test(text))) ||
        isBareName(text, i) ||
        (id.test(text) && wordsIn(besideId(text)) > 0),
    ),
    description: prose.some((text) => wordsIn(text.replace(/^description\b/i, "")) >= MIN_DESCRIPTION_WORDS),
  };
}

const WANTED: Record<HeaderPart, [lacking: string, wanted: string]> = {
  name: ["name", "your name"],
  "student-id": ["student id", "your student id"],
  description: ["description", "a sentence on what the program does"],
};

export function headerComment({ source, settings, course, ownLines, isVerbatim }: Subject): StyleRemark[] {
  const header = headerOf(source);
  const at = placeIn(source, header[0]?.line ?? 0);
  if (header.length === 0) {
    const original = course.sources.find(({ name }) => name === source.name);
    const wasRemoved = original !== undefined && headerOf(original).length > 0 && source.tokens.length > 0;
    const wanted = inWords(settings.header.map((part) => WANTED[part][1]));
    const fix = `Start the file with a comment${wanted && ` that gives ${wanted}`}.`;
    return ownLines > 0 || wasRemoved ? [{ at, message: "there is no header comment", fix }] : [];
  }
  if (ownLines === 0) return [];

  const unfilled = header.find(
    ({ text, line }) => PLACEHOLDERS.some((pattern) => pattern.test(text)) || (isVerbatim(line) && REQUEST.test(text)),
  );
  if (unfilled) {
    const message = `the header comment is not filled in: "${unfilled.text}"`;
    return [{ at: placeIn(source, unfilled.line), message, fix: "Replace the template's words with your own." }];
  }
  const id = new RegExp(`(?<![A-Za-z\\d])(?:${settings.studentId})(?![A-Za-z\\d])`, "i");
  const present = partsIn(
    header.map(({ text }) => text),
    id,
  );
  return settings.header
    .filter((part) => !present[part])
    .map((part) => ({ at, message: `the header comment has no ${WANTED[part][0]}`, fix: `Add ${WANTED[part][1]}.` }));
}

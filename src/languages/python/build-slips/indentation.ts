import type { BuildFix, Splice } from "../../../model/build-fix.ts";
import { columnsOf } from "../../../support/text-position.ts";
import { fix, indentOf, is, lineStart, type Site, startsLine, type Token } from "../../shared/build-slips/site.ts";

const SUMMARY = "The indentation is wrong here.";
const MAX_RUN = 40;

interface Line {
  first: Token;
  indent: string;
  width: number;
  opensBlock: boolean;
}

function linesOf({ text, tokens }: Site): Line[] {
  const firsts = tokens.filter(
    (token) => startsLine(token) && !token.inside && !is(token, ") ] }") && !is(token.previous, "\\"),
  );
  return firsts.map((first, index) => {
    const indent = indentOf(text, first);
    return { first, indent, width: columnsOf(indent, 8), opensBlock: is(firsts[index + 1]?.previous, ":") };
  });
}

function tabFixes({ text }: Site, lines: readonly Line[]): BuildFix[] {
  if (!lines.some(({ indent }) => indent.includes("\t")) || !lines.some(({ indent }) => indent.includes(" ")))
    return [];
  const tabbed = lines.filter(({ indent }) => indent.includes("\t"));
  return [4, 8, 2].map((stop, rank) => {
    const splices = tabbed.map(({ first, indent }) => ({
      start: lineStart(text, first.start),
      end: first.start,
      text: " ".repeat(columnsOf(indent, stop)),
    }));
    return fix(0.97 / (1 + rank), "Tabs and spaces are mixed in the indentation.", ...splices);
  });
}

/** A block that has not been written, or holds only a comment, does nothing. */
function emptyBlockFixes({ text, tokens, error }: Site, lines: readonly Line[]): BuildFix[] {
  if (!/expected an indented block/.test(error.message)) return [];
  const splices = lines.flatMap(({ width }, index): Splice[] => {
    const next = lines[index + 1];
    const colon = next ? next.first.previous : tokens.at(-1);
    if (!colon || !is(colon, ":") || (next && next.width > width)) return [];
    const isLeftOpen =
      !next || is(next.first, "def class elif else") || text.slice(colon.end, next.first.start).includes("#");
    return isLeftOpen ? [{ start: colon.end, end: colon.end, text: " pass" }] : [];
  });
  return splices.length > 0 ? [fix(0.7, "A block cannot be empty: write `pass` until it is done.", ...splices)] : [];
}

/** The error's line, or the one above, moves to a level that is open there: alone, or with the lines that go with it. */
export function indentationFixes(site: Site): BuildFix[] {
  const lines = linesOf(site);
  const at = lines.findLastIndex(({ first }) => first.line <= (site.error.line ?? 0));
  const steps = lines
    .flatMap((line, index) => (line.opensBlock ? [(lines[index + 1]?.width ?? 0) - line.width] : []))
    .filter((step) => step > 0);
  const step = steps.toSorted((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 4;
  const usesTabs = lines.every(({ indent }) => !indent.includes(" ")) && steps.length > 0;
  const moved = ({ first, width }: Line, by: number): Splice => {
    const to = Math.max(0, width + by);
    return {
      start: lineStart(site.text, first.start),
      end: first.start,
      text: usesTabs ? "\t".repeat(to / 8) : " ".repeat(to),
    };
  };
  const fixes = [at, at - 1].flatMap((index) => {
    const [line, previous, next] = [lines[index], lines[index - 1], lines[index + 1]];
    if (!line) return [];
    const open = lines
      .slice(0, index)
      .reduce((widths, { width }) => [...widths.filter((one) => one < width), width], [0]);
    const levels = previous?.opensBlock
      ? [...new Set([previous.width + step, next?.width ?? 0])].filter((width) => width > previous.width)
      : open;
    const following = lines.slice(index + 1, index + MAX_RUN);
    const until = (stops: (one: Line) => boolean): Line[] => [
      line,
      ...following.slice(0, [...following.map(stops), true].indexOf(true)),
    ];
    const runs = [[line], until(({ width }) => width <= line.width), until(({ width }) => width < line.width)];
    return levels
      .filter((level) => level !== line.width)
      .flatMap((level) => {
        const fitsNext = !next || (line.opensBlock ? next.width === level + step : next.width <= level);
        // A width that the file's other lines do not keep to is the likelier mistake.
        const isOdd = line.width % step !== 0;
        const weight = (isOdd ? 0.95 : index === at ? 0.6 : 0.4) / (1 + Math.abs(level - line.width) / step / 2);
        return runs.map((run, rank) =>
          fix(
            weight * (rank === 0 ? (fitsNext ? 1 : 0.3) : 0.6),
            SUMMARY,
            ...run.map((one) => moved(one, level - line.width)),
          ),
        );
      });
  });
  return [...tabFixes(site, lines), ...emptyBlockFixes(site, lines), ...fixes];
}

import type { Node } from "../../../../model/syntax.ts";
import { commonest, groupBy } from "../../../../support/group.ts";
import { plural } from "../../../../support/text.ts";
import { columnsOf } from "../../../../support/text-position.ts";
import type { StyleDefinition } from "../definitions.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { indentationOf, placeIn, startsLine } from "../source.ts";
import { findPlacements, type Placement } from "./placement.ts";

interface Scheme {
  tabs: boolean;
  /** Columns in a step. */
  width: number;
}

const USUAL_SCHEME: Scheme = { tabs: false, width: 4 };
/** Fewer lines than this among the starter's are mistakes, not a scheme. */
const MIN_VOTERS = 4;

function widthOf({ source, settings }: Subject, line: number | undefined): number {
  return line === undefined ? 0 : columnsOf(indentationOf(source, line), settings.tabWidth);
}

function schemeOf(subject: Subject, placements: Placement[]): Scheme | undefined {
  const stepped = placements.filter(({ node, steps }) => steps.includes(1) && !/^(comment|case_)/.test(node.type));
  const widths = stepped.map(({ node, anchor }) => widthOf(subject, node.line) - widthOf(subject, anchor));
  const width = commonest(widths.filter((each) => each > 0));
  if (width === undefined) return undefined;
  const indents = stepped.map(({ node }) => indentationOf(subject.source, node.line)).filter(Boolean);
  const tabs = commonest(indents.map((indent) => indent.startsWith("\t"))) ?? false;
  return { tabs, width: tabs ? subject.settings.tabWidth : width };
}

/** A comment may also line up with the code on either side, carry on a comment above, or be all that a case holds. */
function commentFits(subject: Subject, comment: Node): boolean {
  const { source } = subject;
  const width = widthOf(subject, comment.line);
  const [before, after] = [source.tokens[comment.from - 1], source.tokens[comment.to]];
  const carriesOn = before?.type === "comment" && before.endLine === comment.line - 1 && !startsLine(source, before);
  if (before && (carriesOn || before.type === ":") && width > widthOf(subject, before.line)) return true;
  return [before, after].some((token) => token && widthOf(subject, token.line) === width);
}

function describe(columns: number, { tabs, width }: Scheme): string {
  return tabs ? plural(Math.round(columns / width), "tab") : plural(columns, "space");
}

/** The scheme of the starter's lines in each function that has some. Lines added there may follow it. */
function starterSchemes(
  subject: Subject,
  untouched: Placement[],
): Map<StyleDefinition | undefined, Scheme | undefined> {
  const groups = groupBy(untouched, ({ node }) => subject.source.functionAt[node.line]);
  return new Map([...groups].map(([home, placements]) => [home, schemeOf(subject, placements)]));
}

export function indentation(subject: Subject): StyleRemark[] {
  const { source, settings, isUntouched } = subject;
  const all = findPlacements(source);
  const untouched = all.filter(({ node }) => isUntouched(node.line));
  const own = all.filter(({ node }) => !isUntouched(node.line));

  const inherited = starterSchemes(subject, untouched);
  const inheritedBy = ({ node }: Placement): Scheme | undefined => inherited.get(source.functionAt[node.line]);
  const electorates = [own.filter((each) => !inheritedBy(each)), own.length >= MIN_VOTERS ? own : [], untouched];
  const chosen = electorates.map((voters) => schemeOf(subject, voters)).find(Boolean) ?? USUAL_SCHEME;
  const { indent, tabWidth } = settings;
  const scheme =
    indent === "consistent" ? chosen : { tabs: indent === "tabs", width: indent === "tabs" ? tabWidth : indent };

  // A line may follow a misplaced anchor or the place where that belongs, so that one mistake is one finding.
  const rightful = new Map<number | undefined, number>();
  const remarks: StyleRemark[] = [];
  for (const placement of own) {
    const { node, anchor, steps } = placement;
    const [found, lead] = [widthOf(subject, node.line), indentationOf(source, node.line)];
    const base = rightful.get(anchor) ?? widthOf(subject, anchor);
    const schemes = [scheme, inheritedBy(placement) ?? scheme];
    const fitsAt = (from: number): boolean =>
      schemes.some(({ width }) => steps.some((count) => found === from + count * width));
    const expected = base + (steps[0] ?? 0) * scheme.width;
    if (!fitsAt(base)) rightful.set(node.line, expected);

    const fits = fitsAt(base) || fitsAt(widthOf(subject, anchor));
    if (!fits && node.type === "comment" && commentFits(subject, node)) continue;
    const mixed = schemes.every(({ tabs }) => lead.includes(tabs ? " " : "\t"));
    if (fits && !mixed) continue;
    const [used, other] = scheme.tabs ? ["tabs", "spaces"] : ["spaces", "tabs"];
    remarks.push({
      at: placeIn(source, node.line, lead.length),
      message: mixed ? `indented with ${other}, not ${used}` : `indented by ${describe(found, scheme)}`,
      fix: expected === 0 ? "Start it at the left margin." : `Indent it by ${describe(expected, scheme)}.`,
    });
  }
  return remarks;
}

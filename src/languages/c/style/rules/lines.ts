import type { Node } from "../../../../model/syntax.ts";
import { columnsOf } from "../../../../support/text-position.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { placeIn } from "../source.ts";

export function lineLength({ source, settings, isVerbatim }: Subject): StyleRemark[] {
  const { maxLineLength, tabWidth } = settings;
  return source.lines.flatMap((text, line) => {
    if (text.length <= maxLineLength && !text.includes("\t")) return [];
    const columns = columnsOf(text.normalize(), tabWidth);
    if (columns <= maxLineLength || isVerbatim(line)) return [];
    let index = 0;
    while (columnsOf(text.slice(0, index + 1), tabWidth) <= maxLineLength) index++;
    const message = `this line is ${columns} columns long`;
    return [{ at: placeIn(source, line, index), message, fix: `Split it into lines of at most ${maxLineLength}.` }];
  });
}

function blankRuns({ source, settings, course, isStarter }: Subject): StyleRemark[] {
  return source.tokens.flatMap((token, i) => {
    const above = source.tokens[i - 1]?.endLine ?? token.line;
    const blanks = token.line - above - 1;
    if (blanks <= settings.maxBlankLines || source.lines.slice(above + 1, token.line).some(Boolean)) return [];
    const run = "\n".repeat(blanks + 1);
    const touchesStarter = isStarter(above) || isStarter(token.line);
    if (touchesStarter && course.sources.some(({ lines }) => lines.join("\n").includes(run))) return [];
    const fix = `Leave at most ${settings.maxBlankLines}.`;
    return [{ at: placeIn(source, above + 1), message: `${blanks} blank lines in a row`, fix }];
  });
}

function crowdedFunctions({ source, isStarter }: Subject): StyleRemark[] {
  return source.functions.flatMap(({ name, node }, i) => {
    const previous = source.functions[i - 1]?.node;
    if (!previous || previous.line === previous.endLine || previous.endLine > node.line) return [];
    if (source.lines.slice(previous.endLine, node.line).includes("")) return [];
    if (isStarter(previous.endLine) && isStarter(node.line)) return [];
    const fix = "Put a blank line between functions.";
    return [{ at: node, message: `no blank line between ${name} and the function above`, fix }];
  });
}

function unbrokenRuns({ source, settings, isStarter }: Subject): StyleRemark[] {
  const runs: Node[][] = [];
  for (const block of source.nodes) {
    if (block.type !== "compound_statement" || block.children.length <= settings.maxUnbrokenStatements) continue;
    let run: Node[] = [];
    runs.push(run);
    block.children.slice(1, -1).forEach((child, i) => {
      const isBreak = child.type === "comment" || child.type === "case_statement" || isStarter(child.line);
      if (isBreak || child.line > (block.children[i]?.endLine ?? 0) + 1) {
        run = [];
        runs.push(run);
      }
      if (!isBreak) run.push(child);
    });
  }
  return runs.flatMap(([first, ...rest]) => {
    if (!first || rest.length < settings.maxUnbrokenStatements) return [];
    const message = `${rest.length + 1} statements in a row with no blank line`;
    const weight = Math.floor(rest.length / settings.maxUnbrokenStatements);
    return [{ at: first, message, fix: "Separate the steps with blank lines.", weight }];
  });
}

export function verticalSpacing(subject: Subject): StyleRemark[] {
  return [...blankRuns(subject), ...crowdedFunctions(subject), ...unbrokenRuns(subject)];
}

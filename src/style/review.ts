import { languageOfFile } from "../languages/find.ts";
import type { Language } from "../model/language.ts";
import type { StyledSuite, StyleReview } from "../model/style-review.ts";
import { DEFAULT_STYLE, RULE_IDS } from "../model/style-settings.ts";
import type { Suite } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";
import { whyUnreadable } from "../syntax/readable.ts";
import { suggestMarks } from "./suggest.ts";

const MAX_FINDINGS_A_RULE = 500;

/** The first of the suite's languages whose style can be checked. */
export function styledLanguage({ files }: Pick<Suite, "files">): Language | undefined {
  return files.map(({ name }) => languageOfFile(name)).find((language) => language?.loadStyleChecker);
}

/** A submission's findings, and the marks that they suggest. There is no review in a language that has no checker. */
export async function reviewStyle(suite: StyledSuite, files: readonly NamedFile[]): Promise<StyleReview | undefined> {
  const language = styledLanguage(suite);
  const checkStyle = await language?.loadStyleChecker?.();
  if (!checkStyle) return undefined;
  const settings = suite.style ?? DEFAULT_STYLE;
  const own = files.filter(({ name }) => languageOfFile(name) === language);
  // In a lab, all that was handed in may be in another language.
  if (own.length === 0 && files.length > 0) return undefined;
  const readable = own.filter((file) => !whyUnreadable(file));
  const { findingsOf, ownLines, unchecked, syntaxErrors } = await checkStyle(suite, readable, settings);
  const byRule = RULE_IDS.filter((rule) => !settings.off.includes(rule)).map(findingsOf);

  const notes = [...own.flatMap((file) => whyUnreadable(file) ?? []), ...unchecked].map(
    (reason) => `${reason}, so it was not checked.`,
  );
  const complete = notes.length === 0;
  for (const { file, line } of syntaxErrors) {
    notes.push(`${file} seems to have a syntax error near line ${line}, so some findings may be missing.`);
  }
  if (complete && ownLines === 0) notes.push("There is no code here but the starter's.");
  for (const found of byRule.filter(({ length }) => length > MAX_FINDINGS_A_RULE)) {
    notes.push(`Only ${MAX_FINDINGS_A_RULE} of the ${found.length} ${found[0]?.rule} findings are listed.`);
  }

  const order = own.map(({ name }) => name);
  const findings = byRule
    .flatMap((found) => found.slice(0, MAX_FINDINGS_A_RULE))
    .map(({ weight: _, ...finding }) => finding)
    .sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || a.line - b.line || a.column - b.column);
  const marks = suggestMarks(settings, { remarks: byRule.flat(), ownLines, complete });
  return { version: 1, findings, ...marks, ownLines, notes };
}

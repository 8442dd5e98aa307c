import type { Rule, Subject } from "../languages/c/style/rule.ts";
import { functionComment, functionLength, prototype } from "../languages/c/style/rules/functions.ts";
import { headerComment } from "../languages/c/style/rules/header.ts";
import { illegal } from "../languages/c/style/rules/illegal.ts";
import { indentation } from "../languages/c/style/rules/indentation.ts";
import { lineLength, verticalSpacing } from "../languages/c/style/rules/lines.ts";
import { magicNumber } from "../languages/c/style/rules/magic-number.ts";
import { naming } from "../languages/c/style/rules/naming.ts";
import { nesting } from "../languages/c/style/rules/nesting.ts";
import { repeatedCode } from "../languages/c/style/rules/repeated-code.ts";
import { spacing } from "../languages/c/style/rules/spacing.ts";
import { readSource } from "../languages/c/style/source.ts";
import { type Course, describeCourse, findAuthorship } from "../languages/c/style/starter.ts";
import type { Finding, StyleReview } from "../model/style-review.ts";
import { DEFAULT_STYLE, RULE_IDS, type RuleId } from "../model/style-settings.ts";
import type { Suite } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";
import { isCFile, whyUnreadable } from "../syntax/readable.ts";
import { MOST_DEPTH } from "../syntax/tree.ts";
import { suggestMarks } from "./suggest.ts";

export type StyledSuite = Pick<Suite, "files" | "starter" | "provided" | "style">;

const RULES: Record<RuleId, Rule> = {
  indentation,
  spacing,
  "vertical-spacing": verticalSpacing,
  "line-length": lineLength,
  "header-comment": headerComment,
  "function-comment": functionComment,
  naming,
  "function-length": functionLength,
  prototype,
  nesting,
  "repeated-code": repeatedCode,
  "magic-number": magicNumber,
  illegal,
};

const MOST_FINDINGS_A_RULE = 500;

const courses = new WeakMap<StyledSuite, Promise<Course>>();

function courseOf(suite: StyledSuite): Promise<Course> {
  const files = [...suite.starter, ...suite.provided].filter((file) => isCFile(file) && !whyUnreadable(file));
  const course = courses.get(suite) ?? Promise.all(files.map(readSource)).then(describeCourse);
  courses.set(suite, course);
  return course;
}

function check(subject: Subject, rule: RuleId): (Finding & { weight?: number })[] {
  const { name, lineStarts } = subject.source;
  return RULES[rule](subject).map(({ at, ...remark }) => ({
    file: name,
    line: at.line + 1,
    column: at.start - (lineStarts[at.line] ?? 0) + 1,
    rule,
    ...remark,
  }));
}

/** A submission's findings, and the marks that they suggest. There is no review for a suite that is not in C. */
export async function reviewStyle(suite: StyledSuite, files: readonly NamedFile[]): Promise<StyleReview | undefined> {
  return suite.files.some(isCFile) ? reviewC(suite, files) : undefined;
}

export async function reviewC(suite: StyledSuite, files: readonly NamedFile[]): Promise<StyleReview> {
  const settings = suite.style ?? DEFAULT_STYLE;
  const course = await courseOf(suite);
  const cFiles = files.filter(isCFile);
  const sources = await Promise.all(cFiles.filter((file) => !whyUnreadable(file)).map(readSource));
  const submission = sources.filter(({ tooDeep }) => !tooDeep);
  const subjects = submission.map((source) => ({
    source,
    submission,
    course,
    settings,
    ...findAuthorship(source, course),
  }));
  const byRule = RULE_IDS.filter((rule) => !settings.off.includes(rule)).map((rule) =>
    subjects.flatMap((subject) => check(subject, rule)),
  );

  const ownLines = subjects.reduce((total, subject) => total + subject.ownLines, 0);
  const notes = [
    ...cFiles.flatMap((file) => whyUnreadable(file) ?? []),
    ...sources.filter(({ tooDeep }) => tooDeep).map(({ name }) => `${name} has syntax over ${MOST_DEPTH} levels deep`),
  ].map((reason) => `${reason}, so it was not checked.`);
  const complete = notes.length === 0;
  for (const { name, damage } of submission) {
    if (!damage.first) continue;
    notes.push(
      `${name} seems to have a syntax error near line ${damage.first.line + 1}, so some findings may be missing.`,
    );
  }
  if (complete && ownLines === 0) notes.push("There is no code here but the starter's.");
  for (const found of byRule.filter(({ length }) => length > MOST_FINDINGS_A_RULE)) {
    notes.push(`Only ${MOST_FINDINGS_A_RULE} of the ${found.length} ${found[0]?.rule} findings are listed.`);
  }

  const order = cFiles.map(({ name }) => name);
  const findings = byRule
    .flatMap((found) => found.slice(0, MOST_FINDINGS_A_RULE))
    .map(({ weight: _, ...finding }) => finding)
    .sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || a.line - b.line || a.column - b.column);
  const marks = suggestMarks(settings, { remarks: byRule.flat(), ownLines, complete });
  return { version: 1, findings, ...marks, ownLines, notes };
}

import type { StyleChecker, StyledSuite, WeightedFinding } from "../../../model/style-review.ts";
import type { RuleId } from "../../../model/style-settings.ts";
import { oncePer } from "../../../support/once.ts";
import { sumBy } from "../../../support/sum.ts";
import { whyUnreadable } from "../../../syntax/readable.ts";
import { MAX_DEPTH } from "../../../syntax/tree.ts";
import type { StyleRule, Subject } from "./rule.ts";
import { functionComment, functionLength, prototype } from "./rules/functions.ts";
import { headerComment } from "./rules/header.ts";
import { illegal } from "./rules/illegal.ts";
import { indentation } from "./rules/indentation.ts";
import { lineLength, verticalSpacing } from "./rules/lines.ts";
import { magicNumber } from "./rules/magic-number.ts";
import { naming } from "./rules/naming.ts";
import { nesting } from "./rules/nesting.ts";
import { repeatedCode } from "./rules/repeated-code.ts";
import { spacing } from "./rules/spacing.ts";
import { readSource } from "./source.ts";
import { type CourseCode, describeCourse, findAuthorship } from "./starter.ts";
import { trialFunctions } from "./trials.ts";

const RULES: Record<RuleId, StyleRule> = {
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

/** A list of trial calls is long and repetitive, and full of numbers, however well it is written. */
const NOT_FOR_TRIALS: RuleId[] = ["magic-number", "repeated-code", "function-length"];

const courseOf = oncePer((suite: StyledSuite): Promise<CourseCode> => {
  const files = [...suite.starter, ...suite.provided].filter(
    (file) => /\.[ch]$/i.test(file.name) && !whyUnreadable(file),
  );
  return Promise.all(files.map(readSource)).then(describeCourse);
});

function check(subject: Subject, rule: RuleId): WeightedFinding[] {
  const { name, lineStarts, functionAt } = subject.source;
  const isExcused = (line: number): boolean =>
    NOT_FOR_TRIALS.includes(rule) && subject.trials.has(functionAt[line]?.name ?? "");
  return RULES[rule](subject)
    .filter(({ at }) => !isExcused(at.line))
    .map(({ at, ...remark }) => ({
      file: name,
      line: at.line + 1,
      column: at.start - (lineStarts[at.line] ?? 0) + 1,
      rule,
      ...remark,
    }));
}

export const checkStyle: StyleChecker = async (suite, files, settings) => {
  const course = await courseOf(suite);
  const sources = await Promise.all(files.map(readSource));
  const submission = sources.filter(({ tooDeep }) => !tooDeep);
  const subjects = submission.map((source) => ({
    source,
    submission,
    course,
    trials: trialFunctions(suite, source.name, submission, course),
    settings,
    ...findAuthorship(source, course),
  }));
  return {
    findingsOf: (rule: RuleId): WeightedFinding[] => subjects.flatMap((subject) => check(subject, rule)),
    ownLines: sumBy(subjects, (subject) => subject.ownLines),
    unchecked: sources
      .filter(({ tooDeep }) => tooDeep)
      .map(({ name }) => `${name} has syntax over ${MAX_DEPTH} levels deep`),
    syntaxErrors: submission.flatMap(({ name, damage: { first } }) =>
      first ? [{ file: name, line: first.line + 1 }] : [],
    ),
  };
};

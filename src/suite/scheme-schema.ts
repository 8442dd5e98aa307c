import * as z from "zod";
import { DEFAULT_SLIP_RULES, type MarkingScheme, type Penalty, type SlipRules } from "../model/scheme.ts";
import { isTimeZone, readTime } from "../support/written-time.ts";
import { amount, count, flag, identifier, issueOf, oneOf, scalar, text } from "../support/yaml-scalars.ts";

/** Columns of marks.csv and the manual-marks sheet, which a manual part's own column must not be mistaken for. */
const RESERVED = /^(student|id|name|submitted_at|days_late|auto|fair|ceiling|deduction|final|flags|notes|comments?)$/i;

/** A sheet's headings are read without their case and punctuation. */
const asHeading = (id: string): string => id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const penalty = scalar<Penalty>(
  { type: ["string", "number"] },
  (typed) => {
    const [, number, percent] = /^(\d+(?:\.\d+)?) ?(%)?$/.exec(typed) ?? [];
    return number === undefined ? undefined : { amount: Number(number), percent: percent !== undefined };
  },
  (typed) => [`"${typed}" is not a penalty`, "Write 5% for points of the whole mark, or 5 for marks."],
);

const days = scalar(
  { type: ["string", "integer"] },
  (typed) => (/^\d{1,3}( ?(d|days?))?$/i.test(typed) ? Number.parseInt(typed, 10) : undefined),
  (typed) => [`"${typed}" is not a whole number of days`, 'Write "5 days", or "0 days" to refuse all late work.'],
);

const timeZone = scalar(
  { type: "string" },
  (typed) => (isTimeZone(typed) ? typed : undefined),
  (typed) => [`"${typed}" is not a time zone`, "Write a name such as Australia/Sydney, or UTC."],
);

const rubricRow = z.strictObject({
  id: identifier.describe("What the record calls it."),
  title: text.optional().describe("What tutors and students see it called."),
  marks: amount.describe("What it is out of."),
});

const manualPart = z.strictObject({
  id: identifier.describe("Its column in the manual-marks sheet and in marks.csv."),
  title: text.optional().describe("What students see it called."),
  marks: amount.describe("Its share of the final mark."),
  out_of: amount.optional().describe("The scale that tutors give it on. By default, its share."),
  use_style_suggestion: flag.optional().describe("Count the style check's suggestion where no tutor gives a mark."),
  rubric: z
    .array(rubricRow)
    .optional()
    .describe("Rows to mark it by at the desk. Their total is scaled to the part's."),
});

const lateRules = z.strictObject({
  ceiling: penalty.optional().describe("How far the highest possible mark falls for each period begun: 5% or 5."),
  deduct: penalty.optional().describe("What is taken off the mark for each period begun: 5% or 5."),
  per: oneOf("day", "hour").optional().describe("The period. A day ends at the due time on the local clock."),
  cutoff: days.optional().describe("Work that is later than this many days is refused."),
});

const slipRules = z
  .strictObject({
    cost: penalty.optional().describe("The most that one slip costs: 3% of the tests' marks, or 3 of those marks."),
    most: count.optional().describe("How many of a submission's slips may count. By default, 3."),
    kinds: z
      .array(oneOf("build", "wording", "layout", "convention", "logic"))
      .optional()
      .describe("The kinds of slip that count. By default, all but logic."),
  })
  .transform((written, context): SlipRules => {
    const {
      cost = DEFAULT_SLIP_RULES.cost,
      most = DEFAULT_SLIP_RULES.most,
      kinds = DEFAULT_SLIP_RULES.kinds,
    } = written;
    if (cost.amount === 0)
      context.addIssue(issueOf("a slip must cost something", "Write a small cost, such as 0.5%.", "cost"));
    return { cost, most, kinds };
  });

export const markingSchema: z.ZodType<MarkingScheme> = z
  .strictObject({
    tests: amount.optional().describe("The tests' share of the final mark. By default, the sum of the stages' marks."),
    manual: z.array(manualPart).optional().describe("The parts of the final mark that people give."),
    due: text.optional().describe("The due time, such as 2026-03-30 18:00."),
    time_zone: timeZone.optional().describe("The course's time zone, such as Australia/Sydney."),
    late: lateRules.optional().describe("What late work costs."),
    slips: slipRules
      .optional()
      .describe("Charge a small mistake once, however many tests it fails. {} gives the defaults."),
  })
  .transform(({ tests, manual = [], due, time_zone, late = {}, slips }, context): MarkingScheme => {
    const complain = (...issue: Parameters<typeof issueOf>): undefined => void context.addIssue(issueOf(...issue));
    manual.forEach(({ id, marks, out_of = marks, rubric = [] }, i) => {
      rubric.forEach((row, j) => {
        const isRepeated = rubric.findIndex((other) => other.id === row.id) < j;
        if (isRepeated)
          complain(`two rows are called "${row.id}"`, "Give each an id of its own.", "manual", i, "rubric", j);
        if (row.marks === 0) complain("a row cannot be out of 0", "Give it marks.", "manual", i, "rubric", j);
      });
      if (RESERVED.test(id) || manual.findIndex((other) => asHeading(other.id) === asHeading(id)) < i) {
        complain(`"${id}" is already the name of a column`, "Give this part another id.", "manual", i, "id");
      }
      if (out_of === 0) complain("a manual part cannot be out of 0", "Give it marks, or set out_of.", "manual", i);
    });
    const dueTime = (written: string): number | undefined => {
      if (!time_zone)
        return complain("the due time has no time zone", "Add a line: time_zone: Australia/Sydney", "due");
      const time = readTime(written, { timeZone: time_zone });
      if (typeof time === "number") return time;
      return complain(time.problem, "Write it as 2026-03-30 18:00, with an offset if the clocks change then.", "due");
    };
    return {
      tests,
      manual: manual.map(({ id, title = id, marks, out_of = marks, use_style_suggestion = false, rubric }) => ({
        id,
        title,
        marks,
        outOf: out_of,
        useStyleSuggestion: use_style_suggestion,
        ...(rubric && { rubric: rubric.map((row) => ({ ...row, title: row.title ?? row.id })) }),
      })),
      due: due === undefined ? undefined : dueTime(due),
      timeZone: time_zone,
      late: { ceiling: late.ceiling, deduct: late.deduct, per: late.per ?? "day", cutoffDays: late.cutoff },
      ...(slips && { slips }),
    };
  });

import * as z from "zod";
import {
  DEFAULT_STYLE,
  ELEMENTS,
  HEADER_PARTS,
  NAME_STYLES,
  RULE_IDS,
  type StyleRubricRow,
  type StyleSettings,
} from "../model/style-settings.ts";
import { attempt } from "../support/attempt.ts";
import { amount, count, identifier, issueOf, oneOf, scalar, text } from "../support/yaml-scalars.ts";

const positive = count.refine((value) => value > 0, {
  error: "0 cannot be used here",
  params: { remedy: "Write 1 or more." },
});
const rule = oneOf(...RULE_IDS);

const indent = scalar<StyleSettings["indent"]>(
  { anyOf: [{ enum: ["consistent", "tabs"] }, { type: "integer", minimum: 1, maximum: 8 }] },
  (typed) =>
    /^[1-8]$/.test(typed) ? Number(typed) : (["consistent", "tabs"] as const).find((c) => c === typed.toLowerCase()),
  (typed) => [`"${typed}" is not a way to indent`, "Write consistent, tabs, or a number of spaces from 1 to 8."],
);

const signedNumber = scalar(
  { type: "number" },
  (typed) => (/^-?(\d+\.?\d*|\.\d+)$/.test(typed) ? Math.abs(Number(typed)) : undefined),
  (typed) => [`"${typed}" is not a number`, "Write a number such as 10 or 0.5."],
);

const names = scalar(
  { enum: NAME_STYLES },
  (typed) => NAME_STYLES.find((style) => style.toLowerCase() === typed.toLowerCase()),
  (typed) => [`"${typed}" is not a style of name`, `Write one of: ${NAME_STYLES.join(", ")}.`],
);

const pattern = scalar(
  { type: "string", format: "regex" },
  (typed) => (attempt(() => !new RegExp(typed).test("")) ? typed : undefined),
  (typed) => [`"${typed}" is not a regular expression for an id`, "Write one in single quotes, such as 'z\\d{7}'."],
);

const CALL_OR_HEADER = /^(\w+\(\)|<[\w./-]+>)$/;
const illegal = scalar(
  { anyOf: [{ enum: ELEMENTS }, { type: "string", pattern: CALL_OR_HEADER.source }] },
  (typed) => (CALL_OR_HEADER.test(typed) ? typed : ELEMENTS.find((element) => element === typed.toLowerCase())),
  (typed) => [
    `"${typed}" is not an element that can be looked for`,
    `Write a call such as gets(), a header such as <conio.h>, or one of: ${ELEMENTS.join(", ")}.`,
  ],
);

const rubricRow = z
  .strictObject({
    id: identifier.describe("The row's name in sheets and JSON."),
    title: text.optional().describe("The row's name for people."),
    marks: amount.describe("What the row is worth."),
    rules: z.array(rule).min(1).describe("The rules whose findings count against the row."),
    lose_at: z
      .array(positive)
      .refine((counts) => counts.length > 0 && counts.every((value, i) => value > (counts[i - 1] ?? 0)), {
        error: "these counts do not rise",
        params: { remedy: "Write them in rising order, such as [1, 4]." },
      })
      .optional()
      .describe("Counts of findings. Reaching each costs an equal share of the row's marks. Default: [1]."),
  })
  .transform(
    ({ id, title = id, marks, rules, lose_at: loseAt = [1] }): StyleRubricRow => ({ id, title, marks, rules, loseAt }),
  );

const rubric = z.array(rubricRow).superRefine((rows, context) => {
  rows.forEach(({ id }, i) => {
    if (rows.findIndex((row) => row.id === id) === i) return;
    context.addIssue(issueOf(`two rows of the rubric are called "${id}"`, "Give each row an id of its own.", i, "id"));
  });
});

type CamelCase<Key> = Key extends `${infer Head}_${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Key;

function inCamelCase<Keys extends object>(keys: Keys): { [Key in keyof Keys as CamelCase<Key>]: Keys[Key] } {
  const renamed = (key: string): string => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(keys).map(([key, value]) => [renamed(key), value])) as never;
}

export const styleSchema: z.ZodType<StyleSettings> = z
  .strictObject({
    off: z.array(rule).optional().describe("Rules that are not checked."),
    indent: indent.optional().describe("consistent (the default), tabs, or a number of spaces."),
    tab_width: positive.optional().describe("The columns between tab stops. Default: 4."),
    max_line_length: positive.optional().describe("The most columns in a line. Default: 80."),
    max_blank_lines: positive.optional().describe("The most blank lines in a row. Default: 2."),
    max_unbroken_statements: positive
      .optional()
      .describe("The most statements in a row with no blank line or comment. Default: 20."),
    max_function_lines: positive.optional().describe("The most lines in a function. Default: 50."),
    max_nesting: positive.optional().describe("The most ifs, loops and switches inside one another. Default: 4."),
    min_repeated_statements: positive.optional().describe("The fewest statements that count as a repeat. Default: 5."),
    allowed_numbers: z
      .array(signedNumber)
      .optional()
      .describe("Numbers that need no name, with either sign. Default: [0, 1, 2]."),
    header: z
      .array(oneOf(...HEADER_PARTS))
      .optional()
      .describe("What the header comment must hold. Default: [description]."),
    student_id: pattern.optional().describe("A regular expression for a student id, in either letter case."),
    names: names.optional().describe("How functions and variables are named. Default: consistent."),
    illegal: z.array(illegal).optional().describe("Elements, calls such as gets(), and headers such as <conio.h>."),
    illegal_cap: amount.optional().describe("The most that is suggested for work with an illegal element."),
    rubric: rubric.optional().describe("The rows for which marks are suggested."),
  })
  .transform((given): StyleSettings => ({ ...DEFAULT_STYLE, ...inCamelCase(given) }));

import * as z from "zod";
import { plural } from "../support/text.ts";
import { count, identifier, issueOf, scalar, text } from "../support/yaml-scalars.ts";

export interface WrittenCourse {
  name: string;
  title?: string;
  roster?: string;
  students?: string[][];
  parts: { id: string; title?: string; weight: number; best?: number; marks: string[] }[];
}

const version = scalar(
  { enum: [1, "1"] },
  (typed) => (typed === "1" ? 1 : undefined),
  (typed) =>
    Number(typed) > 1
      ? [`this file has format version ${typed}, which is newer than this stagemark`, "Upgrade stagemark."]
      : [`"${typed}" is not a format version`, 'Write "version: 1".'],
);

const weight = scalar(
  { type: ["number", "string"], minimum: 0, pattern: "^\\d+(\\.\\d+)? ?%?$" },
  (typed) => (/^(\d{1,9}(\.\d+)?|\.\d+) ?%?$/.test(typed) ? Number.parseFloat(typed) : undefined),
  (typed) => [`"${typed}" is not a weight`, "Write what the part is worth, such as 20 or 12.5."],
);

const filled = scalar(
  { type: ["string", "number"], pattern: "\\S" },
  (typed) => (typed && !typed.includes("\0") ? typed : undefined),
  () => ["this is empty, or holds a NUL character", "Give it a value, or remove it."],
);

const part = z.strictObject({
  id: identifier.describe("Its column in totals.csv."),
  title: text.optional().describe("What the page calls it."),
  weight: weight.describe("What it is worth. The total is out of the sum of the weights."),
  best: count.optional().describe("How many of its assignments count: each student's best. By default, all."),
  marks: z
    .union([z.array(filled).min(1), filled.transform((path) => [path])])
    .describe("The --out folders of stagemark mark, from this file's folder. Each counts equally."),
});

export const courseSchema: z.ZodType<WrittenCourse> = z
  .strictObject({
    version: version.describe("The format's version."),
    name: filled.describe("The course's name."),
    title: text.optional().describe("What the page calls it."),
    parts: z.array(part).min(1).describe("What the total is made of."),
    roster: filled.optional().describe("A sheet of the class, with a row of ids and a name for each student."),
    students: z
      .array(z.array(filled).min(1))
      .optional()
      .describe("Settles who is who. Each list is one person, by an ID or a FOLDER:ID for each way they are known."),
  })
  .superRefine(({ parts }, context) => {
    const taken = new Set(["student", "name", "total"]);
    parts.forEach(({ id, best, marks }, i) => {
      const complain = (problem: string, remedy: string, key: string): void =>
        context.addIssue(issueOf(problem, remedy, "parts", i, key));
      if (taken.has(id.toLowerCase())) complain(`"${id}" is already a column`, "Give this part another id.", "id");
      taken.add(id.toLowerCase());
      if (best === 0 || (best ?? 0) > marks.length) {
        const problem = `the best ${best} cannot be taken of ${plural(marks.length, "folder")}`;
        complain(problem, `Write a number from 1 to ${marks.length}, or add folders to "marks".`, "best");
      }
    });
  });

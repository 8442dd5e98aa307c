// The shape of a change that comes from outside.
import * as z from "zod";
import { UsageError } from "../../support/errors.ts";
import type { Change } from "./entry.ts";

const MAX_TEXT = 20_000;
const name = z.string().min(1).max(1000);
const text = z.string().trim().min(1, "it is empty").max(MAX_TEXT, `it is longer than ${MAX_TEXT} characters`);
const mark = z.number().min(0, "it is below 0");
const time = z.int().min(0).max(Date.UTC(3000));
const at = z.object({ file: name, line: z.int().min(1) });
const student = name;

const change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("mark"), student, part: name, mark }),
  z.object({ kind: z.literal("rubric"), student, part: name, row: name, mark }),
  z.object({ kind: z.literal("comment"), student, text }),
  z.object({ kind: z.literal("line-comment"), student, note: name.optional(), at, text }),
  z.object({ kind: z.literal("deduction"), deduction: name.optional(), part: name, title: text, marks: mark }),
  z.object({ kind: z.literal("deduct"), student, deduction: name, at: at.optional() }),
  z.object({ kind: z.literal("finding"), student, at, rule: name, text }),
  z.object({ kind: z.literal("slip"), student: student.optional(), key: name, accepted: z.boolean() }),
  z.object({ kind: z.literal("extension"), student, due: time }),
  z.object({ kind: z.literal("time"), student, handedIn: time }),
  z.object({ kind: z.literal("file"), student, file: name }),
  z.object({
    kind: z.literal("override"),
    student,
    final: mark.optional(),
    auto: mark.optional(),
    allSlips: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal("settle"), student, flag: name }),
  z.object({ kind: z.literal("withdraw"), entry: name }),
]);

const save = z.object({
  changes: z.array(change).min(1),
  who: name,
  why: z.string().trim().max(MAX_TEXT).optional(),
});

export function checkedSave(given: unknown): { changes: Change[]; who: string; why?: string } {
  const { data, error } = save.safeParse(given);
  if (data) return data;
  const [issue] = error.issues;
  throw new UsageError(`${String(issue?.path.at(-1))}: ${issue?.message}`, "Nothing was saved.");
}

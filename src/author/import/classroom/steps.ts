// GitHub Classroom's tests, from either of its forms: autograding.json, which education/autograding runs, or a workflow
// with a step for each test, which the graders of classroom-resources run.
import { readFileSync, statSync } from "node:fs";
import * as z from "zod";
import { decodeText } from "../../../support/encoding.ts";
import { errorMessage, UsageError } from "../../../support/errors.ts";
import { Config } from "../config.ts";
import type { Remark } from "../conversion.ts";

export interface ClassroomTest {
  name: string;
  setup: string;
  run: string;
  input: string;
  /** Absent if only the exit status is judged. */
  output?: { text: string; comparison: "exact" | "contains" | "regex" };
  minutes: number;
  points: number;
}

export interface ClassroomTests {
  tests: ClassroomTest[];
  /** With those that are left out. */
  total: number;
}

const MAX_JSON_BYTES = 8 * 2 ** 20;
export const GRADER = /classroom-resources\/autograding-(\w+)-grader\b/i;
const HARMLESS_ACTION =
  /^(actions\/(checkout|upload-artifact|cache)|classroom-resources\/autograding-grading-reporter)\b/i;

const words = z
  .union([z.string(), z.number(), z.boolean()])
  .nullish()
  .transform((value) => String(value ?? ""));
const amount = z.coerce.number().min(0).nullish();

const jsonSchema = z.object({
  tests: z.array(
    z.object({
      name: words,
      setup: words,
      run: words,
      input: words,
      output: words,
      comparison: words,
      timeout: amount,
      points: amount,
    }),
  ),
});

const stepSchema = z.object({
  id: words,
  name: words,
  uses: words,
  run: words,
  if: words,
  with: z.record(z.string(), words).nullish(),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })) });

function checked<T>(file: string, schema: z.ZodType<T>, data: unknown): T {
  const { data: value, error } = schema.safeParse(data);
  if (!error) return value;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new UsageError(
    `${file}: ${path.join(".") || "its top"} is not as GitHub Classroom has it: ${message}`,
    "Correct it.",
  );
}

function parsedJson(file: string): unknown {
  if (statSync(file).size > MAX_JSON_BYTES) throw new UsageError(`${file} is larger than 8 MB`, "Split it.");
  try {
    return JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new UsageError(`${file} is not valid JSON: ${errorMessage(error)}`, "Correct it.");
  }
}

export function testsOfJson(file: string, remarks: Remark[]): ClassroomTests {
  const written = checked(file, jsonSchema, parsedJson(file)).tests;
  const tests = written.flatMap(({ name, setup, run, input, output, comparison, timeout, points }): ClassroomTest[] => {
    if (run.trim() === "") {
      remarks.push({ kind: "left-out", file, text: 'it has no "run"', tests: [name] });
      return [];
    }
    // Any comparison that Classroom does not know is "included", and only a pattern is taken as it is written.
    const way = comparison === "exact" || comparison === "regex" ? comparison : "contains";
    if (way === "contains" && output !== "" && comparison !== "included") {
      const text = `Classroom takes the comparison "${comparison}" for "included", and so does this suite`;
      remarks.push({ kind: "note", file, text, tests: [name] });
    }
    const text = way === "regex" ? output : output.replaceAll("\r\n", "\n").trim();
    const isJudged = way === "exact" ? output !== "" || input !== "" : text !== "";
    const judged = isJudged ? ({ text, comparison: way } as const) : undefined;
    return [{ name, setup, run, input, output: judged, minutes: timeout || 1, points: points ?? 0 }];
  });
  return { tests, total: written.length };
}

/** A grader's step as a test, or why it cannot be one. Every input of an action is trimmed. */
function testOfStep(grader: string, name: string, given: Record<string, string>): ClassroomTest | string {
  const input = (key: string): string => given[key]?.trim() ?? "";
  if (grader === "python") return 'the Python grader runs pytest: name its files under a stage\'s "unit"';
  if (grader !== "io" && grader !== "command") return `the ${grader} grader is not known`;
  if (Object.values(given).some((value) => value.includes("${{")))
    return "it holds an expression that only GitHub can fill in";
  const lacking = ["command", ...(grader === "io" ? ["expected-output"] : [])].find((key) => input(key) === "");
  if (lacking) return `it has no ${lacking}`;
  const [minutes, points] = [
    Number.parseFloat(input("timeout") || "10"),
    Number.parseInt(input("max-score") || "0", 10),
  ];
  if (!(minutes >= 0 && points >= 0)) return "its timeout or max-score is not a number of zero or more";
  const test = {
    name,
    setup: input("setup-command"),
    run: input("command"),
    input: "",
    minutes: minutes || Infinity,
    points,
  };
  if (grader === "command") return test;
  const comparison = (["exact", "contains", "regex"] as const).find((way) => way === input("comparison-method"));
  if (!comparison) return "Classroom fails everyone on it: its comparison-method must be exact, contains or regex";
  return { ...test, input: input("input"), output: { text: input("expected-output"), comparison } };
}

export function testsOfWorkflow(file: string, remarks: Remark[]): ClassroomTests {
  const { jobs } = checked(file, workflowSchema, new Config(file).value());
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  const reported = steps.flatMap((step) => step.with?.runners?.split(",").map((id) => id.trim().toLowerCase()) ?? []);
  const remark = (kind: Remark["kind"], text: string, ...tests: string[]): [] => {
    remarks.push({ kind, file, text, tests });
    return [];
  };
  const tests = steps.flatMap((step): ClassroomTest[] => {
    const [, grader] = GRADER.exec(step.uses) ?? [];
    if (!grader) {
      const text = `the step "${step.name || step.uses || step.run.trim().split("\n")[0]}" is not run`;
      if (/^actions\/setup-/i.test(step.uses)) return remark("note", `${text}: this machine's own tools are used`);
      return HARMLESS_ACTION.test(step.uses) ? [] : remark("changed", `${text}: if tests need it, add it to "build"`);
    }
    const name = step.with?.["test-name"] || step.name || step.id;
    const test = testOfStep(grader.toLowerCase(), name, step.with ?? {});
    if (typeof test === "string") return remark("left-out", test, name);
    if (step.if !== "") remark("changed", 'its "if" is not carried: it is always run', name);
    if (reported.length === 0 || reported.includes(step.id.toLowerCase())) return [test];
    remark("note", 'it is not among the reporter\'s "runners", so it is worth nothing', name);
    return [{ ...test, points: 0 }];
  });
  return { tests, total: steps.filter((step) => GRADER.test(step.uses)).length };
}

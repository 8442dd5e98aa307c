// Checks a YAML file against a schema, and words what is wrong for a tutor.
import type * as z from "zod";
import { type Problem, SuiteError } from "../support/errors.ts";
import { editDistance, nearest } from "../support/text.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

type Issue = z.core.$ZodIssue;
type Complaint = { path: KeyPath; problem: string; remedy: string };

/** More than this in one place means that the file is not a suite at all. */
const MAX_UNKNOWN_KEYS = 20;

const SHAPES: Record<string, [name: string, remedy: string]> = {
  string: ["text", 'Put quotes around text that has ": " or starts with "[", "{" or "-".'],
  array: ["a list", 'Start each item on a line of its own with "- ", or write [one, two].'],
  object: ["keys and values", 'Write each on an indented line of its own, as "key: value".'],
};

/** What people who know other harnesses write. */
const KNOWN_AS: Record<string, string> = {
  input: "stdin",
  output: "stdout",
  expected: "stdout",
  expected_output: "stdout",
  timeout: "limits",
  time: "cpu",
  points: "marks",
  name: "id",
  command: "run",
};

/** Zod tells of an unknown key without saying which were known, except to a custom message. */
function knownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys") return undefined;
  return Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {}).join(" ");
}

function unknownKey(key: string, known: string[]): Omit<Complaint, "path"> {
  const synonym = Object.hasOwn(KNOWN_AS, key) ? KNOWN_AS[key] : undefined;
  const guess = known.find((name) => name === synonym) ?? nearest(key, known) ?? "";
  const sure = guess === synonym || editDistance(key.toLowerCase().slice(0, 100), guess) <= 2;
  return {
    problem: `unknown key "${key}"`,
    remedy: `Did you mean "${guess}"?${sure ? "" : ` The keys here are: ${known.join(", ")}.`}`,
  };
}

function isWrongShape(issues: readonly Issue[]): boolean {
  return issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" || (issue.code === "invalid_union" && issue.errors.every(isWrongShape))),
  );
}

function complain(issue: Issue, parent: KeyPath, data: unknown): Complaint[] {
  const path = [...parent, ...issue.path];
  const key = path.findLast((step) => typeof step === "string");
  const subject =
    key === undefined ? "the file" : typeof path.at(-1) === "number" ? `each item of "${key}"` : `"${key}"`;
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys
        .slice(0, MAX_UNKNOWN_KEYS)
        .map((name) => ({ path: [...path, name], ...unknownKey(name, issue.message.split(" ")) }));
    case "invalid_union": {
      const meant = issue.errors.find((branch) => !isWrongShape(branch)) ?? issue.errors[0] ?? [];
      if (meant.length > 0) return meant.flatMap((inner) => complain(inner, path, data));
      break;
    }
    case "invalid_key":
      return issue.issues.flatMap((inner) => complain(inner, path, data));
    case "invalid_type": {
      const value = path.reduce(
        (inner: unknown, step) => (inner as Record<PropertyKey, unknown> | undefined)?.[step],
        data,
      );
      if (value === undefined)
        return [{ path, problem: `${subject} is missing`, remedy: `Add "${key}:" and its value.` }];
      const [shape, remedy] = SHAPES[issue.expected] ?? SHAPES.object ?? ["", ""];
      return [
        {
          path,
          problem: `${subject} should be ${shape}${value === "" || value === null ? ", but is empty" : ""}`,
          remedy,
        },
      ];
    }
    case "too_small":
      if (issue.origin === "array") return [{ path, problem: `${subject} is empty`, remedy: "Add at least one." }];
  }
  const remedy = (issue.code === "custom" && issue.params?.remedy) || "See docs/suites.md.";
  return [{ path, problem: key === undefined ? issue.message : `${key}: ${issue.message}`, remedy }];
}

export function checkYaml<Schema extends z.ZodType>(file: YamlFile, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(file.data, { error: knownKeys });
  if (result.success) return result.data;
  const complaints = result.error.issues.flatMap((issue) => complain(issue, [], file.data));
  // A key that is misspelt is also missing, and once is enough to say so.
  const suggested = new Set(
    complaints.map(({ path, remedy }) => `${path.slice(0, -1).join()} ${remedy.split("?")[0]}`),
  );
  const problems = complaints
    .filter(
      ({ path, problem }) =>
        !(
          problem.endsWith("is missing") &&
          suggested.has(`${path.slice(0, -1).join()} Did you mean "${String(path.at(-1))}"`)
        ),
    )
    .map(({ path, problem, remedy }): Problem => ({ at: file.at(path), problem, remedy }));
  throw new SuiteError(problems.sort((a, b) => a.at.line - b.at.line));
}

// COURSE.yaml, with the marks folders that it names.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { readRun } from "../class/folder/last-run.ts";
import { openMarks } from "../class/marks-folder.ts";
import type { Row } from "../class/rows/row.ts";
import { totalMarks } from "../marks/final.ts";
import { checkYaml } from "../suite/check-yaml.ts";
import { parseYamlFile } from "../suite/yaml-file.ts";
import { type Position, type Problem, plainFileError, SuiteError, UsageError } from "../support/errors.ts";
import { courseSchema } from "./schema.ts";

export interface Assignment {
  /** As the course file writes it. */
  label: string;
  path: string;
  outOf: number;
  rows: readonly Row[];
}

export interface CoursePart {
  id: string;
  title: string;
  weight: number;
  /** How many of its assignments count. */
  best: number;
  assignments: Assignment[];
}

export interface Course {
  name: string;
  title: string;
  parts: CoursePart[];
  /** Each once, though two parts may count it. */
  assignments: Assignment[];
  roster?: string;
  /** Each is one person, by the ids that they go by. */
  students: { ids: string[]; at: Position }[];
}

function openAssignment(label: string, path: string): Assignment {
  if (!statSync(path).isDirectory())
    throw new UsageError(`${path} is a file`, "Name the --out folder of stagemark mark.");
  const shard = readRun(path)?.shard;
  if (shard && shard.count > 1) {
    const problem = `${path} is only shard ${shard.index}/${shard.count} of a class`;
    throw new UsageError(problem, "Join the shards with stagemark merge, and name its --out folder.");
  }
  const folder = openMarks(path, { readOnly: true });
  const outOf = totalMarks(folder.outline);
  if (outOf === 0) throw new UsageError(`${path} is marked out of 0`, "Take it out, or give its stages marks.");
  return { label, path, outOf, rows: folder.rows() };
}

function readCourseFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw plainFileError(error, file);
  }
}

export function loadCourse(file: string): Course {
  const yaml = parseYamlFile(file, readCourseFile(file));
  const { name, title = name, roster, students = [], parts: written } = checkYaml(yaml, courseSchema);
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const opened = new Map<string, Assignment>();
  const problems: Problem[] = [];

  const parts = written.map(({ id, title = id, weight, best, marks }, i): CoursePart => {
    const assignments: Assignment[] = [];
    marks.forEach((label, j) => {
      try {
        const real = realpathSync(beside(label));
        const assignment = opened.get(real) ?? openAssignment(label, beside(label));
        if (assignments.includes(assignment)) throw new UsageError(`${label} is in this part twice`, "Take one out.");
        opened.set(real, assignment);
        assignments.push(assignment);
      } catch (thrown) {
        const error = plainFileError(thrown, beside(label));
        if (!(error instanceof UsageError)) throw error;
        problems.push({ at: yaml.at(["parts", i, "marks", j]), problem: error.problem, remedy: error.remedy ?? "" });
      }
    });
    return { id, title, weight, best: best ?? marks.length, assignments };
  });
  if (problems.length > 0) throw new SuiteError(problems);
  return {
    name,
    title,
    parts,
    assignments: [...opened.values()],
    roster: roster && beside(roster),
    students: students.map((ids, i) => ({ ids, at: yaml.at(["students", i]) })),
  };
}

// The library's view of a term: plain numbers, as in totals.csv, in place of exact fractions.
import { rounded } from "./add-up.ts";
import type { TotalOptions } from "./options.ts";
import { writeTotals } from "./total.ts";

export interface CourseTotals {
  outOf: number;
  /** A part or a total is undefined while a mark that is not known could change it. */
  students: { id: string; name: string; parts: (number | undefined)[]; total: number | undefined }[];
  notices: string[];
  files: string[];
}

export async function totalCourse(file: string, options: TotalOptions): Promise<CourseTotals> {
  const { outOf, students, notices, files } = await writeTotals(file, options);
  return {
    outOf,
    students: students.map(({ id, name, parts, value }) => ({
      id,
      name,
      parts: parts.map((part) => part.value && rounded(part.value)),
      total: value && rounded(value),
    })),
    notices,
    files,
  };
}

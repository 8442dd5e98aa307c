import type { Suite } from "../model/suite.ts";
import { plainFileError } from "../support/errors.ts";
import { type Comparison, type ComparisonOptions, compareWork } from "./compare.ts";
import { compareLab } from "./compare-lab.ts";
import { readWork, type TeamSheets } from "./read-work.ts";
import { checkReportFolder, writeSimilarityReport } from "./write-report.ts";

export const DEFAULT_THRESHOLD = 0.5;
export const DEFAULT_PAGES = 100;

export interface SimilarityOptions extends ComparisonOptions, TeamSheets {
  out: string;
  /** Earlier years' cohorts. */
  against?: readonly string[];
  /** The similarity that joins two students in a cluster. */
  threshold?: number;
  /** How many pairs are shown side by side. */
  pages?: number;
  /** Told what in a cohort belongs to no student, and of a sheet that was set aside. */
  notify?: (message: string) => void;
}

/** Ranks the pairs in a class, and writes the report into `options.out`. */
export async function compareClass(suite: Suite, cohort: string, options: SimilarityOptions): Promise<Comparison> {
  const { out, against = [], threshold = DEFAULT_THRESHOLD, pages = DEFAULT_PAGES, notify } = options;
  try {
    checkReportFolder(out);
    const compare = suite.exercises ? compareLab : compareWork;
    const comparison = await compare(suite, readWork(suite, { ...options, cohort, against }), options);
    await writeSimilarityReport(out, comparison, { title: suite.title, pages, threshold, notify });
    return comparison;
  } catch (error) {
    throw plainFileError(error);
  }
}

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceOutput } from "../class/folder/out-folder.ts";
import { formatCsv } from "../support/csv.ts";
import { UsageError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { yieldToSignals } from "../support/signals.ts";
import type { Comparison } from "./compare.ts";
import { indexPage, TITLE } from "./index-page.ts";
import { pagePath } from "./labels.ts";
import { pairPage } from "./pair-page.ts";

export interface ReportOptions {
  title: string;
  /** How many pairs get a page. */
  pages: number;
  threshold: number;
  notify?: (message: string) => void;
}

/** Refuses a folder whose index.html is another report's, such as the one that `mark` writes. */
export function checkReportFolder(out: string): void {
  const index = join(out, "index.html");
  if (existsSync(index) && !readFileSync(index, "utf8").includes(`<title>${TITLE}`)) {
    throw new UsageError(`${out} holds another report, whose index.html would be lost`, "Give --out a new folder.");
  }
}

export async function writeSimilarityReport(
  out: string,
  comparison: Comparison,
  options: ReportOptions,
): Promise<void> {
  const { title, pages, threshold } = options;
  const rounded = (share: number): number => Number(share.toFixed(4));
  const rows = comparison.pairs.map(({ a, b, similarity, shareOfA, shareOfB }) => [
    ...[a.id, b.id],
    ...[similarity, shareOfA, shareOfB].map(rounded),
    ...(a.exercise ? [a.exercise] : []),
  ]);
  const notices: string[] = [];
  const heading = [
    "a",
    "b",
    "similarity",
    "share_of_a",
    "share_of_b",
    ...(comparison.pairs[0]?.a.exercise ? ["exercise"] : []),
  ];
  replaceOutput(out, "pairs.csv", formatCsv([heading, ...rows]), notices);
  for (const notice of notices) options.notify?.(notice);

  // A page left from an earlier run would accuse the wrong pair.
  const folder = join(out, "pairs");
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (/^\d+\.html$/.test(name)) rmSync(join(folder, name));

  const shown = comparison.pairs.slice(0, pages).filter(({ similarity }) => similarity > 0);
  for (const [place, pair] of shown.entries()) {
    writeAtomically(join(out, pagePath(place)), pairPage(pair, comparison.regionsOf(pair)));
    await yieldToSignals();
  }
  writeAtomically(join(out, "index.html"), indexPage({ title, comparison, shown, threshold }));
}

// The files that follow from the whole class's rows, whether a run or the desk has changed them.
import { join } from "node:path";
import { fillGradebook, type Gradebook } from "../intake/lms/gradebook.ts";
import { totalMarks } from "../marks/final.ts";
import { yieldToSignals } from "../support/signals.ts";
import { writeFeedbackZips } from "./folder/feedback-zip.ts";
import { gradebookOutputs, OUTPUTS, type Output, replaceOutput } from "./folder/out-folder.ts";
import { type ClassOverview, renderOverview } from "./pages/overview.ts";
import { marksSheet } from "./pages/sheets.ts";

/** Writes the outputs of one folder, and gathers their paths and any notices. */
export class ClassFiles {
  readonly paths: string[] = [];
  readonly #out: string;
  readonly #class: ClassOverview;

  /** Notices are added to those of `overview`. */
  constructor(out: string, overview: ClassOverview) {
    this.#out = out;
    this.#class = overview;
  }

  write(name: Output, content: string | undefined): void {
    replaceOutput(this.#out, name, content, this.#class.notices);
    if (content !== undefined) this.paths.push(join(this.#out, name));
  }

  /** Without `gradebooks`, the filled ones are left as they are. */
  async writeMarks(gradebooks: readonly Gradebook[] | undefined): Promise<void> {
    const { outline, rows, notices } = this.#class;
    this.write(OUTPUTS.marks, marksSheet(outline, rows));
    if (!gradebooks) return;
    for (const [i, name] of gradebookOutputs(this.#out, gradebooks.length).entries()) {
      await yieldToSignals();
      this.write(name, gradebooks[i] && fillGradebook(gradebooks[i], rows, totalMarks(outline), notices));
    }
  }

  /** Once every page is up to date. */
  async writeFeedback(gradebooks: readonly Gradebook[]): Promise<void> {
    const { shard, rows, notices } = this.#class;
    if (!shard) this.paths.push(...(await writeFeedbackZips(this.#out, rows, gradebooks, notices)));
    this.write(OUTPUTS.overview, renderOverview(this.#class));
  }
}

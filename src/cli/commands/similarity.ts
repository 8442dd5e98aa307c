import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { nameAndId } from "../../class/rows/row.ts";
import { compareClass, DEFAULT_PAGES, DEFAULT_THRESHOLD } from "../../similarity/compare-class.ts";
import { DEFAULT_RING } from "../../similarity/rank.ts";
import { loadSuite } from "../../suite/load.ts";
import { plural } from "../../support/text.ts";
import { repeated, sheetOption, suiteArgument, wholeNumber } from "../options.ts";
import { say } from "../terminal.ts";

interface Options {
  out?: string;
  against?: string[];
  groups?: string[];
  gradebook?: string[];
  threshold: number;
  pages: number;
  ring: number;
  jobs?: number;
}

function fraction(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number above 0 and at most 1, such as 0.5.");
}

export function define(command: Command): void {
  command
    .description("rank the pairs in a class whose code is most alike")
    .addArgument(suiteArgument)
    .argument("<cohort>", "the submissions: a folder, a zip or a learning system's download")
    .option("-o, --out <dir>", "where pairs.csv and the pages go (default: reports/SUITE-similarity)")
    .option("--against <cohort>", "also compare with an earlier year; may be repeated", repeated)
    .addOption(sheetOption("groups", "who is in which team, so that team-mates are not paired: student,group"))
    .addOption(sheetOption("gradebook", "a Moodle worksheet that says who is in which team"))
    .option("--threshold <x>", "the similarity that joins two students in a cluster", fraction, DEFAULT_THRESHOLD)
    .option("--pages <n>", "how many pairs are shown side by side", wholeNumber(1, 5000), DEFAULT_PAGES)
    .option("--ring <n>", "code that up to this many share is never discounted", wholeNumber(2), DEFAULT_RING)
    .option("-j, --jobs <n>", "how many to run at once (default: one for each core, up to 4)", wholeNumber(1, 64))
    .action(async (suiteName: string, cohort: string, options: Options) => {
      const suite = await loadSuite(suiteName);
      const { out = `reports/${suite.name}-similarity`, threshold } = options;
      const { compared, doubts, pairs } = await compareClass(suite, cohort, { ...options, out, notify: say });
      for (const { work, reason } of doubts.slice(0, 10))
        say(`${nameAndId(work)}${work.exercise ? ` (${work.exercise})` : ""}: ${reason}`);
      if (doubts.length > 10) say(`... and ${doubts.length - 10} more, listed in the report`);
      const close = pairs.filter(({ similarity }) => similarity >= threshold).length;
      say(
        `Compared ${plural(compared, "submission")}: ${plural(close, "pair")} at ${threshold} or more${suite.exercises ? ", counting each exercise by itself" : ""}.`,
      );
      say(`Open ${join(out, "index.html")}`);
    });
}

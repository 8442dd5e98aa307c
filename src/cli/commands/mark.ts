import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Shard } from "../../class/folder/last-run.ts";
import type { Grader, GradeSettings } from "../../class/grader.ts";
import { type MarkOptions, markClass } from "../../class/mark-class.ts";
import { progressBar } from "../../class/pages/progress.ts";
import { renderSummary } from "../../class/pages/summary.ts";
import { loadSuite } from "../../suite/load.ts";
import { EXIT } from "../../support/errors.ts";
import { confirmZerosOption, jobsOption, noSandboxOption, sheetOption, suiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

type Flags = Omit<MarkOptions, "sandbox" | "out"> & { out?: string; sandbox: boolean; queue?: string };

function shard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give a part and the number of parts, from 1/4 to 4/4 for example.");
}

export function define(command: Command): void {
  command
    .description("mark a whole class, hidden tests included")
    .addArgument(suiteArgument)
    .argument("<cohort>", "the submissions: a folder, a zip or a learning system's download")
    .option("-o, --out <dir>", "where the marks and reports go (default: reports/SUITE)")
    .optionsGroup("The tutor's sheets (CSV or .xlsx; each option may be repeated):")
    .addOption(sheetOption("roster", "who is in the class: student,name"))
    .addOption(sheetOption("groups", "who is in which team: student,group"))
    .addOption(sheetOption("extensions", "later due times: student,due or student,days"))
    .addOption(sheetOption("times", "when work was handed in: student,submitted_at"))
    .addOption(sheetOption("manual", "manual marks: student, and a column for each manual part"))
    .addOption(sheetOption("overrides", "marks set by hand: student,final,reason"))
    .addOption(sheetOption("gradebook", "a Canvas, Moodle or Brightspace gradebook, to fill in a copy of"))
    .option("--column <heading>", "the gradebook's column to fill in, if there is a choice")
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/04/2026").choices(["dmy", "mdy"]))
    .optionsGroup("Marks:")
    .option("--due <time>", "the due time, instead of the suite's")
    .option("--time-zone <zone>", "the zone of times that name none, instead of the suite's")
    .option("--assume-on-time", "count work with no known time as on time; later runs keep it for that work")
    .option("--no-assume-on-time", "take that back")
    .option("--trust-receipts", "accept hand-ins' receipts after a copy, chmod or chown of the hand-in folder")
    .option(
      "--zero-missing",
      "give 0, not an empty mark, to students who handed in nothing; later runs keep it for them",
    )
    .option("--no-zero-missing", "take that back")
    .addOption(confirmZerosOption)
    .option("--release-hidden", "show hidden tests' input and output in the feedback")
    .option("--run-all", "end no test early, even once its verdict is certain")
    .option("--no-slips", "do not search for slips; if the scheme counts them, failing work gets no final mark")
    .optionsGroup("Machines:")
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .option("--shard <i/n>", "mark only the ith of n parts of the class, for merge to join", shard)
    .option(
      "--queue <url>",
      "test on the workers of this Redis or Valkey server: redis://HOST, or rediss://HOST for TLS",
    )
    .action(async (suiteName: string, cohort: string, { queue, ...flags }: Flags) => {
      // With a queue this process mostly waits. Optimising its code would cost more than running it, and V8 would keep
      // its heap so small that it was collected again and again.
      if (queue !== undefined) setFlagsFromString("--no-opt --heap-growing-percent=200");
      const suite = await loadSuite(suiteName);
      const sandbox = flags.sandbox ? "required" : "off";
      const bar = progressBar(process.stderr);
      const notify = (message: string): void => {
        bar.clear();
        say(message);
      };
      const onWorkers = async (url: string, settings: GradeSettings): Promise<Grader> => {
        const { openQueueGrader } = await import("../../queue/queue-grader.ts");
        return openQueueGrader(url, suite, { ...settings, sandbox, jobs: flags.jobs, notify });
      };
      const report = await markClass(suite, cohort, {
        ...flags,
        out: flags.out ?? `reports/${suite.name}`,
        sandbox,
        openGrader:
          queue === undefined ? undefined : (settings: GradeSettings): Promise<Grader> => onWorkers(queue, settings),
        onProgress: bar.update,
      }).finally(bar.clear);
      say(renderSummary(report));
      process.exitCode = report.incomplete ? EXIT.harness : EXIT.ok;
    });
}

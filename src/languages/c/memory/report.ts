// What tracker.c found, as part of a job's outcome.
import type { Box, Job, Leak, Outcome } from "../../../model/job.ts";

const REPORT = ".stagemark-memory";

function leakIn(report: string): Leak | undefined {
  const [, blocks, bytes, byTest, subject, stack = ""] =
    /^leak\t(\d+)\t(\d+)\t(\d)\t(\w*)\n((?:frame\t.*\n)*)/m.exec(report) ?? [];
  if (!blocks) return undefined;
  const frames = [...stack.matchAll(/^frame\t(\d+)\t(.*?)\t([^(\n]*)/gm)].map(([, line, file = "", name = ""]) => {
    return { file, line: Number(line), function: name };
  });
  return {
    blocks: Number(blocks),
    bytes: Number(bytes),
    wasGiven: byTest === "1",
    subject: subject || undefined,
    frames,
  };
}

function withReport(outcome: Outcome, isRequired: boolean): Outcome {
  const report = outcome.files.find(({ name }) => name === REPORT)?.content.toString() ?? "";
  const rest = { ...outcome, files: outcome.files.filter(({ name }) => name !== REPORT) };
  const { kind } = outcome.ending;
  if (isRequired && !report.startsWith("started\n") && (kind === "exited" || kind === "crashed")) {
    const reason = "memory could not be checked: the program did not start under AddressSanitizer on Linux";
    return { ...rest, ending: { kind: "harness-error", reason } };
  }
  // A pipeline or a script can hide both the report and the signal.
  const error = report.search(/^.*ERROR: AddressSanitizer/m);
  if (error === -1 || (kind !== "exited" && kind !== "crashed")) return { ...rest, leak: leakIn(report) };
  const ending = kind === "crashed" ? outcome.ending : ({ kind: "crashed", signal: "SIGABRT" } as const);
  const isShown = outcome.stderr.includes("ERROR: AddressSanitizer");
  return { ...rest, ending, stderr: isShown ? outcome.stderr : Buffer.from(report.slice(error)) };
}

/** The same box, whose outcomes say what has leaked. If the check `isRequired`, a run without it gives no verdict. */
export function readingReports(box: Box, isRequired: boolean): Box {
  const collecting = (job: Job): Job =>
    job.collect === "all" ? job : { ...job, collect: [...(job.collect ?? []), REPORT] };
  return {
    run: async (jobs) => (await box.run(jobs.map(collecting))).map((outcome) => withReport(outcome, isRequired)),
    close: () => box.close(),
  };
}

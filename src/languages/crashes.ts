import type { Crash } from "../model/language.ts";
import type { NamedFile } from "../support/files.ts";
import { LANGUAGES, languageOfSource } from "./find.ts";

const MAX_REPORT_BYTES = 64 * 1024;
const MAX_FRAMES = 4;
const MAX_REPORT_LINES = 60;

/** The start of the first report, and the end of the last. A program can write anything here, so both are short. */
function reportLines(stderr: Buffer): string[] {
  const lines = stderr.subarray(-MAX_REPORT_BYTES).toString().split(/\r?\n/);
  const start = Math.max(
    0,
    lines.findIndex((line) =>
      /Sanitizer|[Rr]untime error|Exception in thread|terminate called|: Assertion |^pure virtual/.test(line),
    ),
  );
  const tail = Math.max(start + MAX_REPORT_LINES, lines.length - MAX_REPORT_LINES);
  return [...lines.slice(start, start + MAX_REPORT_LINES), ...lines.slice(tail)].map((line) => line.slice(0, 400));
}

/** What a language's runtime said as it stopped the program. A report that names a line comes first. */
export function readCrash(stderr: Buffer, files: readonly NamedFile[]): Crash | undefined {
  const report = reportLines(stderr);
  const own = LANGUAGES.filter((language) => files.some(({ name }) => languageOfSource(name) === language));
  const crashes = [...new Set([...own, ...LANGUAGES])].flatMap((language) => language.crash?.(report, files) ?? []);
  const crash = crashes.find(({ frames }) => frames.length > 0) ?? crashes[0];
  return crash && { ...crash, frames: crash.frames.slice(0, MAX_FRAMES) };
}

/** Why a program that printed nothing never reached its own work, if its source shows that. */
export function whyIdle(files: readonly NamedFile[]): Crash | undefined {
  return LANGUAGES.map((language) => language.whyIdle?.(files)).find(Boolean);
}

/** Whether stderr shows a program ending on an uncaught exception, which most runtimes report only as status 1. */
export function diedOfException(stderr: Buffer): boolean {
  const text = stderr.toString();
  return LANGUAGES.some((language) => language.uncaughtException?.test(text));
}
